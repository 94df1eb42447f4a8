#pragma once

// What becomes of a level when the player leaves it, and when it comes in. The game and the proof share this.

#include "play/game_step.h"

namespace carom {

/// All that goes along from one level to the next.
struct Traveller {
    Counts counters;
    double damage = 0;
    std::optional<Vec2> position; ///< In the level that it enters. Absent: where its player is.
    Footing footing;
};

/// Takes each door to the end that it is bound for.
void restDoors(const Stage& stage, Situation& situation);
/// Ends the player's touches, undoes what rules do only for a time, and brings the doors to rest.
void leaveLevel(const Stage& stage, Game::State& state, Workspace& workspace, std::vector<Event>& events);
/// The level's rules catch up with the counters. The player touches what lies at its place, but takes no exit
/// to another level until it has stepped off that. It restarts here from now on.
void enterLevel(const Stage& stage, const World& world, const Traveller& traveller, Game::State& state,
                Workspace& workspace, std::vector<Event>& events);

} // namespace carom
