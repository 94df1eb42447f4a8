#include "checks/space/barrier.h"

namespace carom {

Barrier::Barrier(const FloorPlan& plan, Vec2 start, double radius, Pace& pace)
    : plan_(plan), start_(start), radius_(radius), pieces_(plan.corners().size()) {
    const SegmentTree& walls = plan.segments();
    for (FloorPlan::Index wall = 0; wall < walls.size(); ++wall) {
        pace.tick();
        join(plan.cornersOf(wall)[0], plan.cornersOf(wall)[1], crossesRay(walls[wall].from, walls[wall].to));
    }

    const double passable = 2 * clearance();
    for (const FloorPlan::Corner& corner : plan.corners()) {
        for (const Gap& gap : gapsFrom(plan, corner, std::max(passable, widestTightGap * radius), pace)) {
            if (gap.width() < passable)
                link(gap);
            if (radius > 0 && gap.width() >= narrowestTightGap * radius)
                tightGaps_.push_back(gap);
        }
    }
    plan.forEachCrossing(pace, [&](FloorPlan::Index a, FloorPlan::Index b, Vec2 point) {
        hasCrossings_ = true;
        link({a, b, {point, point}});
        return true;
    });
}

bool Barrier::crossesRay(Vec2 from, Vec2 to) const {
    const auto x = crossingOfRow({from, to}, start_.y);
    return x && *x < start_.x;
}

/// Returns whether the verdict or the pieces depend on this edge.
bool Barrier::join(FloorPlan::Index cornerA, FloorPlan::Index cornerB, bool odd) {
    const ParitySets::Joined joined = pieces_.join(cornerA, cornerB, odd);
    if (joined == ParitySets::Joined::OddCycle)
        return !std::exchange(holdsStart_, true);
    return joined == ParitySets::Joined::Sets;
}

/// Whether the way from the first corner of one wall, over the gap, to that of the other crosses the ray an
/// odd number of times.
bool Barrier::isOdd(const Gap& gap) const {
    const SegmentTree& walls = plan_.segments();
    const auto [from, to] = gap.across;
    return (crossesRay(walls[gap.fromWall].from, from) != crossesRay(from, to)) !=
           crossesRay(to, walls[gap.toWall].from);
}

std::optional<bool> Barrier::wouldRingStart(const Gap& gap) const {
    const auto odd = pieces_.isOddBetween(plan_.cornersOf(gap.fromWall)[0], plan_.cornersOf(gap.toWall)[0]);
    return odd ? std::optional(*odd != isOdd(gap)) : std::nullopt;
}

void Barrier::link(const Gap& gap) {
    const bool decisive = join(plan_.cornersOf(gap.fromWall)[0], plan_.cornersOf(gap.toWall)[0], isOdd(gap));

    // Walls in a pile cross each other by the million, and memory must follow the number of walls.
    const std::size_t budget = 250'000 + 8 * std::size_t{plan_.segments().size()};
    if (decisive || links_.size() < budget)
        links_.push_back(gap);
    else
        hasAllLinks_ = false;
}

} // namespace carom
