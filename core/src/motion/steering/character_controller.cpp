// The part of CharacterController that plans the character's legs.

#include "motion/steering/character_controller.h"

namespace carom {

CharacterController::Bearings::Bearings(Vec2 pull, double steepest)
    : gravity(pull), maxSlope(steepest), down(normalized(pull) == Vec2{} ? Vec2{0, 1} : normalized(pull)),
      across(leftOf(down) * (pull.y < 0 ? -1 : 1)),
      leastUpward(std::max(directionOf(steepest).x - tolerance::sameDirection, tolerance::roughlyParallel)),
      floorSlope(std::min(std::sqrt(1 - leastUpward * leastUpward) / leastUpward, 4.0)) {}

CharacterController::CharacterController(const Colliders& colliders, Vec2 gravity, const Character& character,
                                         Memory& memory, BodyIndex index)
    : memory_(memory), bearings_(memory.bearingsFor(gravity, character.maxSlope)), index_(index),
      box_(character.box ? BoxShape::of(*character.box) : BoxShape::ofCircle(character.radius)), shape_(box_),
      start_(character.position), velocity_(character.velocity), gravity_(gravity),
      run_(dot(character.velocity, across())),
      step_(character.step > 0 ? std::min(character.step, tolerance::largest) : 0), drops_(character.drops),
      passes_([this](const Solid& wall) { return passes(wall); }),
      all_(colliders.without(nullptr, &memory.walls)),
      colliders_(colliders.without(&passes_, &memory.walls)) {
    if (!isComputable(sweepOf(start_, {})))
        return;
    // Most steps stay in this.
    const Box area = shape_.boundsIn({start_, start_}, shape_.radius);
    memory.walls.follow(colliders.still(), area);
    const bool isStill = !colliders.hasMovers() || !colliders.hasMoversNear(area);
    if (isStill) {
        all_.noteNoMoversIn(area);
        colliders_.noteNoMoversIn(area);
    }
    if (!isComputable(sweepOf(start_, velocity_)))
        return;
    // Among still walls, what it saw at the end of the last step holds.
    if (isStill && memory.lookedAt == std::tuple(start_, box_, colliders.still().grid.revision()) &&
        std::ranges::all_of(memory.near, &BodyContact::isStillWall)) {
        centre_ = start_;
        time_ = 0;
    }
    stopAt(start_, 0);
    findFloor(dot(velocity_, down()));
}

void CharacterController::runAt(double speed) {
    velocity_ = velocity_ + across() * (speed - run_);
    run_ = speed;
}

void CharacterController::leap(Vec2 velocity) {
    velocity_ = velocity;
    run_ = dot(velocity, across());
    floor_.reset();
}

bool CharacterController::pull(Vec2 force) {
    gravity_ = gravity_ + down() * dot(force, down());
    // A hair of speed, so that it does not land again at once.
    if (floor_ && dot(gravity_, down()) < 0)
        leap(across() * run_ + floor_->velocity - down() * tolerance::storage);
    return !floor_;
}

void CharacterController::limitFall(double fastest) {
    if (floor_)
        return;
    const double room = fastest - dot(velocity_, down());
    if (room < 0)
        velocity_ = velocity_ + down() * room;
    if (dot(gravity_, down()) * stepSeconds > room)
        gravity_ = down() * (std::max(room, 0.0) * stepsPerSecond);
}

void CharacterController::glide() {
    gravity_ = {};
    glides_ = true;
}

MovingBody CharacterController::body() {
    return {.chord = {.start = start_, .velocity = velocity_, .radius = shape_.radius, .box = shape_.box},
            .velocity = velocity_,
            .controller = this,
            .body = index_,
            .rank = 1,
            .kind = MovingBody::Kind::Character};
}

std::optional<LegPlan> CharacterController::steer(const MovingBody& body, const Manifold& manifold) {
    const double fall = fallOf(body.velocity);
    const auto stands = [&](const BodyContact& contact) { return canStandOn(contact, fall); };
    return floor_ || std::ranges::any_of(manifold.all(), stands) ? walk(body, manifold) : fly(body, manifold);
}

Vec2 CharacterController::runAlong(const BodyContact& floor) const {
    const Vec2 along = leftOf(floor.normal);
    return along * (dot(along, across()) < 0 ? -run_ : run_);
}

void CharacterController::setBlocked(bool isBlocked, double time) {
    blockedAt_ = blocked_ ? blockedAt_ : time;
    blocked_ = isBlocked;
}

std::optional<LegPlan> CharacterController::walk(const MovingBody& body, const Manifold& manifold) {
    const auto isOpen = [&](const BodyContact& floor) {
        return std::ranges::all_of(manifold.all(), [&](const BodyContact& contact) {
            return manifold.admits(contact, floor.velocity + runAlong(floor));
        });
    };
    const BodyContact* best = nullptr;
    for (const BodyContact& contact : manifold.all()) {
        if (isFloor(contact) &&
            (!best || (isOpen(contact) == isOpen(*best) ? isBetterFloor(contact, *best) : isOpen(contact))))
            best = &contact;
    }
    if (best)
        floor_ = *best;
    if (!floor_)
        return std::nullopt;
    // With a corner right at the end of a slope or a floor, a box may go on level.
    if (std::ranges::any_of(manifold.all(), &BodyContact::atCorner) && !isOpen(*floor_)) {
        BodyContact level = *floor_;
        level.normal = -down();
        floor_ = isOpen(level) ? level : *floor_;
    }
    const double time = body.chord.from;
    // Sliding along what blocks it would take it up a wall.
    setBlocked(!isOpen(*floor_), time);

    double seconds = stepSeconds - time;
    carry_ = {};
    if (floor_->mover != noMover) {
        // It aims at where the mover takes this very spot, and so keeps its place on a turning one.
        const MoverInterval interval = colliders_.tracks().intervalAt(floor_->mover, time);
        seconds = std::min({seconds, interval.to - time, mostTurnInALeg / std::abs(interval.spin())});
        const Vec2 here = body.chord.start + floor_->arm;
        const Vec2 spot = interval.placementAt(time).inverse()(here);
        carry_ = interval.spin() == 0 || seconds <= 0
                     ? interval.drift()
                     : (interval.placementAt(time + seconds)(spot) - here) / seconds;
    }
    const std::optional<Vec2> travel =
        manifold.allowedTravel(carry_ + (blocked_ ? Vec2{} : runAlong(*floor_)));
    if (!travel)
        return std::nullopt;
    return LegPlan{{}, *travel, {}, std::min(seconds, manifold.steadyFor(*travel))};
}

std::optional<LegPlan> CharacterController::fly(const MovingBody& body, const Manifold& manifold) {
    Vec2 run = across() * run_;
    bool isBlocked = false;
    for (const BodyContact& contact : manifold.all()) {
        if (dot(run, contact.normal) >= 0 || (isFloor(contact) && blocks(contact, down())) ||
            !blocks(contact, normalized(run)))
            continue;
        isBlocked = true;
        // Running into a steep slope must not lift it.
        if (dot(contact.normal, down()) < 0)
            run = {};
    }
    setBlocked(isBlocked, body.chord.from);
    const std::optional<Vec2> underCeilings = manifold.allowed(down() * fallOf(body.velocity));
    if (!underCeilings)
        return std::nullopt;
    const Vec2 fall = down() * std::max(fallOf(body.velocity), dot(*underCeilings, down()));
    const double seconds = std::min(stepSeconds - body.chord.from, manifold.steadyFor(run + fall));
    const std::optional<Vec2> travel = manifold.allowedTravel(run + fall + gravity_ * (seconds / 2));
    if (!travel)
        return std::nullopt;
    return LegPlan{fall, *travel, gravity_, seconds};
}

/// What `walk` or `fly` would give, where it is plain that nothing which it touches is in its way.
std::optional<LegPlan> CharacterController::planCoast() const {
    const Vec2 falling = down() * fallOf(velocity_);
    const Vec2 fall = down() * std::max(fallOf(velocity_), dot(falling, down()));
    const LegPlan plan =
        floor_ ? LegPlan{{}, Vec2{} + runAlong(*floor_), {}, stepSeconds}
               : LegPlan{fall, across() * run_ + fall + gravity_ * (stepSeconds / 2), gravity_, stepSeconds};
    for (const BodyContact& contact : memory_.near) {
        const auto leaves = [&contact](Vec2 velocity) { return dot(velocity, contact.normal) > 1; };
        const bool isPlain = floor_ ? contact.normal == floor_->normal
                                    : leaves(falling) && leaves(velocity_) && leaves(plan.travel);
        if (counts(contact) && !(isPlain && isFloor(contact) && contact.gap > -tolerance::touch))
            return std::nullopt;
    }
    return plan;
}

bool CharacterController::coast(std::vector<PathSegment>* paths) {
    // Units a second. At far more, rounding could tilt a run into its floor.
    constexpr double fastest = 1e5;
    if (time_ != 0 || !(std::abs(velocity_.x) + std::abs(velocity_.y) < fastest))
        return false;
    const std::optional<LegPlan> plan = planCoast();
    if (!plan)
        return false;
    const Chord chord{.start = start_, .velocity = plan->travel, .radius = shape_.radius, .box = shape_.box};
    const Vec2 end = chord.at(stepSeconds);
    const double margin = dropReach() + storageMargin(end, shape_.radius);
    if (!colliders_.isClear(chord, margin))
        return false;
    if (paths)
        paths->push_back({index_, {start_, end}, 0, stepSeconds});
    land(end,
         plan->acceleration == Vec2{} ? plan->velocity : plan->velocity + plan->acceleration * stepSeconds,
         false, nullptr, paths);
    return true;
}

} // namespace carom
