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

/// A box whose sides a body of this radius can reach, clear of all that is in `all`.
inline Box outsideOf(const Box& all, double radius) {
    return all.grown(2 * radius + std::max(length(all.size()) / 50, 1e-2));
}

} // namespace carom
