#pragma once

// The "diamond angle": a stand-in for an angle that sorts directions alike, needs no trigonometry, and so has
// the same bits with every maths library. A quarter turn clockwise on screen adds 1.

#include <carom/vec2.h>

namespace carom {

/// From 0, which points right, to 4. Zero has 0.
inline double pseudoAngleOf(Vec2 direction) {
    const double size = std::abs(direction.x) + std::abs(direction.y);
    const double x = size > 0 ? direction.x / size : 1;
    return direction.y >= 0 ? 1 - x : 3 + x;
}

/// The inverse. The result lies on the diamond |x| + |y| = 1.
inline Vec2 directionAt(double pseudoAngle) {
    const double x = std::abs(pseudoAngle - 2) - 1;
    return {x, std::copysign(1 - std::abs(x), 2 - pseudoAngle)};
}

} // namespace carom
