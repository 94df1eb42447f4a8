#pragma once

// The exact test of one moving circle against one wall. It alone decides every hit.

#include "collision/geometry/solid.h"

namespace carom {

/// A circle whose centre goes from `start` to `start + move`.
struct Sweep {
    Vec2 start;
    Vec2 move;
    double radius = 0; ///< 0 for a ray, or else at least tolerance::pointRadius.

    Vec2 at(double t) const { return start + move * t; }
};

/// Later than every hit.
inline constexpr double never = 2;

/// When the circle first touches a wall that blocks it, from 0 to 1, or `never`.
double timeOfImpact(const Solid& wall, const Sweep& sweep);
/// Describes the hit at a time that timeOfImpact gave.
Hit hitOn(const Solid& wall, const Sweep& sweep, double t);

} // namespace carom
