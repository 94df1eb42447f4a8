#pragma once

#include "collision/geometry/one_way.h"
#include "collision/search/search.h"

namespace carom {

/// The joints among the walls that a move can meet. A wall that the filter leaves out joins nothing.
class GridJoints final : public Joints {
public:
    explicit GridJoints(const Obstacles& walls) : walls_(walls) {}

    void forEachWallAt(Vec2 point, const std::function<void(const Solid&)>& visit) const override {
        forEachWallNear(walls_, {point, {}, tolerance::pointRadius}, visit);
    }

private:
    const Obstacles& walls_;
};

} // namespace carom
