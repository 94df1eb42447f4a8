#pragma once

#include "motion/colliders.h"
#include "motion/crowd/body_grid.h"

namespace carom {

/// Turns the velocities that a crowd wants into ones that run into nobody. Whoever is nearer to its goal has
/// the right of way, and those in front of it step back, so that no doorway jams.
class Avoidance {
public:
    struct Walker {
        Vec2 position;
        double radius = 0;
        double speed = 0; ///< Its greatest.
        Vec2 velocity;
        double wayLeft = Box::infinity; ///< To its goal, if it has one.
    };

    std::vector<Walker> walkers;

    void settle(const Colliders& walls);

private:
    struct Neighbour {
        std::uint32_t walker = 0;
        Vec2 away; ///< Of unit length.
        double gap = 0;
    };

    void findNeighbours(std::uint32_t index);
    Vec2 givingWay(std::uint32_t index) const;
    /// Without closing more than its half of the gap to any neighbour, or to any that has settled.
    Vec2 keepingClear(Vec2 velocity, bool ofAll) const;

    BodyGrid grid_;
    std::vector<std::tuple<double, double, double, std::uint32_t>> order_; ///< By way left, then by place.
    std::vector<std::uint8_t> hasSettled_;
    std::vector<Vec2> urges_; ///< Where each that has settled would go, if the later ones let it.
    std::vector<Neighbour> neighbours_;
};

} // namespace carom
