#include "checks/balls/walker.h"

#include "checks/balls/ball_rules.h"
#include "checks/survey.h"
#include "play/touches.h"

namespace carom::balls {
namespace {

/// Water is no way out: it puts a ball back where it was.
bool isWayOut(const BoundRule& rule) {
    const bool isTouched = ballsTouching(rule) != 0;
    return std::ranges::any_of(rule.effects, [&](const Effect& effect) {
        const bool ends = effect.op == Op::Finish || effect.op == Op::Pocket || effect.op == Op::Lose;
        return destinationOf(rule, effect) || (ends && isTouched);
    });
}

/// Whether the ball is sent back each time that it comes to the zone, and so never gets across.
bool isWater(const proof::RuleFacts& facts, const Zone& zone, const Ball& ball) {
    const ThingIndex thing = facts.thingOf(zone);
    const Effect* removal =
        removalBy(facts.book(), thing, Box::infinity, ball.cue ? sorts::cueBall : sorts::objectBall);
    return removal && removal->op == Op::Teleport && !isInZone(zone, ball.position, 2 * ball.radius);
}

/// False if some way out has no place of its own.
bool addThings(const proof::RuleFacts& facts, const Ball& ball, Level& walked) {
    const Level& level = facts.level();
    const Rules drowns{{.on = RuleTrigger::Touch, .then = {{ActionKind::Lose}}}};
    for (ThingIndex index = 0; index < facts.book().things().size(); ++index) {
        const RuleThing& thing = facts.book()[index];
        const Zone* zone = thing.kind == Event::Source::Zone ? &level.zones[thing.index] : nullptr;
        if (std::ranges::none_of(facts.book().rulesOf(index), isWayOut)) {
            if (zone && isWater(facts, *zone, ball))
                walked.zones.push_back({.points = zone->points, .rules = drowns});
        } else if (facts.moves(index) || (!zone && thing.kind != Event::Source::Marker)) {
            return false;
        } else if (zone) {
            walked.zones.push_back({.points = zone->points, .exit = true});
        } else {
            const double radius = touchRadiusOf(level, level.markers[thing.index]);
            walked.markers.push_back({.position = thing.place, .exit = true, .radius = radius});
        }
    }
    return true;
}

/// Whether each way out takes any ball whenever it comes. One that does not may hold it in its ring.
bool areWaysOutSure(const proof::RuleFacts& facts) {
    const RuleBook& book = facts.book();
    const bool hasCue = std::ranges::any_of(facts.level().balls, &Ball::cue);
    const bool hasOthers = !std::ranges::all_of(facts.level().balls, &Ball::cue);
    const Sorts present = (hasCue ? sorts::cueBall : 0) | (hasOthers ? sorts::objectBall : 0);
    for (ThingIndex thing = 0; thing < book.things().size(); ++thing) {
        Sorts taken = 0;
        for (const BoundRule& rule : book.rulesOf(thing)) {
            if (rule.cause == Cause::Touch && rule.conditions.empty() && rule.once == noFlag &&
                !book[thing].mayHide && (isWayOut(rule) || hasEffect(rule, Op::Teleport)))
                taken |= ballsTouching(rule);
        }
        if ((taken & present) != present && std::ranges::any_of(book.rulesOf(thing), isWayOut))
            return false;
    }
    return true;
}

/// Whether a ball that is through this one-way wall is in a way out, as in the ring of a hole.
bool isRim(const Wall& wall, const Level& walked, double radius, Pace& pace) {
    const Vec2 inward = leftOf(normalized(wall.to - wall.from)) * radius;
    return std::ranges::any_of(walked.zones, [&](const Zone& zone) {
        pace.tick();
        return zone.exit &&
               std::ranges::all_of(std::array{wall.from, (wall.from + wall.to) / 2, wall.to},
                                   [&](Vec2 place) { return isInZone(zone, place + inward, radius); });
    });
}

} // namespace

WalkerVerdict walkAs(const Survey& survey, const Ball& ball) {
    const std::vector<Wall>& walls = survey.level().walls;
    const bool hasOneWays = std::ranges::any_of(walls, &Wall::oneWay);
    Level walked{.player = Player{ball.position, ball.radius}};
    if (!addThings(survey.rules(), ball, walked))
        return {.keepsAWay = !hasOneWays};
    const bool hasPens = std::ranges::any_of(walls, [&](const Wall& wall) {
        return wall.oneWay && !isRim(wall, walked, ball.radius, survey.pace());
    });
    const bool isSure = !hasOneWays || areWaysOutSure(survey.rules());
    WalkerVerdict verdict{.keepsAWay = isSure && !hasPens};
    if (!hasPens && std::ranges::all_of(walked.zones, &Zone::exit))
        return verdict;

    bool hasMovers = false;
    for (const Wall& wall : walls) {
        hasMovers = hasMovers || survey.givesWay(wall.id);
        if (!survey.givesWay(wall.id) && !wall.passes.has(passesBall))
            walked.walls.push_back({.id = wall.id, .from = wall.from, .to = wall.to, .oneWay = wall.oneWay});
    }
    Pace pace([&](double) {
        survey.pace().poll();
        return true;
    });
    const Survey own(walked, pace);
    verdict.isShutIn = own.finishing().can == false;
    if (const std::optional<proof::Softlocks>& softlocks = own.softlocks(); softlocks && hasPens) {
        // The only way out of a pen might be past a mover that never makes room.
        verdict.keepsAWay = isSure && !hasMovers && softlocks->isComplete && softlocks->found.empty();
        for (const proof::Softlock& softlock : softlocks->found) {
            if (softlock.isProved)
                verdict.traps.push_back(softlock.run.position());
        }
    }
    return verdict;
}

} // namespace carom::balls
