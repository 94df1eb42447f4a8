#pragma once

#include "checks/proof/area_map.h"

namespace carom::proof {

/// A byte for each key that the player may have taken, and for each mover that may have been unlocked.
using Inventory = std::string;
/// A place among the names of the keys that movers need.
using KeyIndex = int;
inline constexpr KeyIndex noKey = -1;
inline constexpr KeyIndex everyKey = -2;

/// What keys do to gates, in one of four models of the player.
class Locks {
public:
    enum class Model {
        /// The player never races a door: one that needs a key is shut as soon as that is spent elsewhere,
        /// and
        /// a mover that stays is at its far end as soon as it sets out. Plans to play come from this one.
        Strict,
        StrictWithPickups, ///< And it cannot get past a pickup gate without touching it. For softlocks.
        Lenient,           ///< It wins every race. A no needs this model, or the next.
        EndlessKeys,       ///< And a key never runs out, which makes a search far smaller.
    };

    /// The map must outlive it.
    Locks(const AreaMap& map, Model model);

    const std::vector<std::string_view>& keyNames() const { return keyNames_; }
    KeyIndex keyOf(const Objective& objective) const;
    KeyIndex keyOfMover(std::size_t mover) const { return movers_[mover].key; }
    /// Whether a key can be used up, or a way be shut.
    bool hasIrreversibleSteps() const;

    /// From now on this mover is never out of the way.
    void keepShut(GateIndex gate) { movers_[map_.gates()[gate].source].isJammed = true; }

    Inventory atStart() const;
    /// Those of a real game. Its movers that have come to stay at their far ends are in the way from now on.
    Inventory adopt(const Game& game);
    /// How many keys of each name the player holds.
    std::vector<int> counts(const Inventory& inventory) const;
    /// A 1 for each gate that is out of the way.
    std::vector<std::uint8_t> goneGates(const Inventory& inventory, const std::vector<int>& counts) const;

    /// Whether touching it would take a key or unlock a door.
    bool changes(const Inventory& inventory, const std::vector<int>& counts, std::size_t objective) const;
    /// Whether that can never be a mistake.
    bool isHarmless(std::size_t objective) const;
    void touch(Inventory& inventory, std::size_t objective) const;
    /// The movers that the player can unlock from anywhere.
    std::vector<std::size_t> unlockableFromAfar(const Inventory& inventory,
                                                const std::vector<int>& counts) const;
    void unlock(Inventory& inventory, std::size_t mover) const;

private:
    static constexpr int noSlot = -1;
    enum class Unlocking { ByTouch, FromAfar, ByItself };

    struct MoverLock {
        KeyIndex key = noKey;
        int slot = noSlot; ///< Only if it can stay unlocked when its key is gone.
        bool spends = false;
        Unlocking how = Unlocking::ByItself;
        bool hasArrived = false;
        bool isJammed = false;
    };
    struct KeyFacts {
        bool isSpent = false;
        bool isRacedFor = false; ///< The player can use it before a mover that spends by itself takes it.
        bool closesAWay = false;
    };

    bool isStrict() const { return model_ == Model::Strict || model_ == Model::StrictWithPickups; }
    void giveSlots();
    void take(Inventory& inventory, std::size_t objective) const;
    void settle(Inventory& inventory) const;
    bool canUnlock(const Inventory& inventory, const std::vector<int>& counts, const MoverLock& lock) const;

    const AreaMap& map_;
    Model model_;
    std::vector<std::string_view> keyNames_; ///< Sorted.
    std::vector<KeyFacts> keys_;
    std::vector<MoverLock> movers_;
    std::vector<std::size_t> latching_; ///< The movers that have a slot.
    std::vector<int> slotOfObjective_;
    std::vector<int> slotOfPickup_; ///< By gate. An exit has none, and is thus never out of the way.
    std::vector<std::pair<KeyIndex, int>> worthOfSlot_; ///< What it adds to a count.
    bool closesAWay_ = false;
};

} // namespace carom::proof
