#include "checks/balls/ball_reach.h"

#include "checks/balls/ball_rules.h"
#include "checks/space/marker_touch.h"
#include "checks/survey.h"
#include "paths/rim.h"
#include "play/touches.h"

namespace carom::balls {

BallReach::BallReach(const Survey& survey)
    : survey_(survey), plan_(survey.level().walls, survey.pace(), [&](const Wall& wall) {
          return !wall.oneWay && !survey.givesWay(wall.id) && !wall.passes.has(passesBall);
      }) {
    const RuleBook& book = survey.rules().book();
    double smallest = Box::infinity;
    for (const Ball& ball : survey.level().balls) {
        smallest = std::min(smallest, ball.radius);
        largest_ = std::max(largest_, ball.radius);
        land(ball.position, ball.radius);
    }
    for (const BoundRule& rule : book.rules()) {
        for (const Effect& effect : rule.effects) {
            if (const std::optional<Vec2> destination = destinationOf(rule, effect)) {
                land(*destination, smallest);
                land(*destination, largest_);
            }
        }
    }
    const auto areas = std::make_shared<const AreaLocator>(
        barrier_.emplace(plan_, landings_.front(), smallest, survey.pace()), survey.pace());
    Region::Labels reached;
    AreaLocator::Probe areaProbe(*areas);
    for (const Vec2 landing : landings_) {
        survey.pace().tick();
        reached.emplace(areaProbe.at(landing), 1);
    }
    holdsAll_ = !isStuck_ && !reached.contains(0);

    const Region region(*barrier_, areas, std::move(reached));
    Region::Probe probe(region);
    for (ThingIndex thing = 0; thing < book.things().size(); ++thing)
        mayTouch_.push_back(isStuck_ || !heedsBalls(book, thing) || survey.rules().moves(thing) ||
                            reaches(book[thing], probe));
}

void BallReach::land(Vec2 place, double radius) {
    survey_.pace().tick();
    landings_.push_back(place);
    const BoxShape shape = BoxShape::ofCircle(radius);
    if (const std::optional<Motion> freed = survey_.pushedOut(place, shape, BodyType::Ball)) {
        landings_.push_back(freed->position);
        isStuck_ = isStuck_ || freed->stuck;
    }
}

bool BallReach::reaches(const RuleThing& thing, Region::Probe& probe) const {
    const Level& level = survey_.level();
    if (thing.kind == Event::Source::Zone)
        return reaches(level.zones[thing.index], probe);
    if (thing.kind != Event::Source::Marker)
        return true;
    const double radius = touchRadiusOf(level, level.markers[thing.index]) + largest_ - barrier_->radius();
    return mayTouchMarker(*barrier_, {thing.place, radius}, probe, landings_, survey_.pace());
}

/// A ball that does not land in the zone first touches it on the rim of one of its sides.
bool BallReach::reaches(const Zone& zone, Region::Probe& probe) const {
    Pace& pace = survey_.pace();
    const std::array trees{&plan_.segments()};
    const double reach = zoneReachOf(largest_);
    const auto isReached = [&](Vec2 place) {
        pace.tick();
        return probe.reaches(place);
    };
    for (std::size_t index = 0; index < zone.points.size(); ++index) {
        const Segment side = sideOf(zone.points, index);
        std::vector<Vec2> places;
        sampleRim(side, reach, segmentsNear(trees, side, reach + barrier_->clearance(), pace),
                  barrier_->clearance(), places);
        if (std::ranges::any_of(places, isReached))
            return true;
    }
    return std::ranges::any_of(landings_, [&](Vec2 landing) {
        pace.tick();
        return isInZone(zone, landing, largest_);
    });
}

bool BallReach::mayFinish() const {
    const RuleBook& book = survey_.rules().book();
    std::vector<bool> mayRise(book.counterNames().size());
    mayRise[RuleBook::shots] = true;
    const auto mayHold = [&](const Threshold& condition) {
        return condition.below || condition.number == 0 || mayRise[condition.counter];
    };
    for (bool grows = true; std::exchange(grows, false);) {
        for (const BoundRule& rule : book.rules()) {
            survey_.pace().tick();
            const bool hasCause = rule.cause == Cause::Conditions || rule.cause == Cause::Button ||
                                  (ballsTouching(rule) != 0 && mayTouch_[rule.thing]);
            if (!hasCause || !std::ranges::all_of(rule.conditions, mayHold))
                continue;
            for (const Effect& effect : rule.effects) {
                if (effect.op == Op::Finish)
                    return true;
                if (effect.changesCounter() && !mayRise[effect.counter])
                    mayRise[effect.counter] = grows = true;
            }
        }
    }
    return false;
}

} // namespace carom::balls
