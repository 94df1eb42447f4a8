#pragma once

#include "collision/geometry/one_way.h"

#include <carom/query.h>

namespace carom {

/// Offers every wall as one that may meet at a point.
class AllJoints final : public Joints {
public:
    explicit AllJoints(std::span<const Solid> walls) : walls_(walls) {}
    void forEachWallAt(Vec2 /*point*/, const std::function<void(const Solid&)>& visit) const override {
        std::ranges::for_each(walls_, visit);
    }

private:
    std::span<const Solid> walls_;
};

/// The earliest hit with no grid and no sieve: the exact test on every wall.
inline std::optional<Hit> castByBruteForce(std::span<const Solid> walls, Sweep sweep) {
    const AllJoints joints(walls);
    if (!sweep.joints)
        sweep.joints = &joints;
    std::optional<Hit> best;
    for (const Solid& wall : walls) {
        const double t = timeOfImpact(wall, sweep);
        if (t != never && (!best || std::pair<double, WallId>(t, wall.id) < std::pair(best->t, best->wall)))
            best = hitOn(wall, sweep, t);
    }
    return best;
}

/// By time, and then by id.
inline std::vector<Hit> castAllByBruteForce(std::span<const Solid> walls, Sweep sweep) {
    const AllJoints joints(walls);
    sweep.joints = &joints;
    std::vector<Hit> hits;
    for (const Solid& wall : walls) {
        if (const std::optional<Hit> hit = castByBruteForce({&wall, 1}, sweep))
            hits.push_back(*hit);
    }
    std::ranges::sort(hits, {}, [](const Hit& hit) { return std::pair(hit.t, hit.wall); });
    return hits;
}

inline std::optional<NearestWall> nearestByBruteForce(std::span<const Solid> walls, Vec2 point) {
    std::optional<NearestWall> best;
    for (const Solid& wall : walls) {
        const Contact contact = contactWith(wall, point);
        const NearestWall found{wall.id, contact.distance, contact.point, contact.normal};
        if (!best || std::pair(found.distance, found.wall) < std::pair(best->distance, best->wall))
            best = found;
    }
    return best;
}

/// The walls that `overlaps` accepts, in id order.
template <typename Overlaps>
std::vector<WallId> overlapByBruteForce(std::span<const Solid> walls, Overlaps overlaps) {
    std::vector<WallId> ids;
    for (const Solid& wall : walls) {
        if (overlaps(wall))
            ids.push_back(WallId{wall.id});
    }
    std::ranges::sort(ids);
    return ids;
}

inline std::vector<Solid> solidsOf(std::span<const Wall> walls) {
    std::vector<Solid> solids(walls.size());
    std::ranges::transform(walls, solids.begin(), Solid::of);
    return solids;
}

} // namespace carom
