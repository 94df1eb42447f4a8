#include "checks/space/escape/leg_tester.h"

namespace carom {

bool LegTester::canWalk(const Segment& leg) {
    pace_.tick();
    const auto crosses = [&](const Segment& wall) { return crossingOf(wall, leg).has_value(); };
    if (const auto known = std::ranges::find_if(blockers_, crosses); known != blockers_.end()) {
        std::rotate(blockers_.begin(), known, known + 1);
        return false;
    }
    const SegmentTree& walls = barrier_.plan().segments();
    const double clearance = barrier_.clearance();
    return !walls.anyNear(leg, clearance, [&](SegmentTree::Index index) {
        pace_.tick();
        const Segment& wall = walls[index];
        if (crosses(wall)) {
            std::shift_right(blockers_.begin(), blockers_.end(), 1);
            blockers_.front() = wall;
            return true;
        }
        const double nearest = distanceAtEnds(wall, leg);
        return nearest < clearance && nearest < distance(wall, leg.from) - roundingMargin;
    });
}

} // namespace carom
