#pragma once

// The two questions that every move asks of the grid. Neither answer depends on the cell size.

#include "collision/geometry/sweep.h"
#include "collision/index/grid.h"

#include <carom/query.h>

#include <functional>

namespace carom {

/// The walls that a search can find: those of the grid that the filter, if there is one, keeps.
struct Obstacles {
    Obstacles(const Grid& all, const WallFilter* kept = nullptr) : grid(all), filter(kept) {}

    bool includes(const Solid& wall) const { return !filter || filter->keeps(wall.id); }

    const Grid& grid;
    const WallFilter* filter;
};

struct Impact {
    const Solid* wall = nullptr; ///< Null if nothing is hit.
    double t = 1;
};

/// Of the walls that block a sweep the earliest, and of those the lowest id. Walls of `cleared` are known
/// not to block it.
Impact earliestImpact(const Obstacles& walls, const Sweep& sweep, std::span<const Contact> cleared = {});

inline constexpr std::size_t sweepsInGroup = 16;
/// The same for up to `sweepsInGroup` sweeps at once, which is quicker where the grid is not in the cache.
void earliestImpacts(const Obstacles& walls, std::span<const Sweep> sweeps, std::span<Impact> impacts);
/// Starts to fetch the cells that a search for this sweep reads first.
void prefetchStart(const Grid& grid, const Sweep& sweep);

/// Visits every wall that a sweep touches, and some near it, in no set order and perhaps more than once.
/// Pass a lambda through std::ref, so that nothing is allocated.
void forEachWallNear(const Obstacles& walls, const Sweep& sweep,
                     const std::function<void(const Solid&)>& visit);

/// Visits the walls no farther than `reach` from `centre`, in no set order and perhaps more than once.
template <typename Visit>
void forEachContact(const Obstacles& walls, Vec2 centre, double reach, Visit visit) {
    const auto measure = [&](const Solid& wall) {
        if (const Contact contact = contactWith(wall, centre); contact.distance <= reach)
            visit(contact);
    };
    forEachWallNear(walls, {centre, {}, reach}, std::ref(measure));
}

} // namespace carom
