#pragma once

#include <carom/level.h>
#include <carom/progress.h>

namespace carom {

/// Plays a platformer in a few plain ways: standing, and running each way with and without jumps. Returns its
/// path if one of them takes it clear of all walls, and else nothing, which proves nothing.
std::vector<Vec2> findFallOut(const Level& level, Pace& pace);

} // namespace carom
