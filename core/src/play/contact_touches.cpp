// The touches of movers and enemies, which are hits.

#include "play/on_floors.h"
#include "play/touches.h"

namespace carom {

void appendContactTouches(const Stage& stage, const Game::State& state, std::span<const Event> events,
                          WallId floor, std::vector<Touch>& touches) {
    const RuleBook& book = stage.rules;
    const std::vector<Touching>& before = state.situation.touchings;
    std::vector<Touching> now;
    const auto meet = [&](BodyIndex body, ThingIndex thing, bool bodily, const Hit& hit) {
        const Sorts sorts = sortsOf(body, state.bodies);
        if (!book.hasRule(thing, bodily ? Cause::Catch : Cause::Touch, sorts) &&
            !book.hasRule(thing, bodily ? Cause::Release : Cause::Leave, sorts) &&
            !(stage.isLift(thing) && book.hasRule(thing, Cause::Press, sorts)))
            return;
        const Touching touching{body, thing, bodily};
        // Each hit of a ball is a touch. A walker that goes on pressing has touched only once.
        if ((setMember(now, touching, true) && !std::ranges::binary_search(before, touching)) || body >= 0)
            touches.push_back(
                {.t = hit.t, .body = body, .thing = thing, .bodily = bodily, .centre = hit.point});
    };
    const auto meetWall = [&](BodyIndex body, const Hit& hit) {
        if (const MoverIndex mover = stage.movers.ownerOf(hit.wall); mover != noMover)
            meet(body, book.thingOfMover(mover), false, hit);
    };
    for (const Event& event : events) {
        const BodyIndex enemy = std::min(event.body, event.other);
        if (event.kind == Event::Kind::Hit)
            meetWall(event.body, event.hit);
        else if ((event.kind == Event::Kind::Catch || event.kind == Event::Kind::Collide) && isEnemy(enemy))
            meet(std::max(event.body, event.other), book.thingOfEnemy(enemyBody(enemy)), true, event.hit);
    }
    if (floor != 0)
        meetWall(playerBody, {floor, 1, positionIn(state, playerBody)});
    std::vector<MoverIndex> lifts;
    if (stage.floors && state.bodies.player)
        appendLiftsUnderPlayer(*stage.floors, state, lifts);
    for (const MoverIndex lift : lifts)
        meet(playerBody, book.thingOfMover(lift), false, {0, 1, positionIn(state, playerBody)});

    for (const Touching& touching : before) {
        const auto thing = static_cast<ThingIndex>(touching.thing);
        if ((!touching.bodily && book[thing].kind != Event::Source::Mover) ||
            std::ranges::binary_search(now, touching))
            continue;
        if (!touching.bodily || touching.body != playerBody || !stage.isAtPlayer(state, book[thing].enemy))
            touches.push_back({.t = 1,
                               .body = touching.body,
                               .thing = thing,
                               .enters = false,
                               .bodily = touching.bodily,
                               .centre = positionIn(state, touching.body)});
    }
}

void appendLeavingAll(const Stage& stage, const Game::State& state, BodyIndex body, double time,
                      std::vector<Touch>& touches) {
    const auto leave = [&](std::uint64_t thing, bool bodily) {
        touches.push_back({.t = time * stepsPerSecond,
                           .body = body,
                           .thing = static_cast<ThingIndex>(thing),
                           .enters = false,
                           .bodily = bodily,
                           .centre = positionIn(state, body)});
    };
    for (const Touching& touching : ofBody(state.situation.touchings, body))
        leave(touching.thing, touching.bodily);
    for (const Stay& stay : ofBody(state.situation.stays, body))
        leave(stage.rules.thingOfZone(stay.zone), false);
}

} // namespace carom
