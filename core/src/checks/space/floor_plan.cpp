#include "checks/space/floor_plan.h"

namespace carom {

FloorPlan::FloorPlan(const std::vector<Wall>& walls, Pace& pace,
                     const std::function<bool(const Wall&)>& keeps) {
    std::vector<Segment> segments;
    segments.reserve(walls.size());
    for (const Wall& wall : walls) {
        pace.tick();
        if (keeps && !keeps(wall))
            continue;
        walls_.push_back(&wall);
        segments.push_back(segmentOf(wall));
    }
    segments_ = std::make_shared<const SegmentTree>(segments, pace);
    findCorners(pace);
}

void FloorPlan::findCorners(Pace& pace) {
    constexpr Index unset = std::numeric_limits<Index>::max();
    const SegmentTree& tree = segments();
    cornersOfWall_.assign(tree.size(), {unset, unset});

    const auto addCorner = [&](Vec2 position, Index firstWall) {
        Corner corner{position, firstWall};
        const auto claimEnds = [&](Index wall) {
            pace.tick();
            const bool atFrom = tree[wall].from == position;
            const bool atTo = tree[wall].to == position;
            if (atFrom)
                cornersOfWall_[wall][0] = static_cast<Index>(corners_.size());
            if (atTo)
                cornersOfWall_[wall][1] = static_cast<Index>(corners_.size());
            if (atFrom != atTo)
                corner = {position, corner.ends == 0 ? wall : std::max(wall, corner.wall), corner.ends + 1};
            return false;
        };
        const auto holds = [&](const Box& box, const Trapezoid* trapezoid) {
            return box.contains(position) && (!trapezoid || trapezoid->leastDistance(position) <= 0);
        };
        tree.any(holds, claimEnds);
        corners_.push_back(corner);
    };
    for (Index wall = 0; wall < tree.size(); ++wall) {
        if (cornersOfWall_[wall][0] == unset)
            addCorner(tree[wall].from, wall);
        if (cornersOfWall_[wall][1] == unset)
            addCorner(tree[wall].to, wall);
    }
}

bool FloorPlan::isLoose(const Corner& corner) const {
    const Vec2 at = corner.position;
    const auto carries = [&](Index wall) {
        const Segment& other = segments()[wall];
        const Vec2 nearest = closestPoint(other, at);
        return nearest != other.from && nearest != other.to && distance(nearest, at) <= touchMargin;
    };
    return corner.ends == 1 && !segments().anyNear({at, at}, touchMargin, carries);
}

Vec2 FloorPlan::headingAt(const Corner& corner) const {
    const Segment& wall = segments()[corner.wall];
    return normalized(corner.position - (wall.to == corner.position ? wall.from : wall.to));
}

double distanceAtEnds(const Segment& a, const Segment& b) {
    return std::min({distance(a, b.from), distance(a, b.to), distance(b, a.from), distance(b, a.to)});
}

} // namespace carom
