#pragma once

#include "motion/moving_body.h"

namespace carom {

/// Two balls that touch where their chords start.
struct Blow {
    Blow(MovingBody& first, MovingBody& second)
        : a(&first), b(&second), normal(normalized(first.chord.start - second.chord.start)) {}

    double closing() const { return dot(b->velocity - a->velocity, normal); }

    MovingBody* a;
    MovingBody* b;
    Vec2 normal;       ///< Towards `a`.
    double before = 0; ///< How fast they closed.
    double turned = 0; ///< The closing speed that its impulse would take from the two, were they alone.
};

/// Changes the balls' velocities by impulses that act at once. It keeps momentum and, if `bounce` is 1,
/// energy.
void applyBlows(std::span<Blow> blows, double bounce);

} // namespace carom
