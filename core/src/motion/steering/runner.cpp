#include "motion/steering/runner.h"

namespace carom {
namespace {

/// A face before a corner, and then the flatter one.
bool isBetterFloor(const Touch& a, const Touch& b, Vec2 down) {
    return std::pair(a.atEnd, dot(a.normal, down)) < std::pair(b.atEnd, dot(b.normal, down));
}

} // namespace

Runner::Runner(const Scenery& scenery, Vec2 gravity, const Character& character)
    : character_(character), gravity_(gravity), down_(downOf(gravity)), across_(acrossOf(gravity)),
      leastUpward_(
          std::max(directionOf(character.maxSlope).x - tolerance::sameDirection, tolerance::roughlyParallel)),
      run_(dot(character.velocity, across_)), all_(scenery),
      passes_([this](const Solid& wall) { return passes(wall); }), scenery_(scenery.without(passes_)) {
    character_.radius = bodyRadius(character.radius);
    if (!isComputable({character.position, character.velocity, character.radius}))
        return;
    stopAt(character.position, 0);
    floor_ = floorAt(character.position, 0, dot(character.velocity, down_));
}

void Runner::leap(Vec2 velocity) {
    character_.velocity = velocity;
    run_ = dot(velocity, across_);
    floor_.reset();
}

Traveller Runner::traveller() const {
    return {.chord = {character_.position, character_.velocity, character_.radius},
            .velocity = character_.velocity,
            .body = playerBody,
            .rank = 1,
            .kind = Traveller::Kind::Runner};
}

/// A ledge may be drawn in pieces. Half way through one, it must not catch on the end of the next.
bool Runner::passes(const Solid& wall) const {
    if (!wall.oneWay)
        return false;
    if (character_.drops && -dot(normalized(wall.front()), down_) >= leastUpward_)
        return true;
    const Contact contact = contactWith(wall, centre_);
    return contact.atEnd && std::ranges::any_of(passing_, [&](const Segment& other) {
               return std::min(distance(other.from, contact.point), distance(other.to, contact.point)) <=
                      tolerance::skin;
           });
}

void Runner::stopAt(Vec2 centre, double time) {
    centre_ = centre;
    near_.clear();
    all_.appendTouches(centre, character_.radius, 0, time, near_, true);
    passing_.clear();
    for (const Touch& touch : near_) {
        if (touch.shape.oneWay && touch.gap < -storageMargin(centre, character_.radius))
            passing_.push_back(touch.shape.segment);
    }
}

/// Not while it jumps up past the floor, or away from it.
bool Runner::canStandOn(const Touch& touch, double fall) const {
    return isFloor(touch) && fall >= std::min(0.0, dot(touch.velocity, down_));
}

std::optional<Touch> Runner::floorAt(Vec2 centre, double time, double fall) const {
    near_.clear();
    scenery_.appendTouches(centre, character_.radius, storageMargin(centre, character_.radius), time, near_);
    std::optional<Touch> best;
    for (const Touch& touch : near_) {
        if (canStandOn(touch, fall) && (!best || isBetterFloor(touch, *best, down_)))
            best = touch;
    }
    if (best || fall < 0)
        return best;
    // Wedged between two steep slopes it stands too, or it could never jump out.
    const auto slopeOn = [&](double side) {
        return std::ranges::find_if(near_, [&](const Touch& touch) {
            return dot(touch.normal, across_) * side > 0 &&
                   dot(touch.normal, down_) < tolerance::sameDirection;
        });
    };
    const auto left = slopeOn(1);
    const auto right = slopeOn(-1);
    if (left == near_.end() || right == near_.end() ||
        dot(left->normal + right->normal, down_) > -tolerance::roughlyParallel)
        return std::nullopt;
    best = *left;
    best->normal = -down_;
    return best;
}

std::optional<Heading> Runner::steer(const Traveller& body, const Touches& touches) {
    const double fall = fallOf(body);
    const auto stands = [&](const Touch& touch) { return canStandOn(touch, fall); };
    return floor_ || std::ranges::any_of(touches.all(), stands) ? walk(body, touches) : fly(body, touches);
}

std::optional<Heading> Runner::walk(const Traveller& body, const Touches& touches) {
    const auto runAlong = [&](const Touch& floor) {
        const Vec2 along = leftOf(floor.normal);
        return along * (dot(along, across_) < 0 ? -run_ : run_);
    };
    const auto isOpen = [&](const Touch& floor) {
        return std::ranges::all_of(touches.all(), [&](const Touch& touch) {
            return touches.admits(touch, floor.velocity + runAlong(floor));
        });
    };
    const Touch* best = nullptr;
    for (const Touch& touch : touches.all()) {
        if (isFloor(touch) &&
            (!best || (isOpen(touch) == isOpen(*best) ? isBetterFloor(touch, *best, down_) : isOpen(touch))))
            best = &touch;
    }
    if (best)
        floor_ = *best;
    if (!floor_)
        return std::nullopt;
    // Sliding along what blocks it would take it up a wall.
    blocked_ = !isOpen(*floor_);

    const double time = body.chord.from;
    double seconds = stepSeconds - time;
    carry_ = {};
    if (floor_->mover != noMover) {
        // It aims at where the mover takes this very spot, and so keeps its place on a turning one.
        const Stroke stroke = scenery_.tracks().strokeAt(floor_->mover, time);
        seconds = std::min({seconds, stroke.to - time, mostTurnInALeg / std::abs(stroke.spin())});
        const Vec2 spot = stroke.placementAt(time).inverse()(body.chord.start);
        carry_ = stroke.spin() == 0 || seconds <= 0
                     ? stroke.drift()
                     : (stroke.placementAt(time + seconds)(spot) - body.chord.start) / seconds;
    }
    const std::optional<Vec2> travel =
        touches.allowedTravel(carry_ + (blocked_ ? Vec2{} : runAlong(*floor_)));
    if (!travel)
        return std::nullopt;
    return Heading{{}, *travel, {}, std::min(seconds, touches.steadyFor(*travel))};
}

std::optional<Heading> Runner::fly(const Traveller& body, const Touches& touches) {
    Vec2 run = across_ * run_;
    blocked_ = false;
    for (const Touch& touch : touches.all()) {
        if (isFloor(touch) || dot(run, touch.normal) >= 0)
            continue;
        blocked_ = true;
        // Running into a steep slope must not lift it.
        if (dot(touch.normal, down_) < 0)
            run = {};
    }
    const std::optional<Vec2> underCeilings = touches.allowed(down_ * fallOf(body));
    if (!underCeilings)
        return std::nullopt;
    const Vec2 fall = down_ * std::max(fallOf(body), dot(*underCeilings, down_));
    const double seconds = std::min(stepSeconds - body.chord.from, touches.steadyFor(run + fall));
    const std::optional<Vec2> travel = touches.allowedTravel(run + fall + gravity_ * (seconds / 2));
    if (!travel)
        return std::nullopt;
    return Heading{fall, *travel, gravity_, seconds};
}

std::optional<Sweep> Runner::dropFrom(const Traveller& body) {
    const Vec2 centre = body.chord.start;
    stopAt(centre, stepSeconds);
    if (!floor_)
        floor_ = floorAt(centre, stepSeconds, fallOf(body));
    if (!floor_)
        return std::nullopt;
    constexpr double steepestFollowed = 4; // Rise over run.
    const double slope =
        std::min(std::sqrt(1 - leastUpward_ * leastUpward_) / leastUpward_, steepestFollowed);
    const double reach = (std::abs(run_) * (1 + slope) + length(carry_)) * stepSeconds +
                         character_.radius / 100 + 4 * tolerance::storage;
    // Standing, it goes back the way in which a turning floor has lifted it, or it would creep.
    return Sweep{centre, (run_ == 0 ? -floor_->normal : down_) * reach, character_.radius};
}

Stride Runner::finish(const Traveller& body, Vec2 centre, const std::optional<Touch>& found) {
    double fall = fallOf(body);
    if (floor_) {
        centre_ = centre;
        floor_ = floorAt(centre, stepSeconds, 0);
        floor_ = floor_ ? floor_ : found;
        fall = floor_ ? 0 : dot(carry_, down_);
    }
    return {.position = centre,
            .velocity = across_ * (blocked_ ? 0 : run_) + down_ * fall,
            .floor = floor_ ? std::optional(floor_->hitAt(stepSeconds)) : std::nullopt,
            .carry = floor_ ? floor_->velocity : carry_};
}

} // namespace carom
