#pragma once

#include "motion/steering/character_controller.h"

namespace carom::platformer {

/// Coordinates in which x is the way that the player runs, and y the way that it falls.
struct Frame {
    explicit Frame(Vec2 gravity) {
        const CharacterController::Bearings bearings(gravity, 0);
        across = bearings.across;
        down = bearings.down;
    }

    Vec2 of(Vec2 inLevel) const { return {dot(inLevel, across), dot(inLevel, down)}; }
    Segment of(const Segment& inLevel) const { return {of(inLevel.from), of(inLevel.to)}; }
    Vec2 toLevel(Vec2 point) const { return across * point.x + down * point.y; }

    Vec2 across;
    Vec2 down;
};

} // namespace carom::platformer
