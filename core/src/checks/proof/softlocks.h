#pragma once

#include "checks/proof/prover.h"

#include <carom/pace.h>

namespace carom::proof {

/// What a step of a plan does that a designer would name. Walking from area to area does nothing of the kind.
struct PlayerMove {
    enum class Kind { PassOneWay, SpendKey, Teleport, TakeKey, Touch, Die, Leave, Wait, Drop };
    Kind kind = Kind::PassOneWay;
    std::size_t index = 0; ///< Of the gate that is passed, or else of the thing.

    bool operator==(const PlayerMove&) const = default;
};

/// A way into a state from which the model finds no exit.
struct Softlock {
    std::vector<PlayerMove> moves;           ///< The last is the mistake.
    const Objective* keyLeftLying = nullptr; ///< That would have made the same move safe.
    Attempt run;
    bool isProved = false; ///< The real game got there, and no race can save the player.
};

struct Softlocks {
    std::vector<Softlock> found; ///< One for each mistake.
    bool isComplete = true;      ///< The search has seen every state, and tried each trap.
    /// From some state, the way to an exit needs a race or a dodge that the bot did not manage.
    bool dependsOnRace = false;
};

/// Whether the level has anything that cannot be undone. If not, a level that can be finished has no
/// softlock.
bool mayHaveSoftlocks(const Prover& prover);
/// For a player that walks, in a level that it can finish.
Softlocks findSoftlocks(Prover& prover, Pace& pace);

} // namespace carom::proof
