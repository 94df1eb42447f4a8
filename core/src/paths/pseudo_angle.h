#pragma once

// The "diamond angle": a stand-in for an angle that sorts directions alike, needs no trigonometry, and so has
// the same bits with every maths library. A quarter turn clockwise on screen adds 1.

#include <carom/vec2.h>

namespace carom {

/// From 0, which points right, to 4. The direction must not be zero.
inline double pseudoAngleOf(Vec2 direction) {
    const double slope = direction.y / (std::abs(direction.x) + std::abs(direction.y));
    return direction.x < 0 ? 2 - slope : direction.y < 0 ? 4 + slope : slope;
}

/// The inverse. The result lies on the diamond |x| + |y| = 1.
inline Vec2 directionAt(double pseudoAngle) {
    const double x = std::abs(pseudoAngle - 2) - 1;
    return {x, std::copysign(1 - std::abs(x), 2 - pseudoAngle)};
}

} // namespace carom
