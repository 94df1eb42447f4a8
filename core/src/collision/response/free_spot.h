#pragma once

#include "collision/search/search.h"

namespace carom {

/// Room farther away than this many radii is not where the body was meant to be.
inline constexpr double reachInRadii = 8;

struct FreeSpot {
    Vec2 position;      ///< Unchanged if the body overlaps nothing, or is stuck.
    bool stuck = false; ///< It overlaps a wall, and there is no room for it within reach.
    Contact deepest;    ///< The wall that it really overlapped most. Null after a mere lift.
};

/// The nearest place to the start of a sweep where its body overlaps no wall, and to which its centre can
/// go straight without crossing one, or passing a bottleneck. Of the move only the direction counts: it tells
/// a body that stands a hair deep in a one-way wall from one that is passing through.
FreeSpot freeSpotNear(const Obstacles& walls, const Sweep& body);

} // namespace carom
