#pragma once

// The test of one flying circle against one wall that slides and turns.

#include "collision/geometry/one_way.h"
#include "motion/movers/mover_tracks.h"

namespace carom {

/// A circle that flies straight, as seen by someone who rides a mover through one interval. To them the walls
/// stand where they were drawn, and the path is bent by the turn.
class RelativePath {
public:
    /// Its centre is at `start` at the time `from`.
    RelativePath(const MoverInterval& interval, Vec2 start, Vec2 velocity, double radius, double from,
                 double to);

    /// Holds all of the path.
    Sweep cover() const;
    /// When the circle first touches the wall in a way that blocks it, or infinity. On a path that keeps
    /// grazing the wall, it may be an earlier time at which the circle is still clear.
    double timeOfTouch(const Solid& wall, const Joints& joints) const;

private:
    struct Moment {
        Vec2 centre;
        Vec2 velocity;
    };
    Moment at(double time) const;
    double timeToClose(double room, double leaving) const;

    MoverInterval interval_;
    Vec2 start_;
    Vec2 velocity_;
    double radius_;
    double from_;
    double to_;
    double farthest_; ///< From the pivot.
    double swerve_;
    Moment first_;
};

} // namespace carom
