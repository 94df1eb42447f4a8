#pragma once

#include "checks/space/barrier.h"

namespace carom {

/// The points at which a walk may turn round `corner`: those corners of a polygon drawn round the
/// player's circle there that are clear of all walls. The polygon has a side square to each narrow gap,
/// so that it never closes one that the player fits through, and one that leaves the walk's `start` outside.
std::vector<Vec2> waypointsAround(const Barrier& barrier, const FloorPlan::Corner& corner, Vec2 start,
                                  Pace& pace);

} // namespace carom
