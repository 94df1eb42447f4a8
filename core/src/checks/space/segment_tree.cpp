#include "checks/space/segment_tree.h"

namespace carom {

SegmentTree::SegmentTree(const std::vector<Segment>& segments, Pace& pace) {
    items_.reserve(segments.size());
    for (const Segment& segment : segments)
        items_.push_back({segment, size()});
    if (!items_.empty())
        build(0, size(), pace);
}

// Halves the widest spread among the four sides of the items' boxes, which also parts long from short.
void SegmentTree::build(Index first, Index last, Pace& pace) {
    constexpr Index leafSize = 8;
    constexpr double finestSpread = 1e-6; // Units. Bounds the depth.

    Box lows;
    Box highs;
    for (Index index = first; index < last; ++index) {
        pace.tick();
        const Box box = boundsOf(items_[index].segment);
        lows.include(box.min);
        highs.include(box.max);
    }
    const std::size_t at = nodes_.size();
    nodes_.push_back({{lows.min, highs.max}});

    if (last - first <= leafSize) {
        nodes_[at].first = first;
        nodes_[at].last = last;
    } else {
        const auto widest = [](const Box& box) { return std::max(box.size().x, box.size().y); };
        const bool byLow = widest(lows) >= widest(highs);
        const Box& spread = byLow ? lows : highs;
        const auto side = byLow ? &Box::min : &Box::max;
        const auto axis = spread.size().x >= spread.size().y ? &Vec2::x : &Vec2::y;
        const double cut = spread.centre().*axis;
        const auto before = [&](const Item& item) { return (boundsOf(item.segment).*side).*axis < cut; };

        Index middle = first + (last - first) / 2;
        if (widest(spread) > finestSpread) {
            const auto begin = items_.begin();
            middle = static_cast<Index>(std::partition(begin + first, begin + last, before) - begin);
        }
        build(first, middle, pace);
        build(middle, last, pace);
    }
    nodes_[at].after = static_cast<Index>(nodes_.size());
}

bool SegmentTree::anyWithin(Vec2 point, double reach) const {
    return reach > 0 && any(
                            [&](const Box& box) {
                                return squaredDistance(box, {point, point}) < reach * reach;
                            },
                            [&](Index index) { return distance((*this)[index], point) < reach; });
}

} // namespace carom
