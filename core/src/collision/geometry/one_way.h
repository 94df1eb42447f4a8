#pragma once

// Whether a one-way wall stops a body that has run into it.

#include "collision/geometry/sweep.h"

#include <functional>

namespace carom {

/// Finds the walls that meet at a point. The geometry knows no grid, so whoever sweeps supplies this.
class Joints {
public:
    /// Visits every wall with an end within tolerance::skin of `point`, and perhaps others, in any order.
    virtual void forEachWallAt(Vec2 point, const std::function<void(const Solid&)>& visit) const = 0;

protected:
    ~Joints() = default;
};

/// `t` is when the circle would hit the wall if it were two-way.
bool oneWayStops(const Solid& wall, const Sweep& sweep, double t);

} // namespace carom
