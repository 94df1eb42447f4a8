#pragma once

#include "checks/space/barrier.h"

namespace carom {

/// The points at which a walk may turn round `corner`: those corners of a polygon drawn round the
/// player's circle there that are clear of all walls. The polygon has a side square to each narrow gap,
/// so that it never closes one that the player fits through.
std::vector<Vec2> waypointsAround(const Barrier& barrier, const FloorPlan::Corner& corner, Pace& pace);

/// Whether the player can go straight along `leg`. It may move away from a wall that it starts in.
bool isWalkable(const Barrier& barrier, const Segment& leg, Pace& pace);

} // namespace carom
