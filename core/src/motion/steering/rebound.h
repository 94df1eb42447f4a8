#pragma once

#include "motion/touches.h"
#include "motion/traveller.h"

namespace carom {

/// A ball's velocity once it has bounced off all that it runs into, with their friction, kicks and smooth
/// joints. Absent if there is no room.
std::optional<Vec2> rebound(const Traveller& ball, const Physics& physics, const Scenery& scenery,
                            const Touches& touches);

} // namespace carom
