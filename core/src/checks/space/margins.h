#pragma once

#include "collision/geometry/solid.h"

namespace carom {

/// Units. Walls nearer than this to each other touch.
inline constexpr double touchMargin = tolerance::skin;
/// Units. More than the rounding error of a distance at the largest coordinates.
inline constexpr double roundingMargin = tolerance::touch;

/// How near to a wall the core lets a body's centre pass.
inline double clearanceOf(double radius) {
    return bodyRadius(radius) - tolerance::skin;
}

} // namespace carom
