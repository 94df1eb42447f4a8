#pragma once

#include "motion/colliders.h"
#include "play/stage.h"

namespace carom {

/// A platformer's hold on a ladder.
struct Grip {
    Vec2 carry;       ///< The velocity of a ladder that a mover carries.
    double climb = 0; ///< Its speed downwards. Going up, it stops when its feet are at the top.
};

/// Nothing unless the body is in a ladder, or stands on top of one. It wants to climb by `move` downwards.
std::optional<Grip> gripOf(const Stage& stage, const Situation& situation, const MoverTracks& tracks,
                           Vec2 centre, BodyShape body, Vec2 down, double move);

} // namespace carom
