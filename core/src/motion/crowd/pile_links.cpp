// The part of Pile that finds which balls and walls may touch within the step.

#include "motion/crowd/pile.h"

namespace carom {
namespace {

/// A ball that is buried in this many others is linked with no more of them.
constexpr int mostLinks = 16;
/// Between balls that lean on each other. With none, a deep pile would flow and slip for minutes.
constexpr double pileFriction = 0.05;
/// Blows die out in a crowd before they get through it, which is called inelastic collapse. A crowd is large
/// enough for that when its number, times the square of the share of speed that a blow loses, reaches this.
constexpr double collapsingCrowd = 16;

bool isSound(const MovingBody& ball) {
    return isComputable({ball.chord.start, ball.velocity, ball.chord.radius});
}

/// Its own way, and what gravity and its neighbours may add.
double reachOf(const MovingBody& ball, double leaning) {
    return leaning > 0 ? std::min((length(ball.velocity) + 0.75 * leaning) * stepSeconds, ball.chord.radius)
                       : 0;
}

} // namespace

/// A ball that is not calm wakes those near it and those that lay on it. One that is fast, or that a mover
/// pushes, wakes their neighbours too, and so its whole pile. Flags the sleepers that lie beside awake balls.
void Pile::wake(std::span<MovingBody> balls, const Setup& setup, const Loads& loads) {
    byBody_.assign(balls.back().body + 1, none);
    double widths = 0;
    for (Index index = 0; index < balls.size(); ++index) {
        byBody_[balls[index].body] = index;
        widths += isSound(balls[index]) ? 2 * balls[index].chord.radius : 0;
    }
    const auto ballOf = [&](Index body) {
        return body < byBody_.size() && byBody_[body] != none ? &balls[byBody_[body]] : nullptr;
    };
    for (const SolverCache::Impulse& load : loads) {
        MovingBody* ball = ballOf(load.ball);
        MovingBody* other = load.wall == 0 ? ballOf(load.other) : ball;
        if (ball && !(other && other->calm))
            ball->asleep = false;
        if (other && !(ball && ball->calm))
            other->asleep = false;
    }

    const double leaning = leaningSpeed(setup.physics);
    const auto extentOf = [leaning](const MovingBody& ball) {
        return ball.chord.radius + reachOf(ball, leaning);
    };
    const auto areaOf = [&](const MovingBody& ball) {
        return grid_.areaOf(Box::around(ball.chord.start, extentOf(ball)));
    };
    grid_.reset(balls.size(), 1.2 * widths / static_cast<double>(balls.size()) + tolerance::storage);
    for (Index index = 0; index < balls.size(); ++index) {
        if (balls[index].calm)
            grid_.add(areaOf(balls[index]), {index});
    }
    const auto forEachCalmNear = [&](const MovingBody& ball, auto visit) {
        const double extent = extentOf(ball) - tolerance::overlap;
        grid_.forEachOver(areaOf(ball), [&](BodyGrid::Listing listing) {
            MovingBody& other = balls[listing.body];
            if (distance(ball.chord.start, other.chord.start) < extent + extentOf(other))
                visit(other, listing.body);
            return BodyGrid::Next::GoOn;
        });
    };
    indices_.clear();
    for (Index index = 0; index < balls.size(); ++index) {
        const MovingBody& ball = balls[index];
        if (ball.calm || !isSound(ball))
            continue;
        if (length(ball.velocity) > leaning ||
            (setup.colliders.tracks().anyMoves() &&
             setup.colliders.disturbs(ball.chord.start, ball.chord.radius)))
            indices_.push_back(index);
        else
            forEachCalmNear(ball, [](MovingBody& other, Index /*index*/) { other.asleep = false; });
    }
    while (!indices_.empty()) {
        const MovingBody& ball = balls[indices_.back()];
        indices_.pop_back();
        forEachCalmNear(ball, [this](MovingBody& other, Index index) {
            other.asleep = false;
            if (std::exchange(flags_[index], 1) == 0)
                indices_.push_back(index);
        });
    }
    for (Index index = 0; index < balls.size(); ++index) {
        if (balls[index].calm && !balls[index].asleep && flags_[index] == 0)
            forEachCalmNear(balls[index], [this](const MovingBody& other, Index near) {
                flags_[near] |= other.asleep ? 1 : 0;
            });
    }
}

/// Of the awake balls and the flagged ones.
void Pile::sortNodes(std::span<const MovingBody> balls, const Physics& physics) {
    const Vec2 down = physics.gravity == Vec2{} ? Vec2{0, 1} : normalized(physics.gravity);
    order_.clear();
    for (Index index = 0; index < balls.size(); ++index) {
        if ((!balls[index].asleep || flags_[index] != 0) && isSound(balls[index]))
            order_.emplace_back(dot(balls[index].chord.start, down), index);
    }
    std::ranges::sort(order_, [&](const auto& a, const auto& b) {
        if (a.first != b.first)
            return a.first > b.first;
        const Vec2 first = balls[a.second].chord.start;
        const Vec2 second = balls[b.second].chord.start;
        return first != second ? PointOrder()(first, second) : a.second < b.second;
    });
    nodes_.clear();
    const double leaning = leaningSpeed(physics);
    for (const auto& [depth, index] : order_) {
        const MovingBody& ball = balls[index];
        nodes_.push_back({ball.chord.start, ball.chord.radius, reachOf(ball, leaning), index, ball.asleep});
    }
}

/// Fills `links_` in the order of the upper balls, and then of the lower.
void Pile::findPairs(const Physics& physics) {
    double widths = 0;
    for (const Node& node : nodes_)
        widths += 2 * (node.radius + node.reach);
    grid_.reset(nodes_.size(), 1.25 * widths / static_cast<double>(nodes_.size()) + tolerance::storage);
    const Vec2 up = -normalized(physics.gravity);
    links_.clear();
    for (Index upper = 0; upper < nodes_.size(); ++upper) {
        Node& node = nodes_[upper];
        const double extent = node.radius + node.reach;
        const BodyGrid::Area area = grid_.areaOf(Box::around(node.place, extent));
        int burials = 0;
        indices_.clear();
        grid_.forEachOver(area, [&](BodyGrid::Listing listing) {
            const Node& other = nodes_[listing.body];
            const Vec2 apart = node.place - other.place;
            const double near = extent + (other.radius + other.reach) - tolerance::overlap;
            const double buried = 0.75 * node.radius + other.radius;
            if (dot(apart, apart) < near * near && !(node.asleep && other.asleep))
                indices_.push_back(listing.body);
            node.mayCollide = dot(apart, apart) < buried * buried && ++burials == mostLinks;
            return node.mayCollide ? BodyGrid::Next::Stop : BodyGrid::Next::GoOn;
        });
        grid_.add(area, {upper});
        std::ranges::sort(indices_);
        for (Index last = none; const Index lower : indices_) {
            if (std::exchange(last, lower) == lower)
                continue;
            Node& other = nodes_[lower];
            const double apart = distance(node.place, other.place);
            // Balls at one point part in a direction of their own, so that many spread out.
            const Vec2 normal = apart > 0
                                    ? (node.place - other.place) * (1 / apart)
                                    : directionOf(137.5 * (lower + 2.0 * upper - 3.0 * indices_.front()));
            links_.push_back({upper, lower, normal, apart - (node.radius + other.radius), pileFriction});
            other.isCovered |= dot(normal, up) > 0.5;
        }
    }
}

/// A real blow is left to the step, which gives it its own time and bounce, unless it falls inside a crowd in
/// which it would die out.
void Pile::dropBlows(std::span<const MovingBody> balls, const Physics& physics) {
    const double leaning = leaningSpeed(physics);
    const auto isBlow = [&](const Link& link) {
        const Vec2 relative =
            balls[nodes_[link.upper].ball].velocity - balls[nodes_[link.lower].ball].velocity;
        return -dot(relative, link.normal) > leaning && link.gap > -tolerance::overlap;
    };
    if (std::ranges::none_of(links_, isBlow))
        return;
    crowds_.reset(nodes_.size());
    for (const Link& link : links_)
        crowds_.join(link.upper, link.lower);
    std::vector<Index>& sizes = indices_;
    sizes.assign(nodes_.size(), 0);
    for (Index node = 0; node < nodes_.size(); ++node)
        ++sizes[crowds_.lowestOf(node)];
    std::erase_if(links_, [&](const Link& link) {
        if (!isBlow(link))
            return false;
        Node& upper = nodes_[link.upper];
        const double loss = 1 - std::min(balls[upper.ball].bounce, balls[nodes_[link.lower].ball].bounce);
        const bool diesOut =
            upper.isCovered && sizes[crowds_.lowestOf(link.upper)] * loss * loss >= collapsingCrowd;
        upper.mayCollide |= !diesOut;
        return !diesOut;
    });
}

/// Links the walls that the linked balls lean on, and puts those links first.
void Pile::linkWalls(std::span<const MovingBody> balls, const Setup& setup) {
    flags_.assign(nodes_.size(), 0);
    for (const Link& link : links_)
        flags_[link.upper] = flags_[link.lower] = 1;
    const auto pairs = std::ssize(links_);
    const double leaning = leaningSpeed(setup.physics);
    velocities_.assign(nodes_.size(), {});
    for (Index index = 0; index < nodes_.size(); ++index) {
        const Node& node = nodes_[index];
        const double margin = std::min(node.reach + leaning * stepSeconds, node.radius) + tolerance::touch;
        if (flags_[index] == 0 || node.asleep ||
            setup.clearings[node.ball].holds(Box::around(node.place, node.radius + margin)))
            continue;
        walls_.clear();
        setup.colliders.appendContacts(node.place, node.radius, margin, 0, walls_);
        for (const BodyContact& wall : walls_) {
            const bool leans = -wall.leaving(balls[node.ball].velocity) <= leaning || wall.mover != noMover;
            if (!leans || wall.material.kick != 0)
                continue;
            links_.push_back({index, static_cast<Index>(velocities_.size()), wall.normal,
                              std::max(wall.gap, 0.0), wall.material.friction, wall.shape.id});
            velocities_.push_back(wall.velocity);
        }
    }
    std::rotate(links_.begin(), links_.begin() + pairs, links_.end());
}

} // namespace carom
