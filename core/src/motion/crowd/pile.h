#pragma once

#include "base/disjoint_sets.h"
#include "motion/crowd/body_grid.h"
#include "motion/moving_body.h"

namespace carom {

/// Balls that lie on each other would meet without end. So before a step their weights are shared out among
/// them all at once, and they go through the step with velocities that keep them apart.
class Pile {
public:
    /// Two balls, or a ball and a wall, that touch or nearly do.
    struct Link {
        SolverCache::Impulse load;
        Vec2 normal; ///< Towards `load.ball`.
        double gap = 0;
        Vec2 wallVelocity;
        double friction = 0;
        double ballShare = 0;  ///< Its speed for each unit of impulse.
        double otherShare = 0; ///< 0 for a wall.
        double correction = 0; ///< The impulse that only moves them, and gives no speed.
        std::uint64_t order = 0;

        bool wall() const { return load.wall != 0; }
    };

    /// Links the balls that are near each other, where one at least is awake, and wakes all that are linked
    /// to such a one now or by `loads`.
    void link(std::span<MovingBody> balls, const Physics& physics,
              const std::vector<SolverCache::Impulse>& loads);
    /// Sets the velocities and corrections of those that press on another, starting from the last step's
    /// `loads`, which it replaces.
    void solve(std::span<MovingBody> balls, const Physics& physics, const Colliders& colliders,
               std::vector<SolverCache::Impulse>& loads);
    /// The first ball of those that are linked with this one.
    std::uint32_t groupOf(std::uint32_t ball) { return groups_.lowestOf(ball); }
    /// After `solve`, whether it leans on another ball, or nearly.
    bool isLinked(std::uint32_t ball) const { return isLinked_[ball] != 0; }

private:
    void findPairs(std::span<const MovingBody> balls, const Physics& physics);
    void addPair(std::span<const MovingBody> balls, std::uint32_t first, std::uint32_t second);
    void linkWalls(std::span<const MovingBody> balls, const Physics& physics, const Colliders& colliders);
    void sortLinks(std::span<const MovingBody> balls);
    void shareWeights(std::span<Link> island, const Physics& physics);
    void partOverlaps(std::span<Link> island, std::span<const MovingBody> balls, const Physics& physics);

    BodyGrid grid_;
    std::vector<Link> links_;
    DisjointSets groups_;
    std::vector<std::uint8_t> isAwake_;  ///< By group.
    std::vector<std::uint8_t> isLinked_; ///< By ball.
    std::vector<std::tuple<std::uint32_t, double, double, std::uint32_t>> order_;
    std::vector<std::uint32_t> ranks_; ///< Each linked ball's place in `order_`.
    std::vector<Vec2> velocities_;
    std::vector<Vec2> corrections_;
    std::vector<BodyContact> walls_;
};

} // namespace carom
