#pragma once

#include "checks/space/margins.h"
#include "checks/space/tree/segment_tree.h"

#include <carom/pace.h>

#include <array>
#include <memory>

namespace carom {

/// Walls, indexed by place, and the corners where they end. The walls must outlive it.
class FloorPlan {
public:
    using Index = SegmentTree::Index;

    struct Corner {
        Vec2 position;
        Index wall = 0; ///< One that ends here; one with a length, if there is any.
        Index ends = 0; ///< How many walls with a length end here.
    };

    /// Of those that `keeps` accepts, or of all.
    FloorPlan(const std::vector<Wall>& walls, Pace& pace, const std::function<bool(const Wall&)>& keeps = {});

    const SegmentTree& segments() const { return *segments_; }
    std::shared_ptr<const SegmentTree> sharedSegments() const { return segments_; }
    const Wall& wall(Index index) const { return *walls_[segments_->sourceOf(index)]; }
    /// Neighbours stand close together.
    const std::vector<Corner>& corners() const { return corners_; }
    /// At `from` and at `to`.
    const std::array<Index, 2>& cornersOf(Index wall) const { return cornersOfWall_[wall]; }

    /// Whether one wall ends here and touches no other.
    bool isLoose(const Corner& corner) const;
    /// The unit vector in which the corner's wall would go on.
    Vec2 headingAt(const Corner& corner) const;

    /// Calls `visit(a, b, point)` for each pair of walls that cross, in index order, until it returns false.
    template <typename Visit>
    void forEachCrossing(Pace& pace, Visit visit) const {
        const SegmentTree& tree = segments();
        std::vector<std::pair<Index, Vec2>> crossers;
        for (Index a = 0; a < tree.size(); ++a) {
            crossers.clear();
            tree.forEachMeeting(tree[a], [&](Index b) {
                pace.tick();
                if (const auto point = b > a ? crossingOf(tree[a], tree[b]) : std::nullopt)
                    crossers.emplace_back(b, *point);
            });
            std::ranges::sort(crossers, {}, &std::pair<Index, Vec2>::first);
            for (const auto& [b, point] : crossers) {
                if (!visit(a, b, point))
                    return;
            }
        }
    }

private:
    void findCorners(Pace& pace);

    std::vector<const Wall*> walls_;
    std::shared_ptr<const SegmentTree> segments_;
    std::vector<Corner> corners_;
    std::vector<std::array<Index, 2>> cornersOfWall_;
};

/// The least distance from an end of either segment to the other: their distance, unless they cross.
double distanceAtEnds(const Segment& a, const Segment& b);

} // namespace carom
