#pragma once

// What walls, gravity, drag and friction make of a ball's velocity.

#include "collision/response/lane.h"
#include "motion/manifold.h"
#include "motion/moving_body.h"

namespace carom {

/// For a ball that touches nothing.
LegPlan flyFreely(const MovingBody& ball, const Physics& physics);

/// Whether the ball's stop is one among plain, still walls, which a lane guide can take over.
bool suitsLaneGuide(const MovingBody& ball, const Manifold& manifold);
/// Goes on as a lane guide has answered.
LegPlan followGuide(const MovingBody& ball, const Physics& physics, const Manifold& manifold,
                    const Response& guided);

/// Bounces it off all that it runs into, and lets it lie on or slide along what it leans on. Absent if there
/// is no room.
std::optional<LegPlan> steerBall(const MovingBody& ball, const Physics& physics, const Colliders& colliders,
                                 const Manifold& manifold);

/// A ball that meets this more slowly merely leans on it, which is no hit.
double quietSpeed(const MovingBody& ball, const Physics& physics, const BodyContact& contact);

} // namespace carom
