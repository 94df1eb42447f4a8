#pragma once

#include "collision/index/grid.h"

namespace carom {

/// The few walls round a body that is asked about again and again, such as a platformer. It spares searches
/// of the grid, and changes no result.
class NearbyWalls {
public:
    /// Sees to it that it covers the area, unless that has too many walls.
    void follow(const Grid& grid, const Box& area) {
        if (grid.revision() != revision_ || !holds(area_, area))
            gather(grid, area);
    }
    bool covers(const Box& area) const { return isComplete_ && holds(area_, area); }
    /// Visits every wall in an area that it covers, and some near it.
    template <typename Visit>
    void forEachIn(const Box& area, Visit visit) const {
        for (std::size_t index = 0; index < bounds_.size(); ++index) {
            if (bounds_[index].overlaps(area))
                visit(*walls_[index]);
        }
    }

private:
    static bool holds(const Box& outer, const Box& inner) {
        return outer.contains(inner.min) && outer.contains(inner.max);
    }
    void gather(const Grid& grid, const Box& area);

    std::uint64_t revision_ = 0;
    Box area_;
    bool isComplete_ = false;
    std::vector<const Solid*> walls_;
    std::vector<Box> bounds_; ///< Of each, with room for rounding.
};

} // namespace carom
