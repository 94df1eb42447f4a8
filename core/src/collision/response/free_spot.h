#pragma once

#include "collision/index/search.h"

namespace carom {

struct FreeSpot {
    Vec2 position;      ///< Unchanged if the body overlaps nothing, or is stuck.
    bool stuck = false; ///< It overlaps a wall, and there is no room for it within reach.
    Contact deepest;    ///< The wall that it really overlapped most. Null after a mere lift.
};

/// The nearest place where a circle overlaps no wall, and to which its centre can go straight without
/// crossing one.
FreeSpot freeSpotNear(const Obstacles& walls, Vec2 centre, double radius);

} // namespace carom
