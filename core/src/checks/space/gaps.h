#pragma once

#include "checks/space/floor_plan.h"

#include <carom/pace.h>

namespace carom {

/// The shortest way from a corner to a wall that does not end there.
struct Gap {
    FloorPlan::Index fromWall = 0;
    FloorPlan::Index toWall = 0;
    Segment across;

    double width() const { return distance(across.from, across.to); }
    Vec2 middle() const { return (across.from + across.to) * 0.5; }
};

/// The gaps from `corner`, up to `maxWidth`, whose circle (with the gap as its diameter) holds no wall: the
/// edges of the Gabriel graph. Any other gap is spanned by two narrower ones, so these few decide where a
/// circle of any size can pass.
std::vector<Gap> gapsFrom(const FloorPlan& plan, const FloorPlan::Corner& corner, double maxWidth,
                          Pace& pace);

/// Those, and also each gap that reaches no farther than a nearer one in that one's direction.
std::vector<Gap> exposedGapsFrom(const FloorPlan& plan, const FloorPlan::Corner& corner, double maxWidth,
                                 Pace& pace);

} // namespace carom
