// The part of MotionSolver that keeps events in order.

#include "motion/solver.h"

namespace carom {

void MotionSolver::run(std::span<MovingBody> bodies, const Setup& setup) {
    assert(setup.report && std::ranges::is_partitioned(bodies, &MovingBody::isBall));
    assert(!setup.endsAtFirstBounce || bodies.size() == 1);
    bodies_ = bodies;
    setup_ = &setup;
    nearMovers_.clear();
    sawOverlap_ = false;
    ++runs_;
    const auto count = static_cast<Index>(bodies.size());
    const auto balls =
        static_cast<Index>(std::ranges::partition_point(bodies, &MovingBody::isBall) - bodies.begin());
    hasKinematic_ = balls < count;
    anyMeet_ = (setup.physics.bodiesCollide ? count : count - balls) > 1;
    if (anyMeet_)
        prepareGrid();
    // Balls that need not look for each other come first, so that all the rest find them.
    for (Index index = 0; index < balls; ++index) {
        if (bodies[index].keepsApart)
            launchInPile(index);
    }
    // The balls give way to the others, and so set out after them.
    waiting_.clear();
    for (Index index = count; index-- > balls;)
        launch(index);
    for (Index index = 0; index < balls; ++index) {
        if (!bodies[index].asleep && bodies[index].leg == 0)
            launch(index);
    }
    isAlone_ = false;
    std::ranges::sort(waiting_, [this](Index a, Index b) { return precedes(a, b); });
    for (const Index index : waiting_) {
        startAtContacts(index, {.time = 0});
        schedule(index);
    }

    while (!queue_.empty()) {
        std::ranges::pop_heap(queue_, [this](const auto& a, const auto& b) { return isLater(a, b); });
        const QueuedEvent next = queue_.back();
        queue_.pop_back();
        if (bodies[next.first].leg == next.firstLeg && bodies[next.second].leg == next.secondLeg)
            handle(next);
    }
    for (Index index = 0; index < count; ++index)
        finish(index);
    for (Index index = balls; index < count; ++index) {
        if (bodies[index].controller)
            land(index);
    }
}

void MotionSolver::launch(Index index) {
    MovingBody& body = bodies_[index];
    if (!isComputable({body.chord.start, body.velocity * (body.isBall() ? 1 : stepSeconds), body.chord.radius,
                       nullptr, body.chord.box})) {
        // A bad velocity is dropped, so that it spreads no further.
        body.velocity = isComputable({{}, body.velocity}) ? body.velocity : Vec2{};
        body.chord.velocity = {};
        body.held = body.restless = true;
        return report(Event::Kind::Invalid, body);
    }
    if (body.kind == MovingBody::Kind::PushedOut)
        jumpAndPushOut(body);
    body.chord.velocity = body.velocity;
    isAlone_ = !meetsBodies(body) && !collidersOf(body).hasMovers();
    if (isAlone_)
        return runAlone(index);
    if (!body.isBall())
        return startLeg(index, {.time = 0});
    // In the open, a ball leaves the bodies that it touches to the queue. Elsewhere it may stop a mover, or
    // be held, and so it waits for its turn.
    body.leg = 1;
    if (startInTheOpen(index))
        schedule(index);
    else
        waiting_.push_back(index);
}

/// Leaves a ball that touches a wall to `launch`.
void MotionSolver::launchInPile(Index index) {
    MovingBody& ball = bodies_[index];
    ball.chord.velocity = ball.velocity;
    isAlone_ = false;
    if (startInTheOpen(index)) {
        ball.leg = 1;
        schedule(index);
    }
    ball.keepsApart = false;
}

/// Nothing else can affect this body, so its stops need not wait for their turn.
void MotionSolver::runAlone(Index index) {
    MovingBody& body = bodies_[index];
    double flown = 0; // Since the last wall, which in a lane is more than one leg.
    for (FirstHit stop{.time = 0};; advanceTo(index, stop.time)) {
        const Vec2 before = body.velocity;
        startLeg(index, stop);
        flown += body.flown;
        if (setup_->endsAtFirstBounce && body.velocity != before && !rattles(body, flown)) {
            body.chord.to = body.stop.time = body.chord.from;
            return;
        }
        flown = stop.wall ? 0 : flown;
        stop = body.stop;
        if (stop.time == stepSeconds)
            return;
    }
}

void MotionSolver::handle(const QueuedEvent& event) {
    assert(event.time >= bodies_[event.first].chord.from && event.time >= bodies_[event.second].chord.from);
    switch (event.kind) {
    case QueuedEvent::Kind::LegEnd:
        advanceTo(event.first, event.time);
        return startLeg(event.first, bodies_[event.first].stop);
    case QueuedEvent::Kind::Collision:
        return meet(event.first, event.second, event.time);
    case QueuedEvent::Kind::NextPart:
        return predictCollisions(event.first, event.time);
    }
}

/// Queues the end of a leg that has just been planned, and the collisions on it.
void MotionSolver::schedule(Index index) {
    MovingBody& body = bodies_[index];
    assert(body.chord.from <= body.stop.time && body.stop.time <= stepSeconds);
    if (isAlone_)
        return;
    if (body.stop.time < stepSeconds)
        enqueue(QueuedEvent::Kind::LegEnd, body.stop.time, index, index);
    if (meetsBodies(body))
        predictCollisions(index, body.chord.from);
}

void MotionSolver::enqueue(QueuedEvent::Kind kind, double time, Index first, Index second) {
    queue_.push_back({time, first, second, bodies_[first].leg, bodies_[second].leg, kind});
    std::ranges::push_heap(queue_, [this](const auto& a, const auto& b) { return isLater(a, b); });
}

bool MotionSolver::isLater(const QueuedEvent& a, const QueuedEvent& b) const {
    if (a.time != b.time)
        return a.time > b.time;
    if (a.first != b.first)
        return precedes(b.first, a.first);
    return a.second != b.second ? precedes(b.second, a.second) : a.kind > b.kind;
}

/// An order of the bodies that does not depend on their order in the level, unless they lie at one point.
bool MotionSolver::precedes(Index a, Index b) const {
    const MovingBody& first = bodies_[a];
    const MovingBody& second = bodies_[b];
    return first.isBall() && second.isBall() && first.origin != second.origin
               ? PointOrder()(first.origin, second.origin)
               : a < b;
}

void MotionSolver::finish(Index index) {
    MovingBody& body = bodies_[index];
    assert(body.stop.time == stepSeconds || setup_->endsAtFirstBounce);
    advanceTo(index, body.stop.time);
    // Each bounce rounds the speed, and the same wall always rounds it the same way, so the errors would add
    // up.
    if (const double speed = body.elasticSpeed > 0 ? length(body.velocity) : 0; speed > 0)
        body.velocity = body.velocity * (body.elasticSpeed / speed);
    if (setup_->observer)
        closeLeg(body);
}

void MotionSolver::stopMover(const MovingBody& body, MoverIndex mover, double time) {
    const Colliders& walls = collidersOf(body);
    if (walls.tracks().intervalAt(mover, time).rate == 0)
        return;
    const Mover& stopped = walls.movers().all()[mover];
    (*setup_->report)({.kind = Event::Kind::Crush,
                       .body = body.body,
                       .hit = {.t = time * stepsPerSecond},
                       .name = stopped.name,
                       .source = Event::Source::Mover,
                       .sourceId = stopped.id});
    if (!setup_->stopMover)
        return;
    setup_->stopMover(mover, time);
    for (const Index index : nearMovers_) {
        MovingBody& other = bodies_[index];
        if (&other != &body && other.chord.bounds().overlaps(walls.movers().rangeOf(mover))) {
            other.stop = {.time = time};
            enqueue(QueuedEvent::Kind::LegEnd, time, index, index);
        }
    }
}

} // namespace carom
