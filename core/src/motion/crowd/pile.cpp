#include "motion/crowd/pile.h"

#include <numeric>

namespace carom {
namespace {

constexpr int mostPasses = 16;
/// A ball that overlaps more than this is linked with no more of them.
constexpr int mostLinks = 16;
/// A share of the smaller radius. Under gravity, an overlap up to this is left alone, so that a pile keeps
/// still.
constexpr double slack = 0.01;
/// Between balls that lean on each other. With none, a deep pile would flow and slip for minutes.
constexpr double pileFriction = 0.1;
/// The share of a weight that the ball right under it does not feel. So the load stops growing some layers
/// down, as in a silo, and a deep pile is as firm as a shallow one after the same number of passes.
constexpr double weightRelief = 0.4;

auto keyOf(const SolverCache::Impulse& load) {
    return std::tie(load.ball, load.wall, load.other);
}

/// How near a thing must be to be pressed on within the step.
double marginOf(const MovingBody& ball, const Physics& physics) {
    return std::min(1.5 * leaningSpeed(physics) * stepSeconds, ball.chord.radius / 2);
}

void push(std::vector<Vec2>& velocities, const Pile::Link& link, Vec2 impulse) {
    velocities[link.load.ball] = velocities[link.load.ball] + impulse * link.ballShare;
    velocities[link.load.other] = velocities[link.load.other] - impulse * link.otherShare;
}

/// Changes a link's impulse along `way`, within its bounds, so that its ball goes that way at `wanted`,
/// relative to the other ball if there is one. Returns how much that changed their speed.
double relax(std::vector<Vec2>& velocities, const Pile::Link& link, Vec2 way, double wanted,
             std::pair<double, double> bounds, double& impulse) {
    const Vec2 relative = velocities[link.load.ball] - (link.wall() ? Vec2{} : velocities[link.load.other]);
    const double lightness = link.ballShare + link.otherShare;
    assert(lightness > 0 && bounds.first <= bounds.second);
    const double before = impulse;
    impulse =
        std::min(std::max(impulse + (wanted - dot(relative, way)) / lightness, bounds.first), bounds.second);
    push(velocities, link, way * (impulse - before));
    return std::abs(impulse - before) * lightness;
}

} // namespace

void Pile::addPair(std::span<const MovingBody> balls, std::uint32_t first, std::uint32_t second) {
    const Chord& a = balls[first].chord;
    const Chord& b = balls[second].chord;
    links_.push_back({{first, second},
                      normalized(a.start - b.start),
                      distance(a.start, b.start) - (a.radius + b.radius),
                      {},
                      pileFriction});
}

void Pile::findPairs(std::span<const MovingBody> balls, const Physics& physics) {
    const auto isSound = [](const MovingBody& ball) {
        return isComputable({ball.chord.start, ball.velocity, ball.chord.radius});
    };
    double widths = 0;
    for (const MovingBody& ball : balls)
        widths += isSound(ball) ? 2 * (ball.chord.radius + marginOf(ball, physics)) : 0;
    grid_.reset(balls.size(), 1.02 * widths / static_cast<double>(balls.size()) + tolerance::storage);
    for (const bool asleep : {true, false}) {
        for (std::uint32_t index = 0; index < balls.size(); ++index) {
            const MovingBody& ball = balls[index];
            if (ball.asleep != asleep || !isSound(ball))
                continue;
            const double reach = ball.chord.radius + marginOf(ball, physics);
            int overlaps = 0;
            const auto consider = [&](BodyGrid::Listing listing) {
                const Chord& other = balls[listing.body].chord;
                const double gap =
                    distance(ball.chord.start, other.start) - (ball.chord.radius + other.radius);
                if (gap < std::min(marginOf(ball, physics), marginOf(balls[listing.body], physics)) -
                              tolerance::overlap)
                    addPair(balls, std::min(index, listing.body), std::max(index, listing.body));
                return gap < -ball.chord.radius / 4 && ++overlaps == mostLinks ? BodyGrid::Next::Stop
                                                                               : BodyGrid::Next::GoOn;
            };
            if (!asleep)
                grid_.forEachOver(grid_.areaOf(Box::around(ball.chord.start, reach)), consider);
            grid_.add(grid_.areaOf(Box::around(ball.chord.start, ball.chord.radius)), {index});
        }
    }
}

void Pile::link(std::span<MovingBody> balls, const Physics& physics,
                const std::vector<SolverCache::Impulse>& loads) {
    assert(std::ranges::is_sorted(loads, {}, keyOf));
    links_.clear();
    findPairs(balls, physics);
    groups_.reset(balls.size());
    for (const Link& link : links_)
        groups_.join(link.load.ball, link.load.other);
    for (const SolverCache::Impulse& load : loads) {
        if (load.wall == 0 && (balls[load.ball].asleep || balls[load.other].asleep))
            groups_.join(load.ball, load.other);
    }

    // Balls at one point part in a direction of their own, so that many spread out.
    for (Link& link : links_) {
        if (link.normal == Vec2{})
            link.normal =
                directionOf(137.5 * (link.load.ball + 2.0 * link.load.other - 3.0 * groupOf(link.load.ball)));
    }

    isAwake_.assign(balls.size(), 0);
    for (std::uint32_t index = 0; index < balls.size(); ++index)
        isAwake_[groupOf(index)] |= balls[index].asleep ? 0 : 1;
    // Sleepers were not compared with each other, but lie as they did.
    for (const SolverCache::Impulse& load : loads) {
        if (load.wall == 0 && balls[load.ball].asleep && balls[load.other].asleep &&
            isAwake_[groupOf(load.ball)] != 0)
            addPair(balls, load.ball, load.other);
    }
    for (std::uint32_t index = 0; index < balls.size(); ++index)
        balls[index].asleep = isAwake_[groupOf(index)] == 0;
}

void Pile::linkWalls(std::span<const MovingBody> balls, const Physics& physics, const Colliders& colliders) {
    for (std::uint32_t index = 0; index < balls.size(); ++index) {
        const MovingBody& ball = balls[index];
        walls_.clear();
        if (isLinked_[index] != 0)
            colliders.appendContacts(ball.chord.start, ball.chord.radius,
                                     marginOf(ball, physics) + tolerance::touch, 0, walls_);
        for (const BodyContact& wall : walls_) {
            const bool leans = -wall.leaving(ball.velocity) <= leaningSpeed(physics) || wall.mover != noMover;
            if (leans && wall.material.kick == 0)
                links_.push_back({{index, 0, wall.shape.id},
                                  wall.normal,
                                  std::max(wall.gap, 0.0),
                                  wall.velocity,
                                  wall.material.friction});
        }
    }
}

/// By island, and within one from the bottom of the screen up, which neither ids nor the order of the balls
/// change.
void Pile::sortLinks(std::span<const MovingBody> balls) {
    order_.clear();
    for (std::uint32_t index = 0; index < balls.size(); ++index) {
        if (const Vec2 place = balls[index].chord.start; isLinked_[index] != 0)
            order_.emplace_back(groupOf(index), -place.y, place.x, index);
    }
    std::ranges::sort(order_);
    ranks_.resize(balls.size());
    for (std::uint32_t rank = 0; rank < order_.size(); ++rank)
        ranks_[std::get<3>(order_[rank])] = rank;
    // A ball's walls come before its pairs, in the order in which they were found.
    for (std::size_t index = 0; index < links_.size(); ++index) {
        Link& link = links_[index];
        const auto [low, high] = std::minmax(ranks_[link.load.ball], ranks_[link.load.other]);
        link.order = link.wall() ? std::uint64_t{ranks_[link.load.ball]} << 33U | index
                                 : (std::uint64_t{low} * 2 + 1) << 32U | high;
    }
    std::ranges::sort(links_, {}, &Link::order);
    const auto isSame = [](const Link& a, const Link& b) { return a.order == b.order; };
    links_.erase(std::unique(links_.begin(), links_.end(), isSame), links_.end());
}

void Pile::solve(std::span<MovingBody> balls, const Physics& physics, const Colliders& colliders,
                 std::vector<SolverCache::Impulse>& loads) {
    // A real blow is left to the step, which gives it its own time and bounce.
    std::erase_if(links_, [&](const Link& link) {
        const double closing =
            dot(balls[link.load.other].velocity - balls[link.load.ball].velocity, link.normal);
        return closing > leaningSpeed(physics) && link.gap > -tolerance::overlap;
    });
    isLinked_.assign(balls.size(), 0);
    for (const Link& link : links_)
        isLinked_[link.load.ball] = isLinked_[link.load.other] = 1;
    linkWalls(balls, physics, colliders);
    sortLinks(balls);
    for (Link& link : links_) {
        const auto last = std::ranges::lower_bound(loads, keyOf(link.load), {}, keyOf);
        if (last != loads.end() && keyOf(*last) == keyOf(link.load))
            link.load = *last;
        const double relief = link.wall() ? 0 : weightRelief * dot(link.normal, normalized(physics.gravity));
        link.ballShare = (1 - std::max(relief, 0.0)) / balls[link.load.ball].mass;
        link.otherShare = link.wall() ? 0 : (1 - std::max(-relief, 0.0)) / balls[link.load.other].mass;
    }

    velocities_.resize(balls.size());
    for (std::size_t index = 0; index < balls.size() && physics.gravity != Vec2{}; ++index) {
        const Physics& own = balls[index].physics ? *balls[index].physics : physics;
        const Vec2 velocity = balls[index].velocity + own.gravity * stepSeconds;
        velocities_[index] =
            velocity - normalized(velocity) * std::min(length(velocity), own.drag * stepSeconds);
    }
    corrections_.assign(balls.size(), {});
    // Each island has passes of its own, so that one pile changes nothing in another.
    for (auto first = links_.begin(); first != links_.end();) {
        const std::uint32_t group = groupOf(first->load.ball);
        const auto last = std::find_if(first, links_.end(),
                                       [&](const Link& link) { return groupOf(link.load.ball) != group; });
        if (physics.gravity != Vec2{})
            shareWeights({first, last}, physics);
        partOverlaps({first, last}, balls, physics);
        first = last;
    }
    for (const Link& link : links_) {
        for (const std::uint32_t index : {link.load.ball, link.wall() ? link.load.ball : link.load.other}) {
            balls[index].correction = corrections_[index];
            if (!link.wall() && link.load.impulse > 0) {
                balls[index].velocity = velocities_[index];
                balls[index].straight = true;
            }
        }
    }

    std::erase_if(loads, [&](const SolverCache::Impulse& load) { return !balls[load.ball].asleep; });
    for (const Link& link : links_)
        loads.push_back(link.load);
    std::ranges::sort(loads, {}, keyOf);
}

// Sequential impulses: each link in turn is satisfied, again and again, until they agree.
void Pile::shareWeights(std::span<Link> island, const Physics& physics) {
    for (const Link& link : island)
        push(velocities_, link, link.normal * link.load.impulse + leftOf(link.normal) * link.load.friction);
    const double agreed = leaningSpeed(physics) * 1e-5;
    double unrest = Box::infinity;
    for (int pass = 0; pass < mostPasses && unrest > agreed; ++pass) {
        unrest = 0;
        for (Link& link : island) {
            const double least =
                dot(link.wallVelocity, link.normal) - std::max(link.gap, 0.0) * stepsPerSecond;
            unrest = std::max(
                unrest, relax(velocities_, link, link.normal, least, {0, Box::infinity}, link.load.impulse));
            const Vec2 along = leftOf(link.normal);
            const double most = link.friction * link.load.impulse;
            if (most > 0 || link.load.friction != 0)
                relax(velocities_, link, along, dot(link.wallVelocity, along), {-most, most},
                      link.load.friction);
        }
    }
}

void Pile::partOverlaps(std::span<Link> island, std::span<const MovingBody> balls, const Physics& physics) {
    const bool falls = physics.gravity != Vec2{};
    double unrest = Box::infinity;
    for (int pass = 0; pass < mostPasses / 3 && unrest > 0; ++pass) {
        unrest = 0;
        for (Link& link : island) {
            const double smaller =
                std::min(balls[link.load.ball].chord.radius, balls[link.load.other].chord.radius);
            const double depth = -link.gap - (falls && !link.wall() ? slack * smaller : 0);
            const double least = (falls && depth > 0 ? depth / 2 : depth) * stepsPerSecond;
            unrest = std::max(
                unrest, relax(corrections_, link, link.normal, least, {0, Box::infinity}, link.correction));
        }
    }
}

} // namespace carom
