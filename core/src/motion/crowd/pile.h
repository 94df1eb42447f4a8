#pragma once

#include "base/disjoint_sets.h"
#include "motion/crowd/body_grid.h"
#include "motion/moving_body.h"

namespace carom {

/// Balls that lie on each other would meet without end. So before a step their weights are shared out among
/// them all at once, and they go through the step with velocities that keep them apart.
class Pile {
public:
    using Loads = std::vector<SolverCache::Impulse>;
    struct Setup {
        const Physics& physics;
        const Colliders& colliders;
        std::span<const Box> clearings; ///< As in MotionSolver::Setup, one for each ball.
    };

    /// Wakes the sleepers that a moving ball comes near, and sets the velocities and corrections of the balls
    /// that press on another. It starts from the last step's `loads`, and replaces them.
    void solve(std::span<MovingBody> balls, const Setup& setup, Loads& loads);
    /// Visits the places in `balls` of each two that lean on each other, or nearly.
    template <typename Visit>
    void forEachPair(Visit visit) const {
        for (const Link& link : links_) {
            if (link.wall == 0)
                visit(nodes_[link.upper].ball, nodes_[link.lower].ball);
        }
    }

private:
    using Index = std::uint32_t;
    static constexpr Index none = std::numeric_limits<Index>::max();

    /// An awake ball, or a sleeper beside one. They are kept from the lowest up, an order that neither ids
    /// nor the order of the balls change.
    struct Node {
        Vec2 place;
        double radius = 0;
        double reach = 0; ///< How far it is expected to go in this step, at most.
        Index ball = 0;
        bool asleep = false;     ///< It then stands as firm as a wall.
        bool isCovered = false;  ///< Another lies on it, or is coming down on it.
        bool presses = false;    ///< On another ball.
        bool mayCollide = false; ///< With a lower ball, whatever its links do.
    };
    /// A speculative contact: two balls, or a ball and a wall, that may touch within the step.
    struct Link {
        Index upper = 0;
        Index lower = 0; ///< A node or, for a wall, a slot of its own after the nodes.
        Vec2 normal;     ///< Towards the upper.
        double gap = 0;
        double friction = 0;
        WallId wall = 0;
        double mass = 0; ///< The impulse that changes their relative speed by 1.
        // What follows is in relative speeds.
        double upperShare = 0; ///< How much of a change the upper one takes. The lower takes the rest.
        double least = 0;      ///< At which they must draw apart.
        double pressing = 0;   ///< The change that the link has made along the normal.
        double rubbing = 0;    ///< The same, along the contact.
        double parting = 0;    ///< The change that only moves them, and gives no speed.

        void push(std::vector<Vec2>& velocities, Vec2 change) const {
            const Vec2 share = change * upperShare;
            velocities[upper] = velocities[upper] + share;
            velocities[lower] = velocities[lower] + (share - change);
        }
    };

    // Finding what may touch what, in pile_links.cpp.
    void wake(std::span<MovingBody> balls, const Setup& setup, const Loads& loads);
    void sortNodes(std::span<const MovingBody> balls, const Physics& physics);
    void findPairs(const Physics& physics);
    void dropBlows(std::span<const MovingBody> balls, const Physics& physics);
    void linkWalls(std::span<const MovingBody> balls, const Setup& setup);

    // Solving the links, in pile.cpp.
    void weighLinks(std::span<const MovingBody> balls, const Physics& physics, const Loads& loads);
    void shareWeights(std::span<const MovingBody> balls, const Physics& physics);
    void stopCreep(const Physics& physics);
    void partOverlaps(const Physics& physics);
    void keepLoads(std::span<const MovingBody> balls, Loads& loads);
    void sendOff(std::span<MovingBody> balls);

    BodyGrid grid_;
    std::vector<Node> nodes_;
    std::vector<Link> links_;
    std::vector<Vec2> velocities_; ///< By slot.
    std::vector<Vec2> corrections_;

    // Scratch space.
    std::vector<std::uint8_t> flags_;
    std::vector<Index> byBody_; ///< For each ball of the level, its place in some list.
    std::vector<Index> indices_;
    std::vector<std::pair<double, Index>> order_;
    DisjointSets crowds_;
    std::vector<BodyContact> walls_;
};

} // namespace carom
