#pragma once

#include <algorithm>

namespace carom {

/// Units. Walls nearer than this touch, and a circle may overlap a wall by this much and still pass.
inline constexpr double touchMargin = 1e-7;
/// Units. More than the rounding error of a distance at the largest coordinates.
inline constexpr double roundingMargin = 2e-8;

/// How near a wall the centre of a circle can come. Never 0, so that walls that touch hold a point too.
constexpr double clearanceOf(double radius) {
    return std::max(radius - touchMargin, touchMargin);
}

} // namespace carom
