#pragma once

#include "motion/manifold.h"
#include "motion/moving_body.h"

namespace carom {

/// A ball's velocity once it has bounced off all that it runs into, with their friction, kicks and smooth
/// joints. Absent if there is no room.
std::optional<Vec2> rebound(const MovingBody& ball, const Physics& physics, const Colliders& colliders,
                            const Manifold& manifold);

} // namespace carom
