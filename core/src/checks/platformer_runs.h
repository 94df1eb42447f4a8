#pragma once

// A platformer is played in a few fixed ways: standing, and running each way with and without jumps. What one
// of these runs does is proved. What none does may still be possible.

#include "checks/playthrough.h"

#include <carom/pace.h>

namespace carom {

/// A run that takes the player clear of all walls, if there is one.
std::optional<Playthrough> runOutOfLevel(const Level& level, const Game& start, Pace& pace);
/// A run that finishes the level, or else the one that comes nearest to `exit`, up to that moment.
Playthrough runTowardsExit(Vec2 exit, const Game& start, Pace& pace);

} // namespace carom
