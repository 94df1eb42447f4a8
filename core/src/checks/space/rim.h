#pragma once

#include "checks/space/tree/segment_tree.h"

namespace carom {

/// A circle that comes to a segment first touches it with its centre on a rim, `reach` from the segment. The
/// walls cut that rim into pieces, each wholly nearer than `clearance` to the same ones, so one test decides
/// each. This gives the middle of each piece. The segment may be a point.
std::vector<Vec2> pointsOnRim(const Segment& segment, double reach, std::span<const SegmentTree* const> walls,
                              double clearance, Pace& pace);

} // namespace carom
