#include "checks/space/gaps.h"

namespace carom {
namespace {

/// Half-planes behind points of walls, as seen from a corner. The circle of a gap that ends in one
/// holds that point, so the search can skip them, however wide a gap it looks for.
class Occluders {
public:
    /// Keeps the nearest few, which hide the most.
    void cast(Vec2 point, Vec2 away, double distance) {
        if (count_ == edges_.size() && distance >= *std::ranges::max_element(distances_))
            return;
        const std::size_t slot =
            count_ < edges_.size() ? count_++ : std::ranges::max_element(distances_) - distances_.begin();
        edges_[slot] = {point, normalized(away)};
        distances_[slot] = distance;
    }

    bool covers(const Box& box) const {
        return std::any_of(edges_.begin(), edges_.begin() + count_, [&](const Edge& edge) {
            const Vec2 nearest{edge.away.x > 0 ? box.min.x : box.max.x,
                               edge.away.y > 0 ? box.min.y : box.max.y};
            return dot(nearest - edge.point, edge.away) > roundingMargin;
        });
    }
    /// With all that touches it.
    bool covers(const Trapezoid& trapezoid) const {
        return std::any_of(edges_.begin(), edges_.begin() + count_, [&](const Edge& edge) {
            return trapezoid.liesPast(edge.point, edge.away, roundingMargin + touchMargin);
        });
    }
    bool covers(Vec2 point) const { return covers(Box{point, point}); }

private:
    struct Edge {
        Vec2 point;
        Vec2 away;
    };
    static constexpr std::size_t capacity = 12;
    std::array<Edge, capacity> edges_;
    std::array<double, capacity> distances_{};
    std::size_t count_ = 0;
};

} // namespace

std::vector<Gap> exposedGapsFrom(const FloorPlan& plan, const FloorPlan::Corner& corner, double maxWidth,
                                 Pace& pace) {
    const SegmentTree& walls = plan.segments();
    const Vec2 from = corner.position;
    std::vector<Gap> gaps;
    Occluders occluders;

    const auto consider = [&](FloorPlan::Index index) {
        pace.tick();
        const Segment& wall = walls[index];
        if (wall.from == from || wall.to == from) {
            occluders.cast(from, (wall.from == from ? wall.to : wall.from) - from, 0);
            return false;
        }
        const Vec2 to = closestPoint(wall, from);
        const double width = distance(from, to);
        const bool touches = width <= touchMargin;
        if (width > maxWidth || (!touches && occluders.covers(to)))
            return false;
        const bool atEnd = to == wall.from || to == wall.to;
        if (atEnd && !gaps.empty() && gaps.back().across.to == to && !touches)
            return false;
        gaps.push_back({corner.wall, index, {from, to}});
        if (!touches)
            occluders.cast(to, to - from, width);
        return false;
    };
    const auto isLit = [&](const Box& box, const Trapezoid* trapezoid) {
        return !occluders.covers(box.grown(touchMargin)) && !(trapezoid && occluders.covers(*trapezoid));
    };
    walls.anyOutwards(from, maxWidth, isLit, consider);

    std::erase_if(
        gaps, [&](const Gap& gap) { return gap.width() > touchMargin && occluders.covers(gap.across.to); });
    return gaps;
}

std::vector<Gap> gapsFrom(const FloorPlan& plan, const FloorPlan::Corner& corner, double maxWidth,
                          Pace& pace) {
    std::vector<Gap> gaps = exposedGapsFrom(plan, corner, maxWidth, pace);
    std::erase_if(gaps, [&](const Gap& gap) {
        pace.tick();
        return gap.width() > touchMargin &&
               plan.segments().anyWithin(gap.middle(), gap.width() / 2 - roundingMargin);
    });
    return gaps;
}

} // namespace carom
