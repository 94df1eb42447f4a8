#pragma once

#include "checks/proof/area_map.h"

namespace carom::proof {

/// Something that is bound to happen, unless the player is quick.
struct Pending {
    enum class Kind : std::uint8_t {
        Timer,
        Inside, ///< The player is at an objective, and has yet to leave it.
        Travel, ///< A mover is on its way, and so blocks at neither end.
    };
    static constexpr int anywhere = -1;

    Kind kind = Kind::Timer;
    std::uint64_t index = 0;  ///< Of the rule, the objective or the mover.
    std::uint64_t undoes = 0; ///< These two are as in RuleTimer.
    double value = 0;
    /// Where the player was when it began: an objective, or after all those a landing.
    int origin = anywhere;
    double steps = 0; ///< From then until it happens, at most.
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const Pending&) const = default;
};

/// All that the rules which matter have made of the level: a state of the search, but for the player's place.
struct Inventory {
    std::string switches; ///< A byte each.
    std::vector<double> counts;
    double damage = 0;
    std::size_t checkpoint = 0; ///< A landing.
    bool diesForEver = false;
    std::vector<Pending> pending; ///< Sorted.
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const Inventory&) const = default;

    std::size_t size() const { return switches.size() + 8 * counts.size() + 32 * pending.size(); }
    bool has(Pending::Kind kind, std::size_t index) const {
        return std::ranges::any_of(
            pending, [&](const Pending& one) { return one.kind == kind && one.index == index; });
    }
};

/// Where each variable that matters lies in an inventory.
class InventoryLayout {
public:
    static constexpr int noSlot = -1;

    explicit InventoryLayout(const AreaMap& map);

    int slotOf(Switch kind, std::uint32_t index) const {
        const std::vector<int>& slots = switches_[static_cast<std::size_t>(kind)];
        return index < slots.size() ? slots[index] : noSlot;
    }
    int slotOfCounter(CounterIndex counter) const { return counters_[counter]; }
    // The relaxed model also notes which rules have fired, and every checkpoint that has been set.
    int slotOfRule(RuleIndex rule) const { return rules_[rule]; }
    int slotOfCheckpoint(std::size_t landing) const { return firstCheckpoint_ + static_cast<int>(landing); }

    bool isOn(const Inventory& inventory, Switch kind, std::uint32_t index) const {
        const int slot = slotOf(kind, index);
        return slot != noSlot && inventory.switches[slot] != 0;
    }
    double count(const Inventory& inventory, CounterIndex counter) const {
        return counters_[counter] == noSlot ? 0 : inventory.counts[counters_[counter]];
    }
    /// That of a level on which no rule has fired yet.
    const Inventory& first() const { return first_; }
    /// That of a real game, with all that is pending in it.
    Inventory of(const Game& game) const;

private:
    int addSlot();

    const AreaMap& map_;
    std::array<std::vector<int>, 4> switches_; ///< By Switch.
    std::vector<int> counters_;
    std::vector<int> rules_;
    int firstCheckpoint_ = 0;
    Inventory first_;
};

} // namespace carom::proof
