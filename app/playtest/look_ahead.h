#pragma once

#include <carom/simulation.h>

namespace carom::editor {

/// Where a body's centre is at a hit.
Vec2 centreAt(const Hit& hit, double radius);

/// The ball's start and its centre at each of its next bounces, for up to ten seconds. It comes from
/// the playtest's own steps, so it is the path that the ball will take.
std::vector<Vec2> pathAhead(const World& world, const Ball& ball, std::size_t bounces);

} // namespace carom::editor
