#pragma once

#include "checks/proof/rule_facts.h"
#include "play/stage.h"

namespace carom::proof {

/// What has become of a level for good, as far as that matters when the player comes back.
struct Remains {
    using Flag = std::pair<Switch, std::uint32_t>;

    std::vector<Flag> taken;       ///< Sorted, like the next two. Of pickups whose counters never fall.
    std::vector<Flag> turned;      ///< The other switches that are not as at first.
    std::vector<ThingIndex> hoped; ///< For a model that allows too much: what may have been touched.
    std::optional<Counts> watched; ///< What the level's own rules have last seen, once they have begun.
    bool operator==(const Remains&) const = default;
    bool operator<(const Remains& other) const {
        return std::tie(taken, turned, hoped, watched) <
               std::tie(other.taken, other.turned, other.hoped, other.watched);
    }
};

/// Tells what of a level's state the other levels, and a later visit, depend on. States that differ in
/// nothing else are one to the proof.
class RemainsLayout {
public:
    /// They must outlive it, and are of a campaign.
    explicit RemainsLayout(const RuleFacts& facts);

    using IsOn = std::function<bool(Switch, std::uint32_t)>;
    using Count = std::function<std::uint64_t(CounterIndex)>;
    Remains remainsOf(const IsOn& isOn, const Count& count) const;
    Remains remainsOf(const Stage& stage, const Situation& situation) const;
    Situation situationOf(const Stage& stage, const Remains& remains) const;

    /// The fewest that play alike here. Those that the level only adds to, or only reads, can be fewer.
    Counts reduced(const Counts& counters) const;
    /// What the level has added to each counter that matters later.
    std::map<std::string, std::int64_t> gainsOf(const Counts& before, const Count& count) const;

    /// Whether it fires once, and only adds to counters.
    bool isPickup(const BoundRule& rule) const;
    /// Whether the way to an exit can make a difference later.
    bool keepsAnything() const { return keepsAnything_; }
    bool hurts() const { return hurts_; }

private:
    struct Slot {
        Remains::Flag flag;
        std::optional<CounterIndex> pickupOf;
    };
    struct Use {
        double mostRead = 0;
        bool onlyGains = true;
    };

    void addSlots(const BoundRule& rule);
    bool isDerived(const BoundRule& rule) const;

    const RuleFacts& facts_;
    const RuleBook& book_;
    std::vector<Slot> slots_;
    std::vector<Use> uses_; ///< By counter.
    std::vector<CounterIndex> watched_;
    bool hasOwnRules_ = false;
    bool keepsAnything_ = false;
    bool hurts_ = false;
};

} // namespace carom::proof
