#pragma once

// What moves and casts ask of the grid. No answer depends on the cell size.

#include "collision/geometry/sweep.h"
#include "collision/search/nearby_walls.h"

#include <carom/query.h>

#include <functional>

namespace carom {

/// The walls that a search can find: those of the grid that the filter, if there is one, keeps.
struct Obstacles {
    Obstacles(const Grid& all, const WallFilter* kept = nullptr, const NearbyWalls* near = nullptr)
        : grid(all), filter(kept), nearby(near) {}

    bool includes(const Solid& wall) const { return !filter || filter->keeps(wall.id); }

    /// Visits the walls in an area, and some near it, if `nearby` covers that. Otherwise false.
    template <typename Visit>
    bool forEachNearby(const Box& area, Visit visit) const {
        return nearby && nearby->forEachIn(area, [&](const Solid& wall) {
            if (!wall.oneWay || includes(wall))
                visit(wall);
        });
    }

    const Grid& grid;
    const WallFilter* filter;
    /// May be null. It was made with the same filter, or with one that keeps more one-way walls.
    const NearbyWalls* nearby;
};

/// Which wall wins among those that are hit at the same time.
enum class Tie {
    LowestId, ///< As casts promise.
    ByPlace,  ///< For a body that goes on from the hit. See `liesBefore`.
};

struct Impact {
    const Solid* wall = nullptr; ///< Null if nothing is hit.
    double t = 1;

    void keepEarlier(const Solid& other, double time, Tie tie) {
        if (time < t ||
            (time == t && (!wall || (tie == Tie::LowestId ? other.id < wall->id : liesBefore(other, *wall)))))
            *this = {&other, time};
    }
};

/// The earliest of the walls that block a sweep.
Impact earliestImpact(const Obstacles& walls, const Sweep& sweep, Tie tie = Tie::LowestId);

// Searching for a group of sweeps at once is quicker, as their waits for memory overlap.

inline constexpr std::size_t sweepsInGroup = 32;

/// Every wall that a sweep touches and some near it, perhaps more than once, whatever the filter.
using Shortlist = std::span<const Solid* const>;

struct Shortlists {
    /// A sweep has none if one of its four cells has more walls than this, or if it is long.
    static constexpr std::size_t mostInCell = 2 * Block::lanes;

    std::optional<Shortlist> of(std::size_t sweep) const {
        if ((missing >> sweep & 1U) != 0)
            return std::nullopt;
        return Shortlist(walls.data() + starts[sweep], walls.data() + starts[sweep + 1]);
    }

    std::uint32_t missing = 0; ///< One bit a sweep.
    std::array<std::uint32_t, sweepsInGroup + 1> starts;
    std::array<const Solid*, 4 * mostInCell * sweepsInGroup> walls;
};

void makeShortlists(const Grid& grid, std::span<const Sweep> sweeps, Shortlists& lists);
/// As earliestImpact.
void earliestImpacts(const Obstacles& walls, std::span<const Sweep> sweeps, std::span<Impact> impacts);

/// The earliest impact, by place, of a circle that touches no wall at its start, and nothing if it touches
/// one. A short sweep takes one search for both, or none with its shortlist.
std::optional<Impact> impactFromOpen(const Obstacles& walls, Sweep sweep, const Shortlist* near = nullptr);

/// Visits every wall that a circle touches, and some near it, in no set order and perhaps more than once.
/// Pass a lambda through std::ref, so that nothing is allocated.
void forEachWallNear(const Obstacles& walls, const Sweep& sweep,
                     const std::function<void(const Solid&)>& visit);

/// Visits the walls whose Contact::distance is no more than `reach`, in no set order and perhaps more than
/// once. `box` is null for a circle.
template <typename Visit>
void forEachContact(const Obstacles& walls, Vec2 centre, double reach, Visit visit,
                    const BoxShape* box = nullptr) {
    const auto measure = [&](const Solid& wall) {
        if (const Contact contact = contactWith(wall, centre, box); contact.distance <= reach)
            visit(contact);
    };
    // Off a sharp corner, the distance is measured along an axis, and so is less than the true one.
    const double margin = box ? 2 * std::max(reach - box->radius, 0.0) : 0;
    const BodyShape body(reach, box);
    if (!walls.nearby || !walls.forEachNearby(body.boundsIn({centre, centre}, margin), measure))
        forEachWallNear(walls, {centre, {}, body.outerRadius() + margin}, std::ref(measure));
}

} // namespace carom
