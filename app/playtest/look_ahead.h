#pragma once

#include <carom/game.h>

namespace carom::editor {

/// Where a body's centre is at a hit.
Vec2 centreAt(const Hit& hit, double radius);

/// The start of a ball that flies alone in the game, and its centre at each of its next bounces, for up to
/// ten seconds. It comes from the playtest's own steps, so it is the path that the ball will take.
std::vector<Vec2> pathAhead(const Game& game, const Ball& ball, std::size_t bounces);

} // namespace carom::editor
