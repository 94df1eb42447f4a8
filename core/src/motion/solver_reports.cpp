// The part of MotionSolver that tells what happened: events for the game, and legs for an observer.

#include "motion/solver.h"
#include "motion/steering/ball_steering.h"

namespace carom {

void MotionSolver::report(Event::Kind kind, const MovingBody& body, const Hit& hit, BodyIndex other) {
    Event event{.kind = kind, .body = body.body, .hit = hit, .other = other};
    event.hit.t = body.chord.from * stepsPerSecond;
    (*setup_->report)(event);
    if (!setup_->observer || hit.normal == Vec2{})
        return;
    const auto noteFor = [&](BodyIndex whose, const Hit& met, BodyIndex with) {
        const auto leg = std::ranges::find(openLegs_, whose, &std::pair<BodyIndex, LegRecord>::first);
        if (leg != openLegs_.end() && !leg->second.met) {
            leg->second.met = met;
            leg->second.other = hit.wall == 0 ? std::optional(with) : std::nullopt;
        }
    };
    // A body that sets out into a wall has no leg yet.
    if (body.leg == 1)
        openLeg(body, body.chord.from);
    noteFor(body.body, event.hit, other);
    if (kind == Event::Kind::Collide)
        noteFor(other, {0, event.hit.t, hit.point, -hit.normal}, body.body);
}

/// For a body that is about to go on, and still has the velocity that it came with.
void MotionSolver::reportContacts(MovingBody& body, bool wasOnFloor) {
    const Vec2 incoming = body.isBall() ? body.velocity : body.chord.velocity;
    FixedList<const BodyContact*, 12> hits;
    for (const BodyContact& contact : manifold_.all()) {
        const MovingBody* other = contact.body ? &bodies_[*contact.body] : nullptr;
        body.restless = body.restless || contact.velocity != Vec2{} || (other && other->rank > 0);
        if (manifold_.admits(contact, incoming) ||
            (wasOnFloor && body.controller->isFloor(contact) && !isWalkerAtPlayer(body, contact)))
            continue;
        if (dot(contact.velocity, contact.normal) > 0)
            ++body.strikes;
        const bool isKicked = body.isBall() && contact.material.kick > 0;
        const double quiet = (body.isBall() ? quietSpeed(body, physicsOf(body), contact) : 0) +
                             2 * manifold_.clearingSpeed(contact, incoming);
        if (-contact.leaving(incoming) <= quiet + tolerance::skin * stepsPerSecond && !isKicked)
            continue;
        // The pieces of one straight surface are one hit, though rounding has turned them a hair.
        if (!other && std::ranges::any_of(hits, [&](const BodyContact* hit) {
                return hit->mover == contact.mover &&
                       distance(hit->normal, contact.normal) <= tolerance::sameDirection;
            }))
            continue;
        hits.append(&contact);
        if (!other)
            report(Event::Kind::Hit, body, contact.hitAt(0));
        else if (body.isBall() && (other->rank > 0 || setup_->physics.gravity == Vec2{}))
            report(Event::Kind::Collide, body, contact.hitAt(0), other->body);
        else if (!body.isBall() && other->rank > 0 && std::max(body.body, other->body) == playerBody)
            report(Event::Kind::Catch, body, contact.hitAt(0), other->body);
    }
}

/// Either of the two may be the other's floor, and is caught all the same.
bool MotionSolver::isWalkerAtPlayer(const MovingBody& body, const BodyContact& contact) const {
    const MovingBody* other = contact.body ? &bodies_[*contact.body] : nullptr;
    return other && std::max(body.body, other->body) == playerBody &&
           (isEnemy(body.body) ? body : *other).controller;
}

void MotionSolver::reportPush(const MovingBody& body, const Hit& hit, Vec2 end) const {
    if (setup_->observer)
        (*setup_->observer)(body.body, {LegRecord::Kind::Push,
                                        {body.chord.start, {}, body.chord.radius},
                                        end,
                                        1 - hit.t,
                                        body.velocity,
                                        body.velocity,
                                        hit});
}

/// Notes a leg that ends at `time`. What the body meets there, and how it goes on, is not known yet.
void MotionSolver::openLeg(const MovingBody& body, double time) {
    if (std::ranges::count(openLegs_, body.body, &std::pair<BodyIndex, LegRecord>::first) > 0)
        return;
    const Chord& chord = body.chord;
    const double left = stepSeconds - chord.from;
    const Vec2 velocity =
        body.isBall() ? body.velocity + body.acceleration * (time - chord.from) : chord.velocity;
    openLegs_.emplace_back(body.body, LegRecord{.wanted = {chord.start, chord.velocity * left, chord.radius},
                                                .end = chord.at(time),
                                                .left = left * stepsPerSecond,
                                                .velocityBefore = velocity});
}

void MotionSolver::closeLeg(const MovingBody& body) {
    const auto leg = std::ranges::find(openLegs_, body.body, &std::pair<BodyIndex, LegRecord>::first);
    if (leg == openLegs_.end())
        return;
    leg->second.velocityAfter = body.isBall() ? body.velocity : body.chord.velocity;
    (*setup_->observer)(body.body, leg->second);
    openLegs_.erase(leg);
}

} // namespace carom
