#include "checks/space/tree/segment_tree.h"

#include "checks/space/tree/tree_builder.h"

namespace carom {

SegmentTree::SegmentTree(const std::vector<Segment>& segments, Pace& pace) {
    Builder(*this, pace).build(segments);
}

bool SegmentTree::anyWithin(Vec2 point, double reach) const {
    const auto enters = [&](const Box& box, const Trapezoid* trapezoid) {
        return squaredDistance(box, {point, point}) < reach * reach &&
               (!trapezoid || trapezoid->leastDistance(point) < reach);
    };
    return reach > 0 && any(enters, [&](Index index) { return distance((*this)[index], point) < reach; });
}

SegmentTree::Index SegmentTree::neighbourhoodOf(Vec2 point) const {
    Index at = 0;
    while (!nodes_.empty() && nodes_[at].after > at + 1) {
        Index nearest = at + 1;
        for (Index child = nodes_[nearest].after; child < nodes_[at].after; child = nodes_[child].after) {
            if (squaredDistance(nodes_[child], point) < squaredDistance(nodes_[nearest], point))
                nearest = child;
        }
        at = nearest;
    }
    return at;
}

} // namespace carom
