#pragma once

#include "collision/geometry/solid.h"

#include <span>

namespace carom {

/// A wall crosses one cell border for each cell size of this.
inline double spanOf(const Segment& wall) {
    return std::abs(wall.to.x - wall.from.x) + std::abs(wall.to.y - wall.from.y);
}

/// A power of two at which an occupied cell holds a few walls. Free slots are passed over.
double chooseCellSize(std::span<const Solid> walls);
/// `wanted`, doubled until the grid takes memory in step with the count of walls, whose spans sum to `span`.
double affordableCellSize(double wanted, double span, std::size_t walls);

} // namespace carom
