// The part of Traffic that tells what happened: events for the game, and legs for an observer.

#include "motion/steering/ball_steering.h"
#include "motion/traffic.h"

namespace carom {

void Traffic::report(Event::Kind kind, const Traveller& body, const Hit& hit, BodyIndex other) const {
    Event& event =
        rules_.events->emplace_back(Event{.kind = kind, .body = body.body, .hit = hit, .other = other});
    event.hit.t = body.chord.from * stepsPerSecond;
    if (!rules_.observer || hit.normal == Vec2{})
        return;
    const auto noteFor = [&](BodyIndex whose, const Hit& met, BodyIndex with) {
        // A body that sets out into a wall has no leg yet.
        const Sweep wanted{body.chord.start, body.chord.velocity * stepSeconds, body.chord.radius};
        Stretch& leg =
            openLegs_.try_emplace(whose, Stretch{wanted, wanted.start, 1, 1, body.velocity}).first->second;
        if (!leg.met) {
            leg.met = met;
            leg.other = hit.wall == 0 ? std::optional(with) : std::nullopt;
        }
    };
    noteFor(body.body, event.hit, other);
    if (kind == Event::Kind::Collide && openLegs_.contains(other))
        noteFor(other, {0, event.hit.t, hit.point, -hit.normal}, body.body);
}

/// For a body that is about to go on, and still has the velocity that it came with.
void Traffic::reportTouches(Traveller& body, bool wasOnFloor) {
    const bool isBall = body.kind == Traveller::Kind::Ball;
    const Vec2 incoming = isBall ? body.velocity : body.chord.velocity;
    for (const Touch& touch : touches_.all()) {
        const Traveller* other = touch.traveller ? &travellers[*touch.traveller] : nullptr;
        body.restless = body.restless || touch.velocity != Vec2{} || (other && other->rank > 0);
        if (touches_.admits(touch, incoming) || (wasOnFloor && rules_.runner->isFloor(touch)))
            continue;
        if (dot(touch.velocity, touch.normal) > 0)
            ++body.strikes;
        const bool isKicked = isBall && touch.finish.kick > 0;
        const double quiet = (isBall ? quietSpeed(body, rules_.physics, touch) : 0) +
                             2 * touches_.clearingSpeed(touch, incoming);
        if (-touch.leaving(incoming) <= quiet + tolerance::skin * stepsPerSecond && !isKicked)
            continue;
        if (!other)
            report(Event::Kind::Hit, body, touch.hitAt(0));
        else if (isBall && (other->rank > 0 || rules_.physics.gravity == Vec2{}))
            report(Event::Kind::Collide, body, touch.hitAt(0), other->body);
        else if (!isBall && other->rank > 0 && std::max(body.body, other->body) == playerBody)
            report(Event::Kind::Catch, body, touch.hitAt(0), other->body);
    }
}

void Traffic::noteLeg(const Traveller& body, double time) {
    const Chord& chord = body.chord;
    const double left = stepSeconds - chord.from;
    openLegs_[body.body] = {.wanted = {chord.start, chord.velocity * left, chord.radius},
                            .end = chord.at(time),
                            .left = left * stepsPerSecond,
                            .share = left * stepsPerSecond,
                            .velocityBefore = body.kind == Traveller::Kind::Ball
                                                  ? body.velocity + body.acceleration * (time - chord.from)
                                                  : chord.velocity};
}

void Traffic::tellObserver(const Traveller& body) {
    if (auto leg = openLegs_.extract(body.body)) {
        leg.mapped().velocityAfter = body.kind == Traveller::Kind::Ball ? body.velocity : body.chord.velocity;
        (*rules_.observer)(body.body, leg.mapped());
    }
}

} // namespace carom
