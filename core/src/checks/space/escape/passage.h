#pragma once

#include "checks/space/barrier.h"

#include <carom/pace.h>

namespace carom {

/// What the way round a corner is to a walk from the start to the outside.
enum class Passage : std::uint8_t {
    Possible, ///< It may be one of several ways.
    Needed,   ///< Every way out leads through here.
    DeadEnd,  ///< A walk could only come back.
};

/// Judges by the line from the corner, through the waypoint, to the next wall: by whether a wall there would
/// close a ring, and whether the start would be in it. It is a hint, since the line ignores narrow gaps.
Passage passageAt(const Barrier& barrier, const FloorPlan::Corner& corner, Vec2 waypoint, Pace& pace);

} // namespace carom
