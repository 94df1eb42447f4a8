#pragma once

// The exact test of one moving circle or box against one wall. It alone decides every hit.

#include "collision/geometry/box_shape.h"

namespace carom {

class Joints;

/// A circle whose centre goes from `start` to `start + move`.
struct Sweep {
    Vec2 start;
    Vec2 move;
    double radius = 0;              ///< 0 for a ray, or else at least tolerance::pointRadius.
    const Joints* joints = nullptr; ///< Without them, each one-way wall is judged as if it stood alone.
    const BoxShape* box = nullptr;  ///< In place of the circle, which is then the largest one in it.

    Vec2 at(double t) const { return start + move * t; }
    BodyShape shape() const { return {radius, box}; }
    /// A circle's sweep that holds it.
    Sweep cover() const { return {start, move, shape().outerRadius()}; }
};

/// False if a number is NaN, infinite or beyond tolerance::largest. The comparison is false for all three.
inline bool isComputable(const Sweep& sweep, double seconds = 0) {
    const double squares = dot(sweep.start, sweep.start) + dot(sweep.move, sweep.move) +
                           (sweep.radius * sweep.radius + seconds * seconds) +
                           (sweep.box ? dot(sweep.box->core, sweep.box->core) : 0);
    return squares <= tolerance::largest * tolerance::largest;
}

/// Later than every hit.
inline constexpr double never = 2;

/// When the circle first touches a wall that blocks it, from 0 to 1, or `never`. A ray does not hit a wall
/// that its start lies on, as nearly as a computed point can.
double timeOfImpact(const Solid& wall, const Sweep& sweep);
/// When a ray passes through a wall that blocks it, however near to the wall it starts, or `never`.
double timeOfCrossing(const Solid& wall, const Sweep& ray);
/// Describes the hit at a time that timeOfImpact gave.
Hit hitOn(const Solid& wall, const Sweep& sweep, double t);

} // namespace carom
