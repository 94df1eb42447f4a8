#pragma once

// The test of one flying circle against one wall that slides and turns.

#include "collision/geometry/one_way.h"
#include "motion/movers/mover_tracks.h"

namespace carom {

/// Conservative advancement gives up after so many steps.
inline constexpr int mostLooks = 200;

/// The least time in which a gap can lose `room`, if it now grows by `leaving` a second, and that rate falls
/// by at most `swerve` a second.
double timeToClose(double room, double leaving, double swerve);
/// Of a point that flies straight from `start`, between the two times.
double farthestFromPivot(const MoverInterval& interval, Vec2 start, Vec2 velocity, double from, double to);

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
