#pragma once

#include "checks/proof/area_map.h"

#include <carom/game.h>

namespace carom::proof {

/// A byte for each key that the player may have taken, and for each mover that may have been unlocked.
using Holdings = std::string;
/// A place among the names of the keys that movers need.
using KeyIndex = int;
inline constexpr KeyIndex noKey = -1;
inline constexpr KeyIndex everyKey = -2;

/// What keys do to gates.
class Locks {
public:
    enum class Reading {
        /// The player never races a door: one that needs a key is shut as soon as that is spent elsewhere,
        /// and a shutter as soon as it sets out.
        Strict,
        Lenient,   ///< It wins every race.
        Boundless, ///< And a key never runs out.
    };

    /// It refers to the map.
    Locks(const AreaMap& map, Reading reading);

    const std::vector<std::string_view>& keyNames() const { return keyNames_; }
    KeyIndex keyOf(const Objective& objective) const;
    KeyIndex keyOfMover(std::size_t mover) const { return movers_[mover].key; }
    /// Whether a key can be used up, or a way be shut.
    bool mayLoseGround() const;

    Holdings atStart() const;
    /// Those of a real game. The shutters that have arrived in it stay shut from now on.
    Holdings adopt(const Game& game);
    /// How many keys of each name the player holds.
    std::vector<int> counts(const Holdings& holdings) const;
    /// A 1 for each gate that is out of the way.
    std::vector<std::uint8_t> goneGates(const Holdings& holdings, const std::vector<int>& counts) const;

    /// Whether touching it would take a key or unlock a door.
    bool changes(const Holdings& holdings, const std::vector<int>& counts, std::size_t objective) const;
    /// Whether that can never be a mistake.
    bool isHarmless(std::size_t objective) const;
    void touch(Holdings& holdings, std::size_t objective) const;
    /// The movers that the player can unlock from anywhere.
    std::vector<std::size_t> unlockableFromAfar(const Holdings& holdings,
                                                const std::vector<int>& counts) const;
    void unlock(Holdings& holdings, std::size_t mover) const;

private:
    static constexpr int noSlot = -1;
    enum class Unlocking { ByTouch, FromAfar, ByItself };

    struct MoverLock {
        KeyIndex key = noKey;
        int slot = noSlot; ///< Only if it can stay unlocked when its key is gone.
        bool spends = false;
        Unlocking how = Unlocking::ByItself;
        bool hasArrived = false;
    };
    struct KeyFacts {
        bool isSpent = false;
        bool isSpentByChoice = false;
        bool shutsAWay = false;
    };

    void giveSlots();
    void take(Holdings& holdings, std::size_t objective) const;
    void settle(Holdings& holdings) const;
    bool canUnlock(const Holdings& holdings, const std::vector<int>& counts, const MoverLock& lock) const;

    const AreaMap& map_;
    Reading reading_;
    std::vector<std::string_view> keyNames_; ///< Sorted.
    std::vector<KeyFacts> keys_;
    std::vector<MoverLock> movers_;
    std::vector<std::size_t> latching_; ///< The movers that have a slot.
    std::vector<int> slotOfObjective_;
    std::vector<std::pair<KeyIndex, int>> worthOfSlot_; ///< What it adds to a count.
    bool shutsAWay_ = false;
};

} // namespace carom::proof
