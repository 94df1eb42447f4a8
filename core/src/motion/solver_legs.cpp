// The part of MotionSolver that takes one body from stop to stop among the walls.

#include "collision/response/free_spot.h"
#include "collision/response/push_out.h"
#include "motion/solver.h"
#include "motion/steering/ball_steering.h"

namespace carom {
namespace {

/// Enough for a ball that crosses its room tens of thousands of times in one step.
constexpr std::uint32_t mostLegs = 100'000;
/// A body that goes next to nowhere in this many legs in a row is jammed. Under gravity that is everyday life
/// in a pile, and must cost little.
constexpr int mostStalls = 128;
constexpr int mostStallsInAPile = 24;

void beginChord(MovingBody& body, const LegPlan& plan) {
    assert(plan.seconds >= 0);
    Chord& chord = body.chord;
    body.velocity = plan.velocity;
    body.acceleration = plan.acceleration;
    chord.velocity = plan.travel;
    chord.to = plan.seconds < stepSeconds - chord.from ? std::min(chord.from + plan.seconds, stepSeconds)
                                                       : stepSeconds;
}

} // namespace

const Colliders& MotionSolver::collidersOf(const MovingBody& body) const {
    if (body.kind == MovingBody::Kind::Character)
        return body.controller->colliders();
    return *(body.isBall()             ? setup_->forBalls
             : body.body == playerBody ? setup_->forPlayer
                                       : setup_->forEnemies);
}

void MotionSolver::advanceTo(Index index, double time) {
    MovingBody& body = bodies_[index];
    assert(time >= body.chord.from && time <= stepSeconds);
    const double elapsed = time - body.chord.from;
    const Vec2 place = body.chord.at(time);
    if (setup_->observer)
        openLeg(body, time);
    if (setup_->paths && (body.body == playerBody || setup_->pathsOfAll))
        setup_->paths->push_back({body.body, {body.chord.start, place}, body.chord.from, time});
    if (body.acceleration != Vec2{}) {
        body.velocity = body.velocity + body.acceleration * elapsed;
        // Part of the way along, a chord lies off its parabola. The speed is that of the place where the ball
        // really is, or bouncing would gain or lose energy.
        const double gain = dot(body.acceleration, body.acceleration) * elapsed * (body.chord.to - time);
        const double squared = dot(body.velocity, body.velocity);
        if (body.isBall() && gain > 0 && squared > gain)
            body.velocity = body.velocity * std::sqrt(1 + gain / squared);
    }
    body.flown = std::abs(place.x - body.chord.start.x) + std::abs(place.y - body.chord.start.y);
    body.chord.start = place;
    body.chord.from = time;
}

/// Plans the next leg of a body that has come to a stop.
void MotionSolver::startLeg(Index index, FirstHit stop) {
    MovingBody& body = bodies_[index];
    assert(stop.time == body.chord.from);
    body.asleep = false;
    if (++body.leg > 1) {
        const bool isPiled = physicsOf(body).gravity != Vec2{} && body.collisions > 0;
        body.stalls = body.flown > body.chord.radius / 1000 + tolerance::skin ? 0 : body.stalls + 1;
        if (body.leg == mostLegs)
            report(Event::Kind::Capped, body);
        if (body.leg >= mostLegs || body.stalls > (isPiled ? mostStallsInAPile : mostStalls))
            hold(body);
    }
    const bool mayTouchBodies = meetsBodies(body) && hasKinematic_;
    if (stop.wall || body.held || body.guided || mayTouchBodies || !startInTheOpen(index))
        startAtContacts(index, stop);
    schedule(index);
}

/// The short way for a body that touches nothing, with the same result as the long one. False for any other.
bool MotionSolver::startInTheOpen(Index index) {
    MovingBody& body = bodies_[index];
    if (body.kind == MovingBody::Kind::Character)
        return false;
    const std::pair before(body.velocity, body.chord.velocity);
    const Vec2 acceleration = body.acceleration;
    beginChord(body, body.isBall() && hasForces(physicsOf(body))
                         ? flyFreely(body, physicsOf(body))
                         : LegPlan{body.velocity, body.velocity + body.correction, {}, stepSeconds});
    body.stop = {.time = body.chord.to};

    Box* clearing = body.isBall() && !setup_->clearings.empty() ? &setup_->clearings[index] : nullptr;
    if (!clearing || !clearing->holds(body.chord.bounds())) {
        const Colliders& walls = collidersOf(body);
        const std::optional<FirstHit> stop = walls.sweepFromOpen(body.chord);
        if (!stop) {
            std::tie(body.velocity, body.chord.velocity) = before;
            body.acceleration = acceleration;
            return false;
        }
        body.stop = *stop;
        // Among close walls a clearing is of no use, so it is not looked for in each step.
        if (stop->wall) {
            manifold_.clear();
            followParabola(body);
        } else if (clearing && (runs_ + index) % 8 == 0) {
            *clearing = walls.clearingAround(body.chord.start,
                                             2 * body.chord.radius + 64 * length(body.chord.move()));
        }
    }
    if (setup_->observer)
        closeLeg(body);
    return true;
}

void MotionSolver::startAtContacts(Index index, const FirstHit& stop) {
    MovingBody& body = bodies_[index];
    const bool wasOnFloor = body.kind == MovingBody::Kind::Character && body.controller->floor();
    if (!body.held)
        gatherContacts(index, stop);
    if (!body.held && manifold_.depth() > tolerance::lift) {
        leaveWalls(body);
        gatherContacts(index, stop);
    }
    while (!body.held) {
        if (const std::optional<LegPlan> plan = steer(index, stop)) {
            reportContacts(body, wasOnFloor);
            beginChord(body, *plan);
            break;
        }
        if (makeRoom(index))
            gatherContacts(index, stop);
        else
            hold(body);
    }
    if (body.held) {
        beginChord(body, {.velocity = body.velocity, .seconds = stepSeconds});
        hasKinematic_ = true;
        if (stop.mover != noMover)
            stopMover(body, stop.mover, stop.time);
    }
    if (setup_->observer)
        closeLeg(body);
    findStop(body);
    if (!body.watchesMovers && collidersOf(body).hasMoversNear(body.chord.bounds())) {
        body.watchesMovers = true;
        nearMovers_.push_back(index);
    }
}

void MotionSolver::gatherContacts(Index index, const FirstHit& stop) {
    const MovingBody& body = bodies_[index];
    if (body.kind == MovingBody::Kind::Character)
        body.controller->stopAt(body.chord.start, stop.time);
    const double speed =
        length(body.velocity) + length(body.chord.velocity) + length(physicsOf(body).gravity);
    manifold_.gather(collidersOf(body), body.chord.start, body.chord.shape(), stop, speed);
    if (!meetsBodies(body) || !hasKinematic_)
        return;
    findTouching(index, [&body](const MovingBody& other) { return roleFor(body, other) != Role::Nothing; });
    for (const Index other : touching_)
        manifold_.addBody(contactOf(body, other));
}

/// Frees a body that starts in walls, and lifts one that rounding has sunk into them.
void MotionSolver::leaveWalls(MovingBody& body) {
    const Chord& chord = body.chord;
    const bool isLift = manifold_.depth() < tolerance::overlap;
    const Box area = Box::around(chord.start, chord.shape().outerRadius() * (isLift ? 1 : reachInRadii + 2) +
                                                  2 * tolerance::liftReach);
    collidersOf(body).withWallsAt(area, chord.from, [this, &body](const Obstacles& walls) {
        const GridJoints joints(walls);
        const Vec2 start = body.chord.start;
        const FreeSpot spot =
            freeSpotNear(walls, {start, body.chord.velocity, body.chord.radius, &joints, body.chord.box});
        if (spot.deepest.wall)
            reportPush(body, spot.deepest.hitAt(body.chord.from * stepsPerSecond), spot.position);
        if (spot.stuck) {
            report(Event::Kind::Stuck, body);
            body.held = body.restless = true;
        } else if (spot.deepest.wall &&
                   distance(spot.position, start) > storageMargin(start, body.chord.radius)) {
            report(Event::Kind::Freed, body);
        }
        body.chord.start = spot.position;
    });
}

/// Among the walls as they stand at the start of the step.
void MotionSolver::jumpAndPushOut(MovingBody& body) {
    const Sweep jump{body.chord.start, body.velocity * stepSeconds, body.chord.radius};
    if (setup_->observer)
        (*setup_->observer)(body.body,
                            {LegRecord::Kind::Jump, jump, jump.at(1), 1, body.velocity, body.velocity});
    body.chord.start = jump.at(1);
    const PushSink onPush = [this, &body](const Hit& hit, Vec2 centre) {
        (*setup_->report)({.body = body.body, .hit = hit});
        reportPush(body, hit, centre);
        body.chord.start = centre;
    };
    Motion motion;
    const auto push = [&](const Obstacles& walls) { motion = pushBodyOut(walls, jump, onPush); };
    collidersOf(body).withWallsAt(Box::around(jump.at(1), jump.radius * (reachInRadii + 2)), 0,
                                  std::ref(push));
    if (setup_->paths)
        setup_->paths->push_back({body.body, {jump.start, motion.position}, 0, stepSeconds});
    if (motion.freed || motion.stuck || motion.capped)
        report(motion.freed   ? Event::Kind::Freed
               : motion.stuck ? Event::Kind::Stuck
                              : Event::Kind::Capped,
               body);
    body.kind = MovingBody::Kind::Slider;
    body.velocity = {};
    body.held = motion.stuck || motion.capped;
}

std::optional<LegPlan> MotionSolver::steer(Index index, const FirstHit& stop) {
    MovingBody& body = bodies_[index];
    if (body.kind == MovingBody::Kind::Character)
        return body.controller->steer(body, manifold_);
    if (body.kind == MovingBody::Kind::Slider) {
        // What it wants is projected afresh at each stop, so earlier walls take nothing from it.
        const std::optional<Vec2> travel = manifold_.allowedTravel(body.velocity);
        if (!travel)
            return std::nullopt;
        return LegPlan{body.velocity, *travel, {}, manifold_.steadyFor(*travel)};
    }

    if (!isAlone_ && guides_.size() < bodies_.size())
        guides_.resize(bodies_.size());
    std::optional<LaneGuide>& guide = isAlone_ ? loneGuide_ : guides_[index];
    const Physics& physics = physicsOf(body);
    // A guide knows nothing of what forces and movers have done to the ball since it entered the lane.
    const bool wasInLane = body.guided && guide->isInLane();
    const bool isUndisturbed = body.acceleration == Vec2{} && stop.mover == noMover;
    const bool meetsPlainWalls = suitsLaneGuide(body, manifold_);
    if (!meetsPlainWalls && !(wasInLane && isUndisturbed && !stop.wall && manifold_.stillOnlyOrEmpty())) {
        body.guided = false;
        body.elasticSpeed = 0;
        return steerBall(body, physics, *setup_->forBalls, manifold_);
    }
    if (!body.guided || (wasInLane && !isUndisturbed)) {
        guide.emplace(setup_->forBalls->still(), body.chord.radius, stepsPerSecond);
        body.elasticSpeed = hasForces(physics) ? 0 : length(body.velocity);
    }
    body.guided = true;
    const Response response =
        meetsPlainWalls && (stop.wall || !guide->isInLane())
            ? guide->respond(*manifold_.stillOnly(), body.chord.start, body.velocity, body.flown)
            : guide->resume(body.chord.start);
    if (!response.elastic)
        body.elasticSpeed = 0;
    LegPlan plan = followGuide(body, physics, manifold_, response);
    if (guide->isInLane())
        plan.seconds = std::min(plan.seconds, guide->runLength() / length(plan.travel));
    // The guide counts a rattle's stops itself.
    if (body.collisions == 0 && (!hasForces(physics) || (!wasInLane && body.leg < 4 * mostStalls)))
        body.stalls = 0;
    return plan;
}

/// Whether the bounce just made is one of a rattle. A flight that ended at each of those would get nowhere.
bool MotionSolver::rattles(const MovingBody& ball, double flown) const {
    if (!ball.guided)
        return false;
    if (loneGuide_->isInLane())
        return loneGuide_->isShort(flown);
    const Vec2 ahead = normalized(ball.chord.velocity) * loneGuide_->rattleLength(ball.chord.velocity);
    return collidersOf(ball).cast({ball.chord.start, ahead, ball.chord.radius}, 0).has_value();
}

/// For a body that cannot go on as things are, takes the mildest measure that is left. False if there is
/// none.
bool MotionSolver::makeRoom(Index index) {
    MovingBody& body = bodies_[index];
    const auto isPeer = [&](const BodyContact& contact) {
        const MovingBody* other = contact.body ? &bodies_[*contact.body] : nullptr;
        return other && other->rank == body.rank && !other->held && !other->pinned;
    };
    if (body.rank > 0 && !body.pinned && std::ranges::any_of(manifold_.all(), isPeer)) {
        ++body.rank;
        return true;
    }
    if (meetsBodies(body) && !std::exchange(body.pinned, true))
        return true;
    bool stopped = false;
    for (const BodyContact& contact : manifold_.all()) {
        const double pressing =
            dot(contact.velocity, contact.normal) + manifold_.clearingSpeed(contact, body.velocity);
        if (contact.mover != noMover && pressing > tolerance::sameDirection * length(contact.velocity)) {
            stopMover(body, contact.mover, body.chord.from);
            stopped = static_cast<bool>(setup_->stopMover);
        }
    }
    return stopped;
}

void MotionSolver::hold(MovingBody& body) const {
    body.held = true;
    // Or it would gather speed where it is jammed.
    if (physicsOf(body).gravity != Vec2{} && body.kind != MovingBody::Kind::Slider)
        body.velocity = {};
}

void MotionSolver::findStop(MovingBody& body) const {
    const Colliders& walls = collidersOf(body);
    if (!body.held) {
        body.stop = walls.sweep(body.chord);
        return followParabola(body);
    }
    // Only a mover can come to it, and stops there.
    body.stop = setup_->stopMover ? walls.sweep(body.chord) : FirstHit{};
    if (body.stop.mover == noMover || walls.tracks().intervalAt(body.stop.mover, body.stop.time).rate == 0)
        body.stop = {};
}

/// The chord has found a wall. A chord to where the parabola itself meets that wall ends on both.
void MotionSolver::followParabola(MovingBody& body) const {
    Chord& chord = body.chord;
    if (!body.stop.wall || body.acceleration == Vec2{} || body.stop.time == chord.from)
        return;
    const Colliders& walls = collidersOf(body);
    const double whole = chord.to - chord.from;
    const BodyContact wall = walls.contactOf(body.stop, chord.at(body.stop.time), chord.shape());
    const Vec2 initial = chord.velocity - body.acceleration * (whole / 2);
    const double way = -wall.leaving(chord.velocity) * (body.stop.time - chord.from);
    const double seconds = timeToCover(way, -wall.leaving(initial), -dot(body.acceleration, wall.normal));
    const Vec2 velocity = chord.velocity + body.acceleration * ((seconds - whole) / 2);
    // A body that slides along a wall is on no parabola, and the shorter chord could lead into that wall.
    const auto allows = [&](const BodyContact& contact) { return manifold_.admits(contact, velocity); };
    if (way > 0 && seconds > 0 && chord.from + seconds < chord.to &&
        std::ranges::all_of(manifold_.all(), allows)) {
        chord.velocity = velocity;
        chord.to = chord.from + seconds;
        body.stop = walls.sweep(chord);
    }
}

/// All stand still by now, so the character's drop to its floor takes no time.
void MotionSolver::land(Index index) {
    MovingBody& body = bodies_[index];
    CharacterController& character = *body.controller;
    const CharacterController::BodyCast atBodies = [this, index](const Sweep& sweep) {
        return castAtBodies(index, sweep);
    };
    const Vec2 before = body.chord.start;
    character.land(before, body.velocity, body.held, meetsBodies(body) ? &atBodies : nullptr,
                   body.body == playerBody || setup_->pathsOfAll ? setup_->paths : nullptr);
    body.chord.start = character.stride().position;
    if (!meetsBodies(body))
        return;
    // Those that land later must find it here.
    if (body.chord.start != before && index + 1 < bodies_.size())
        predictCollisions(index, stepSeconds);
    if (const std::optional<BodyContact>& floor = character.floor(); floor && isWalkerAtPlayer(body, *floor))
        report(Event::Kind::Catch, body, floor->hitAt(0), bodies_[*floor->body].body);
}

} // namespace carom
