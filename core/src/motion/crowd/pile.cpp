// The part of Pile that solves its links, by sequential impulses: each link in turn is satisfied, again and
// again. The number of passes is fixed, so that one pile changes nothing in another.

#include "motion/crowd/pile.h"

namespace carom {
namespace {

constexpr int weightPasses = 5;
constexpr int partingPasses = 4;
/// A share of the smaller radius. Under gravity, an overlap up to this is left alone, so that a pile keeps
/// still.
constexpr double slack = 0.01;
/// The share of a weight that the ball right under it does not feel. So the load stops growing some layers
/// down, as in a silo, and a deep pile is as firm as a shallow one after the same number of passes.
constexpr double weightRelief = 0.6;
/// A share of gravity that brakes the slow balls of a pile. Without it a pile would creep on a slippery
/// floor.
constexpr double rollingResistance = 0.1;

} // namespace

void Pile::solve(std::span<MovingBody> balls, const Setup& setup, Loads& loads) {
    assert(!balls.empty() && setup.clearings.size() >= balls.size());
    const Physics& physics = setup.physics;
    flags_.assign(balls.size(), 0);
    if (std::ranges::any_of(balls, &MovingBody::asleep))
        wake(balls, setup, loads);
    sortNodes(balls, physics);
    findPairs(physics);
    dropBlows(balls, physics);
    linkWalls(balls, setup);
    weighLinks(balls, physics, loads);
    if (physics.gravity != Vec2{}) {
        shareWeights(balls, physics);
        stopCreep(physics);
    }
    partOverlaps(physics);
    keepLoads(balls, loads);
    sendOff(balls);
}

/// Sets each link's shares, and starts it warm: with its load of the last step.
void Pile::weighLinks(std::span<const MovingBody> balls, const Physics& physics, const Loads& loads) {
    std::vector<Index>& nextOfBall = indices_;
    nextOfBall.resize(loads.size());
    byBody_.assign(balls.back().body + 1, none);
    for (Index index = 0; index < loads.size(); ++index) {
        if (loads[index].ball < byBody_.size())
            nextOfBall[index] = std::exchange(byBody_[loads[index].ball], index);
    }
    const Vec2 up = -normalized(physics.gravity);
    for (Link& link : links_) {
        const MovingBody& upper = balls[nodes_[link.upper].ball];
        SolverCache::Impulse key{static_cast<Index>(upper.body), 0, link.wall};
        link.upperShare = 1;
        link.mass = upper.mass;
        if (link.wall == 0) {
            const MovingBody& lower = balls[nodes_[link.lower].ball];
            const double felt = 1 - weightRelief * dot(link.normal, up);
            link.upperShare = upper.asleep   ? 0
                              : lower.asleep ? 1
                                             : lower.mass / (lower.mass + felt * upper.mass);
            link.mass = upper.asleep ? lower.mass : upper.mass * link.upperShare;
            std::tie(key.ball, key.other) = std::minmax(upper.body, lower.body);
        }
        for (Index index = byBody_[key.ball]; index != none; index = nextOfBall[index]) {
            if (const SolverCache::Impulse& load = loads[index];
                load.other == key.other && load.wall == key.wall) {
                const double lightness = 1 / link.mass;
                link.pressing = load.impulse * lightness;
                link.rubbing = load.friction * lightness;
                break;
            }
        }
        link.least = -std::max(link.gap, 0.0) * stepsPerSecond;
    }
}

void Pile::shareWeights(std::span<const MovingBody> balls, const Physics& physics) {
    for (Index index = 0; index < nodes_.size(); ++index) {
        const MovingBody& ball = balls[nodes_[index].ball];
        const Physics& own = ball.physics ? *ball.physics : physics;
        Vec2 velocity = ball.asleep ? Vec2{} : ball.velocity + own.gravity * stepSeconds;
        if (own.drag != 0)
            velocity = velocity - normalized(velocity) * std::min(length(velocity), own.drag * stepSeconds);
        velocities_[index] = velocity;
    }
    for (const Link& link : links_)
        link.push(velocities_, link.normal * link.pressing + leftOf(link.normal) * link.rubbing);
    bool changed = true;
    for (int pass = 0; pass < weightPasses && changed; ++pass) {
        changed = false;
        for (Link& link : links_) {
            const Vec2 relative = velocities_[link.upper] - velocities_[link.lower];
            const Vec2 along = leftOf(link.normal);
            const double pressing = std::max(link.pressing + link.least - dot(relative, link.normal), 0.0);
            const double most = link.friction * pressing;
            const double rubbing = std::min(std::max(link.rubbing - dot(relative, along), -most), most);
            const Vec2 change = link.normal * (pressing - link.pressing) + along * (rubbing - link.rubbing);
            link.push(velocities_, change);
            changed = changed || change != Vec2{};
            link.pressing = pressing;
            link.rubbing = rubbing;
        }
    }
    for (const Link& link : links_) {
        if (link.wall == 0) {
            nodes_[link.upper].presses |= link.pressing > 0;
            nodes_[link.lower].presses |= link.pressing > 0;
        }
    }
}

void Pile::stopCreep(const Physics& physics) {
    const double brake = rollingResistance * length(physics.gravity) * stepSeconds;
    const double leaning = leaningSpeed(physics);
    for (Index index = 0; index < nodes_.size(); ++index) {
        if (const double speed = length(velocities_[index]); nodes_[index].presses && speed < leaning)
            velocities_[index] = speed > brake ? velocities_[index] * (1 - brake / speed) : Vec2{};
    }
}

void Pile::partOverlaps(const Physics& physics) {
    const bool falls = physics.gravity != Vec2{};
    for (Link& link : links_) {
        const double allowed = falls && link.wall == 0
                                   ? slack * std::min(nodes_[link.upper].radius, nodes_[link.lower].radius)
                                   : 0;
        const double leaving =
            falls ? dot(velocities_[link.upper] - velocities_[link.lower], link.normal) : 0;
        link.least = (-link.gap - allowed) * stepsPerSecond - leaving;
    }
    corrections_.assign(velocities_.size(), {});
    bool changed = true;
    for (int pass = 0; pass < partingPasses && changed; ++pass) {
        changed = false;
        for (Link& link : links_) {
            const Vec2 relative = corrections_[link.upper] - corrections_[link.lower];
            const double parting = std::max(link.parting + link.least - dot(relative, link.normal), 0.0);
            if (parting != link.parting) {
                link.push(corrections_, link.normal * (parting - link.parting));
                link.parting = parting;
                changed = true;
            }
        }
    }
}

/// Those among sleepers stay as they are.
void Pile::keepLoads(std::span<const MovingBody> balls, Loads& loads) {
    flags_.assign(balls.back().body + 1, 0);
    for (const MovingBody& ball : balls)
        flags_[ball.body] = ball.asleep ? 1 : 0;
    const auto sleeps = [this](Index body) { return body < flags_.size() && flags_[body] != 0; };
    std::erase_if(loads, [&](const SolverCache::Impulse& load) {
        return !sleeps(load.ball) || (load.wall == 0 && !sleeps(load.other));
    });
    for (const Link& link : links_) {
        if (link.pressing == 0)
            continue;
        const auto upper = static_cast<Index>(balls[nodes_[link.upper].ball].body);
        const auto lower = link.wall == 0 ? static_cast<Index>(balls[nodes_[link.lower].ball].body) : none;
        loads.push_back({std::min(upper, lower), link.wall == 0 ? std::max(upper, lower) : 0, link.wall,
                         link.pressing * link.mass, link.rubbing * link.mass});
    }
}

/// Gives the balls their velocities, and marks those that surely keep apart with them.
void Pile::sendOff(std::span<MovingBody> balls) {
    const auto travelOf = [this](Index slot) {
        return (velocities_[slot] + corrections_[slot]) * stepSeconds;
    };
    for (const Link& link : links_) {
        if (Node& upper = nodes_[link.upper]; link.wall == 0) {
            Node& lower = nodes_[link.lower];
            const double gap = link.gap + dot(travelOf(link.upper) - travelOf(link.lower), link.normal);
            (upper.asleep ? lower : upper).mayCollide |=
                gap < -pileSoftness * std::min(upper.radius, lower.radius);
        }
    }
    for (Index index = 0; index < nodes_.size(); ++index) {
        const Node& node = nodes_[index];
        MovingBody& ball = balls[node.ball];
        ball.correction = corrections_[index];
        if (node.presses && !node.asleep) {
            const Vec2 travel = travelOf(index);
            ball.velocity = velocities_[index];
            ball.straight = true;
            ball.keepsApart = !node.mayCollide && dot(travel, travel) <= node.reach * node.reach;
        }
    }
}

} // namespace carom
