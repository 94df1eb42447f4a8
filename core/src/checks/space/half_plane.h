#pragma once

#include "geometry/box.h"

namespace carom {

struct HalfPlane {
    Vec2 point;  ///< On its edge.
    Vec2 inward; ///< Square to its edge.

    /// How far in the box's shallowest point lies, in lengths of `inward`. Negative outside.
    double depthOf(const Box& box) const {
        const Vec2 shallowest{inward.x > 0 ? box.min.x : box.max.x, inward.y > 0 ? box.min.y : box.max.y};
        return dot(shallowest - point, inward);
    }
};

} // namespace carom
