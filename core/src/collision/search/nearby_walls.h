#pragma once

#include "collision/index/grid.h"

namespace carom {

struct Obstacles;

/// The few walls round a body that is asked about again and again, such as a platformer. It spares searches
/// of the grid, and changes no result.
class NearbyWalls {
public:
    /// Sees to it that it covers the area, unless that has too many walls. The filter must be the same each
    /// time.
    void follow(const Obstacles& walls, const Box& area);

    /// Visits every wall in an area, and some near it. False, with none visited, unless it covers the area.
    template <typename Visit>
    bool forEachIn(const Box& area, Visit visit) const {
        const Ring* ring = inner_.area.holds(area) ? &inner_ : outer_.area.holds(area) ? &outer_ : nullptr;
        if (!ring || !isComplete_)
            return false;
        for (const Entry& entry : ring->entries) {
            if (entry.bounds.overlaps(area))
                visit(*entry.wall);
        }
        return true;
    }

private:
    struct Entry {
        Box bounds; ///< With room for rounding.
        const Solid* wall = nullptr;
    };
    struct Ring {
        Box area;
        std::vector<Entry> entries;
    };

    void gather(const Obstacles& walls, const Box& area);

    std::uint64_t revision_ = 0;
    Ring outer_; ///< From the grid. It serves for about half a second.
    Ring inner_; ///< From that, for a few steps.
    bool isComplete_ = false;
    std::vector<const Solid*> found_;
};

} // namespace carom
