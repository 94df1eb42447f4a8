#include "checks/space/escape/exit_gap.h"

#include "checks/space/region.h"

#include <span>

namespace carom {
namespace {

using PlanCorner = FloorPlan::Corner;

/// The corners near the route's end that are loose ends, or that are not.
std::vector<const PlanCorner*> cornersNear(const FloorPlan& plan, std::span<const Vec2> route, bool loose,
                                           Pace& pace) {
    constexpr std::size_t mostCorners = 400;
    std::vector<std::pair<double, const PlanCorner*>> ranked;
    for (const PlanCorner& corner : plan.corners()) {
        if ((corner.ends <= 1) != loose)
            continue;
        pace.tick();
        double nearest = Box::infinity;
        for (std::size_t i = 1; i < route.size(); ++i)
            nearest = std::min(nearest, distance(Segment{route[i - 1], route[i]}, corner.position));
        ranked.emplace_back(nearest, &corner);
    }
    const auto end = ranked.begin() + std::min(mostCorners, ranked.size());
    std::partial_sort(ranked.begin(), end, ranked.end());
    std::vector<const PlanCorner*> corners;
    std::transform(ranked.begin(), end, std::back_inserter(corners), [](auto entry) { return entry.second; });
    return corners;
}

bool isUnobstructed(const SegmentTree& walls, const Segment& across) {
    const Vec2 inwards = normalized(across.to - across.from) * (100 * touchMargin);
    const Segment inner{across.from + inwards, across.to - inwards};
    return !walls.anyNear(inner, touchMargin, [&](SegmentTree::Index wall) {
        return crossingOf(walls[wall], inner) || distanceAtEnds(walls[wall], inner) < roundingMargin;
    });
}

/// Weighs gaps against a route, and keeps the best.
class ExitChoice {
public:
    ExitChoice(const Barrier& barrier, Vec2 start, std::span<const Vec2> route, Pace& pace)
        : barrier_(barrier), plan_(barrier.plan()), start_(start), route_(route),
          pieceBounds_(plan_.corners().size()) {
        for (FloorPlan::Index wall = 0; wall < plan_.segments().size(); ++wall) {
            pace.tick();
            pieceBounds_[barrier.pieceOf(wall)].include(boundsOf(plan_.segments()[wall]));
        }
    }

    void offer(const Gap& gap) {
        const std::optional<double> passed = placeOnRoute(gap.across);
        if (!passed)
            return;
        const PlanCorner* from = looseEndAt(gap.fromWall, gap.across.from);
        const PlanCorner* to = looseEndAt(gap.toWall, gap.across.to);
        const Merit merit{enclosing(gap, from, to), likeness(gap, from, to), *passed};
        if (std::get<0>(merit) > 0 && merit > merit_ && isUnobstructed(plan_.segments(), gap.across)) {
            merit_ = merit;
            best_ = gap;
        }
    }

    const std::optional<Gap>& best() const { return best_; }

private:
    /// How well closing it would enclose the start, how like a missing wall it is, and how late the route
    /// passes it.
    using Merit = std::tuple<int, int, double>;

    /// In legs from the start. Nothing unless the route ends on the other side of the gap.
    std::optional<double> placeOnRoute(const Segment& across) const {
        double place = 0;
        bool through = false;
        for (std::size_t i = 1; i < route_.size(); ++i) {
            if (!crossesPath(across, {route_[i - 1], route_[i]}))
                continue;
            place = static_cast<double>(i - 1) + shareAtCrossing(across, {route_[i - 1], route_[i]});
            through = !through;
        }
        return through ? std::optional(place) : std::nullopt;
    }

    const PlanCorner* looseEndAt(FloorPlan::Index wall, Vec2 point) const {
        for (const FloorPlan::Index index : plan_.cornersOf(wall)) {
            const PlanCorner& corner = plan_.corners()[index];
            if (corner.position == point && plan_.isLoose(corner))
                return &corner;
        }
        return nullptr;
    }

    /// Whether the gap meets the wall at one of its ends, in line with it or at a right angle.
    bool meetsSquarely(FloorPlan::Index wall, Vec2 point, Vec2 across) const {
        const Segment& side = plan_.segments()[wall];
        const double cosine = std::abs(dot(normalized(side.to - side.from), across));
        return (point == side.from || point == side.to) && (cosine < 1e-3 || cosine > 1 - 1e-6);
    }

    /// From 0 to 2. A missing wall leaves two loose ends, unless it joined other walls at a T.
    int likeness(const Gap& gap, const PlanCorner* from, const PlanCorner* to) const {
        const Vec2 across = normalized(gap.across.to - gap.across.from);
        const bool square = meetsSquarely(gap.fromWall, gap.across.from, across) &&
                            meetsSquarely(gap.toWall, gap.across.to, across);
        return std::min(2, (from ? 1 : 0) + (to ? 1 : 0) + (square ? 1 : 0));
    }

    /// 2 if closing the gap surely or very likely helps to enclose the start, 1 if it may, else 0.
    int enclosing(const Gap& gap, const PlanCorner* from, const PlanCorner* to) const {
        const FloorPlan::Index first = barrier_.pieceOf(gap.fromWall);
        const FloorPlan::Index second = barrier_.pieceOf(gap.toWall);
        // The route crosses nothing else of the barrier, so a cycle through this gap winds round the start.
        if (first == second)
            return 2;
        Box both = pieceBounds_[first];
        both.include(pieceBounds_[second]);
        const Vec2 across = normalized(gap.across.to - gap.across.from);
        const bool facing = from && to && dot(plan_.headingAt(*from), across) > 0.95 &&
                            dot(plan_.headingAt(*to), across) < -0.95;
        return (both.contains(start_) ? 1 : 0) + (facing ? 1 : 0);
    }

    const Barrier& barrier_;
    const FloorPlan& plan_;
    Vec2 start_;
    std::span<const Vec2> route_;
    std::vector<Box> pieceBounds_;
    Merit merit_;
    std::optional<Gap> best_;
};

} // namespace

std::optional<Gap> exitGap(const Barrier& barrier, const std::vector<Vec2>& route, Pace& pace) {
    constexpr std::size_t lastTurns = 32;
    constexpr std::size_t pairedEnds = 64;
    const FloorPlan& plan = barrier.plan();
    const auto ending = std::span(route).last(std::min(lastTurns, route.size()));
    ExitChoice choice(barrier, route.front(), ending, pace);

    const std::vector<const PlanCorner*> loose = cornersNear(plan, ending, true, pace);
    const std::vector<const PlanCorner*> joined = cornersNear(plan, ending, false, pace);
    for (const auto* corners : {&loose, &joined}) {
        for (const PlanCorner* corner : *corners) {
            for (const Gap& gap : gapsFrom(plan, *corner, Box::infinity, pace))
                choice.offer(gap);
        }
        // The ends of a long missing wall belong together even when other walls stand nearer to both.
        for (const PlanCorner* end : std::span(loose).first(std::min(pairedEnds, loose.size()))) {
            for (const PlanCorner* other : std::span(*corners).first(std::min(pairedEnds, corners->size()))) {
                pace.tick();
                choice.offer({end->wall, other->wall, {end->position, other->position}});
            }
        }
    }
    return choice.best();
}

} // namespace carom
