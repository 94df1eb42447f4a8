#pragma once

#include "checks/proof/budget.h"
#include "checks/proof/gates.h"
#include "checks/space/area_locator.h"

#include <carom/pace.h>

namespace carom::proof {

/// A place where the player's centre can go from one area into another.
struct Boundary {
    std::array<AreaId, 2> sides{};
    std::array<std::vector<Condition>, 2> conditions; ///< For leaving each side.
    std::vector<GateIndex> gates;                     ///< All that it lies on or beside.
    Vec2 point;
};

/// The plane, cut by all walls, all gates, and a link across each gap too narrow for the player. The player's
/// centre crosses no line whose gates are in the way, so it can be taken for a point.
struct Partition {
    std::shared_ptr<const AreaLocator> areas;
    std::vector<Boundary> boundaries; ///< In an order that depends only on where they are.
};

/// `fixedAreas` are those of `fixed`. The result is of no use if the budget is exhausted.
Partition partitionOf(const Barrier& fixed, std::shared_ptr<const AreaLocator> fixedAreas, const Gates& gates,
                      Budget& budget, Pace& pace);

/// Units. How far from a line a point is taken to find the area on that side.
inline double sideStepOf(const Barrier& fixed) {
    return std::min(1e-5, fixed.clearance() / 4);
}

} // namespace carom::proof
