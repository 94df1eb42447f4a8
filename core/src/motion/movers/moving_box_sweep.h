#pragma once

// The test of one flying box against one wall that slides and turns. The box stays upright, so it is tested
// against the wall where that is, and not as seen from the mover.

#include "collision/geometry/one_way.h"
#include "motion/movers/mover_tracks.h"

namespace carom {

inline Solid placed(Solid wall, const Placement& placement) {
    wall.place(placement(wall.tail()), placement(wall.head()));
    return wall;
}

/// A mover's joints, where they are now.
class PlacedJoints final : public Joints {
public:
    PlacedJoints(const Joints& atRest, const Placement& now) : atRest_(atRest), now_(now) {}

    void forEachWallAt(Vec2 point, const std::function<void(const Solid&)>& visit) const override {
        atRest_.forEachWallAt(now_.inverse()(point), [&](const Solid& wall) { visit(placed(wall, now_)); });
    }

private:
    const Joints& atRest_;
    Placement now_;
};

/// From a box's centre to the spot of it that a placed wall pushes or carries: the centre of a corner's
/// rounding, or a point of a side. Where a turning wall lies flat on a side, it is where that presses most.
Vec2 armOf(const Contact& contact, Vec2 centre, const BoxShape& box, const MoverInterval& interval,
           const Placement& now);

/// A box that flies straight through one interval of a mover.
struct BoxFlight {
    /// As RelativePath::timeOfTouch. The wall and the joints are at rest.
    double timeOfTouch(const Solid& drawn, const Joints& joints) const;

    const MoverInterval& interval;
    const BoxShape& box;
    Vec2 start; ///< Of its centre, at the time `from`.
    Vec2 velocity;
    double from = 0;
    double to = 0;
};

} // namespace carom
