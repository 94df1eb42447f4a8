#include "checks/space/escape/waypoints.h"

#include "paths/pseudo_angle.h"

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
    std::vector<Vec2> ways;
    walls.forEachNear({centre, centre}, touchMargin, [&](SegmentTree::Index index) {
        pace_.tick();
        if (const auto [from, to] = walls[index]; (from == centre) != (to == centre))
            ways.push_back(normalized((from == centre ? to : from) - centre));
    });
    // Thousands of walls may end here. Only two that have more than half a turn between them leave a way
    // round.
    std::ranges::sort(ways, {}, pseudoAngleOf);
    ways.erase(std::unique(ways.begin(), ways.end()), ways.end());
    ways.push_back(ways.empty() ? Vec2{} : ways.front());
    const auto outermost =
        ways.size() <= 2 ? ways.begin()
                         : std::ranges::adjacent_find(ways, [](Vec2 a, Vec2 b) { return cross(a, b) < 0; });
    if (outermost == ways.end())
        return {};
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
    return bendsAt(centre, {outermost, std::min<std::size_t>(2, ways.size())}, facing, radius);
}

Passage Waypoints::passageOf(Index waypoint) {
    auto& [position, corner, passage] = waypoints_[waypoint];
    if (!passage)
        passage = passageAt(barrier_, barrier_.plan().corners()[corner], position, pace_);
    return *passage;
}

} // namespace carom
