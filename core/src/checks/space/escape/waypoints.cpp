#include "checks/space/escape/waypoints.h"

namespace carom {

Waypoints::Range Waypoints::around(Index corner) {
    const auto [entry, isNew] = ofCorner_.try_emplace(corner);
    if (isNew) {
        entry->second.first = static_cast<Index>(size());
        for (const Bend& bend : bendsRound(barrier_.plan().corners()[corner])) {
            if (!barrier_.plan().segments().anyWithin(bend.position, barrier_.clearance()))
                waypoints_.push_back({bend.position, corner});
        }
        entry->second.last = static_cast<Index>(size());
    }
    return entry->second;
}

std::vector<Bend> Waypoints::bendsRound(const FloorPlan::Corner& corner) const {
    const SegmentTree& walls = barrier_.plan().segments();
    const Vec2 centre = corner.position;
    // Thousands of walls may end here, and only the outermost two shape the way round.
    std::array<Vec2, 2> outermost{-barrier_.plan().headingAt(corner), -barrier_.plan().headingAt(corner)};
    walls.forEachNear({centre, centre}, touchMargin, [&](SegmentTree::Index index) {
        pace_.tick();
        const auto [from, to] = walls[index];
        const Vec2 way = from == centre ? normalized(to - from)
                         : to == centre ? normalized(from - to)
                                        : Vec2{};
        outermost = {cross(outermost[0], way) < 0 ? way : outermost[0],
                     cross(outermost[1], way) > 0 ? way : outermost[1]};
    });
    // A walk keeps a little more than the radius from a corner, where there is room.
    double radius = barrier_.radius() + tolerance::storage;
    const double range = 2 * bendReach * radius;
    std::vector<Vec2> facing;
    for (const Gap& gap : exposedGapsFrom(barrier_.plan(), corner, range, pace_)) {
        if (gap.width() >= 2 * barrier_.clearance()) {
            facing.push_back(normalized(gap.across.to - centre));
            radius = std::min(radius, gap.width() / 2);
        }
    }
    // This leaves the start outside the polygon.
    if (distance(centre, (*this)[0]) < range)
        facing.push_back(normalized((*this)[0] - centre));
    return bendsAt(centre, outermost, facing, radius);
}

Passage Waypoints::passageOf(Index waypoint) {
    auto& [position, corner, passage] = waypoints_[waypoint];
    if (!passage)
        passage = passageAt(barrier_, barrier_.plan().corners()[corner], position, pace_);
    return *passage;
}

} // namespace carom
