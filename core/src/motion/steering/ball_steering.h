#pragma once

// What walls, gravity, drag and friction make of a ball's velocity.

#include "collision/response/lane.h"
#include "motion/touches.h"
#include "motion/traveller.h"

namespace carom {

/// For a ball that touches nothing.
Heading flyFreely(const Traveller& ball, const Physics& physics);

/// Whether the ball's stop is one among plain, still walls, which a lane guide can take over.
bool suitsLaneGuide(const Traveller& ball, const Touches& touches);
/// Goes on as a lane guide has answered.
Heading followGuide(const Traveller& ball, const Physics& physics, const Touches& touches,
                    const Response& guided);

/// Bounces it off all that it runs into, and lets it lie on or slide along what it leans on. Absent if there
/// is no room.
std::optional<Heading> steerBall(const Traveller& ball, const Physics& physics, const Scenery& scenery,
                                 const Touches& touches);

/// A ball that meets this more slowly merely leans on it, which is no hit.
double quietSpeed(const Traveller& ball, const Physics& physics, const Touch& touch);

} // namespace carom
