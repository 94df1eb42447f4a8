#include "checks/space/escape/passage.h"

#include "checks/space/area_locator.h"

namespace carom {

Passage passageAt(const Barrier& barrier, const FloorPlan::Corner& corner, Vec2 waypoint, Pace& pace) {
    const SegmentTree& walls = barrier.plan().segments();
    // The ray grows piece by piece, so that it costs the walls near it and not all in its direction.
    Vec2 along = (waypoint - corner.position) * 4;
    for (Vec2 from = waypoint; walls.bounds().contains(from) && along != Vec2{}; along = along * 4) {
        const Segment piece{from, from + along};
        std::optional<Gap> line;
        double nearest = Box::infinity;
        walls.forEachNear(piece, touchMargin, [&](SegmentTree::Index index) {
            pace.tick();
            const Segment& wall = walls[index];
            if (!crossesPath(wall, piece))
                return;
            const double share = shareAtCrossing(wall, piece);
            if (share < nearest) {
                nearest = share;
                line = {corner.wall, index, {corner.position, from + along * share}};
            }
        });
        if (line) {
            const std::optional<bool> ringsStart = barrier.wouldRingStart(*line);
            return !ringsStart ? Passage::Possible : *ringsStart ? Passage::Needed : Passage::DeadEnd;
        }
        from = piece.to;
    }
    return Passage::Possible;
}

} // namespace carom
