#pragma once

#include <carom/level.h>

#include <span>

namespace carom {

/// Walls along a polygon's sides, which keep a path out of it.
std::vector<Wall> outlineOf(std::span<const Vec2> polygon);
/// The same, but one-way, so that a path that begins in the polygon can leave it. They cost a search more.
std::vector<Wall> oneWayOutlineOf(std::span<const Vec2> polygon);

} // namespace carom
