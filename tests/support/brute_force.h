#pragma once

#include "collision/geometry/sweep.h"

#include <carom/world.h>

namespace carom {

/// The earliest hit with no grid and no filter: the exact test on every wall.
inline std::optional<Hit> castByBruteForce(std::span<const Solid> walls, const Sweep& sweep) {
    std::optional<Hit> best;
    for (const Solid& wall : walls) {
        const double t = timeOfImpact(wall, sweep);
        if (t != never && (!best || std::pair<double, WallId>(t, wall.id) < std::pair(best->t, best->wall)))
            best = hitOn(wall, sweep, t);
    }
    return best;
}

inline std::vector<Solid> solidsOf(std::span<const Wall> walls) {
    std::vector<Solid> solids(walls.size());
    std::ranges::transform(walls, solids.begin(), Solid::of);
    return solids;
}

} // namespace carom
