#pragma once

#include "checks/platformer/model/slabs.h"

#include <functional>

namespace carom::platformer {

/// What the player can do between one foothold and the next. Speeds are in units a second.
struct Flight {
    double gravity = 0;
    double fallGravity = 0;
    double maxFall = Box::infinity;
    double speed = 0;       ///< Aside, with all that has been added to it.
    double height = 0;      ///< Of its first rise.
    double lateSeconds = 0; ///< For which that may be put off.
    double sinking = 0;     ///< The speed at which its floor may go down.
    double lead = 0;        ///< How much farther it gets than its speed takes it.
    int airJumps = 0;
    double airJumpHeight = 0;
    double dash = 0;
    double dashSpeed = 0;
};

/// Bounds flights by their envelopes. The player may steer at once and at any time, and may end a rise
/// anywhere. Each rise or fall is one pass over the slabs, which follows the fronts of what it can reach.
class Flier {
public:
    using Visit = std::function<void(const Strip&)>;

    /// `lanes` is by slab. `visit` is told of each strip that a flight can get to. All must outlive it.
    Flier(const Slabs& slabs, const std::vector<Intervals>& lanes, double slip, const Visit& visit)
        : slabs_(slabs), lanes_(lanes), slip_(slip), visit_(visit) {}

    void fly(const Strips& sources, const Flight& flight);
    /// Where a flight has first fallen out of the last slab.
    std::optional<double> escape() const { return escape_; }

private:
    /// How the edges of a front spread while it goes up or down.
    struct Law {
        int way = 1; ///< 1 is down.
        double speed = 0;
        double gravity = 1;
        double maxFall = Box::infinity;
        double lead = 0;              ///< That they have from the start.
        double width = Box::infinity; ///< The most that they spread.
        double depth = Box::infinity; ///< After which the front ends.

        /// The seconds since rest of a fall that is `age` old, and goes on for `distance`.
        double ageAfter(double age, double distance) const;
    };
    /// A stretch of one level that the flight can cross. The younger an edge is, the faster it spreads.
    struct Front {
        Interval x;
        Interval lane;
        Interval limits;
        double y = 0;
        double end = 0;
        double leftAge = 0;
        double rightAge = 0;
        double leastAge = 0; ///< That of an edge which begins anew at a wall.
    };

    Strips sweep(Strips sources, const Law& law);
    void cross(const Front& front, int slab, bool isSource, const Law& law, Strips& reached);
    void joinFronts(double speed);

    const Slabs& slabs_;
    const std::vector<Intervals>& lanes_;
    double slip_;
    const Visit& visit_;
    std::vector<Front> fronts_;
    std::vector<Front> next_;
    std::optional<double> escape_;
};

} // namespace carom::platformer
