#include "motion/steering/character_controller.h"

namespace carom {
namespace {

/// A face before a corner, and then the flatter one.
bool isBetterFloor(const BodyContact& a, const BodyContact& b, Vec2 down) {
    return std::pair(a.atEnd, dot(a.normal, down)) < std::pair(b.atEnd, dot(b.normal, down));
}

} // namespace

CharacterController::CharacterController(const Colliders& colliders, Vec2 gravity, const Character& character)
    : character_(character), gravity_(gravity), down_(downOf(gravity)), across_(acrossOf(gravity)),
      leastUpward_(
          std::max(directionOf(character.maxSlope).x - tolerance::sameDirection, tolerance::roughlyParallel)),
      run_(dot(character.velocity, across_)), all_(colliders),
      passes_([this](const Solid& wall) { return passes(wall); }),
      colliders_(colliders.without(&passes_, nullptr)) {
    character_.radius = bodyRadius(character.radius);
    if (!isComputable({character.position, character.velocity, character.radius}))
        return;
    stopAt(character.position, 0);
    floor_ = floorAt(character.position, 0, dot(character.velocity, down_));
}

void CharacterController::leap(Vec2 velocity) {
    character_.velocity = velocity;
    run_ = dot(velocity, across_);
    floor_.reset();
}

bool CharacterController::pull(Vec2 force) {
    gravity_ = gravity_ + down_ * dot(force, down_);
    // A hair of speed, so that it does not land again at once.
    if (floor_ && dot(gravity_, down_) < 0)
        leap(across_ * run_ + floor_->velocity - down_ * tolerance::storage);
    return !floor_;
}

MovingBody CharacterController::body() const {
    return {.chord = {character_.position, character_.velocity, character_.radius},
            .velocity = character_.velocity,
            .body = playerBody,
            .rank = 1,
            .kind = MovingBody::Kind::Character};
}

/// A ledge may be drawn in pieces. Half way through one, it must not catch on the end of the next.
bool CharacterController::passes(const Solid& wall) const {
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

void CharacterController::stopAt(Vec2 centre, double time) {
    centre_ = centre;
    near_.clear();
    all_.appendContacts(centre, character_.radius, 0, time, near_, true);
    passing_.clear();
    for (const BodyContact& contact : near_) {
        if (contact.shape.oneWay && contact.gap < -storageMargin(centre, character_.radius))
            passing_.push_back(contact.shape.segment);
    }
}

/// Not while it jumps up past the floor, or away from it.
bool CharacterController::canStandOn(const BodyContact& contact, double fall) const {
    return isFloor(contact) && fall >= std::min(0.0, dot(contact.velocity, down_));
}

std::optional<BodyContact> CharacterController::floorAt(Vec2 centre, double time, double fall) const {
    near_.clear();
    colliders_.appendContacts(centre, character_.radius, storageMargin(centre, character_.radius), time,
                              near_);
    std::optional<BodyContact> best;
    for (const BodyContact& contact : near_) {
        if (canStandOn(contact, fall) && (!best || isBetterFloor(contact, *best, down_)))
            best = contact;
    }
    if (best || fall < 0)
        return best;
    // Wedged between a steep slope and a wall it stands too, or it could never jump out.
    const auto mostUpwardOn = [&](double side) {
        const BodyContact* found = nullptr;
        for (const BodyContact& contact : near_) {
            if (dot(contact.normal, across_) * side > 0 &&
                (!found || dot(contact.normal - found->normal, down_) < 0))
                found = &contact;
        }
        return found;
    };
    const BodyContact* left = mostUpwardOn(1);
    const BodyContact* right = mostUpwardOn(-1);
    if (!left || !right || dot(left->normal + right->normal, down_) > -tolerance::roughlyParallel)
        return std::nullopt;
    best = *left;
    best->normal = -down_;
    return best;
}

std::optional<LegPlan> CharacterController::steer(const MovingBody& body, const Manifold& manifold) {
    const double fall = fallOf(body);
    const auto stands = [&](const BodyContact& contact) { return canStandOn(contact, fall); };
    return floor_ || std::ranges::any_of(manifold.all(), stands) ? walk(body, manifold) : fly(body, manifold);
}

std::optional<LegPlan> CharacterController::walk(const MovingBody& body, const Manifold& manifold) {
    const auto runAlong = [&](const BodyContact& floor) {
        const Vec2 along = leftOf(floor.normal);
        return along * (dot(along, across_) < 0 ? -run_ : run_);
    };
    const auto isOpen = [&](const BodyContact& floor) {
        return std::ranges::all_of(manifold.all(), [&](const BodyContact& contact) {
            return manifold.admits(contact, floor.velocity + runAlong(floor));
        });
    };
    const BodyContact* best = nullptr;
    for (const BodyContact& contact : manifold.all()) {
        if (isFloor(contact) &&
            (!best ||
             (isOpen(contact) == isOpen(*best) ? isBetterFloor(contact, *best, down_) : isOpen(contact))))
            best = &contact;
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
        const MoverInterval interval = colliders_.tracks().intervalAt(floor_->mover, time);
        seconds = std::min({seconds, interval.to - time, mostTurnInALeg / std::abs(interval.spin())});
        const Vec2 spot = interval.placementAt(time).inverse()(body.chord.start);
        carry_ = interval.spin() == 0 || seconds <= 0
                     ? interval.drift()
                     : (interval.placementAt(time + seconds)(spot) - body.chord.start) / seconds;
    }
    const std::optional<Vec2> travel =
        manifold.allowedTravel(carry_ + (blocked_ ? Vec2{} : runAlong(*floor_)));
    if (!travel)
        return std::nullopt;
    return LegPlan{{}, *travel, {}, std::min(seconds, manifold.steadyFor(*travel))};
}

std::optional<LegPlan> CharacterController::fly(const MovingBody& body, const Manifold& manifold) {
    Vec2 run = across_ * run_;
    blocked_ = false;
    for (const BodyContact& contact : manifold.all()) {
        if (isFloor(contact) || dot(run, contact.normal) >= 0)
            continue;
        blocked_ = true;
        // Running into a steep slope must not lift it.
        if (dot(contact.normal, down_) < 0)
            run = {};
    }
    const std::optional<Vec2> underCeilings = manifold.allowed(down_ * fallOf(body));
    if (!underCeilings)
        return std::nullopt;
    const Vec2 fall = down_ * std::max(fallOf(body), dot(*underCeilings, down_));
    const double seconds = std::min(stepSeconds - body.chord.from, manifold.steadyFor(run + fall));
    const std::optional<Vec2> travel = manifold.allowedTravel(run + fall + gravity_ * (seconds / 2));
    if (!travel)
        return std::nullopt;
    return LegPlan{fall, *travel, gravity_, seconds};
}

std::optional<Sweep> CharacterController::dropFrom(const MovingBody& body) {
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

Stride CharacterController::finish(const MovingBody& body, Vec2 centre,
                                   const std::optional<BodyContact>& found) {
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
