#include "checks/proof/race_clock.h"

#include "checks/proof/least_walk.h"
#include "paths/mover_filter.h"
#include "play/touches.h"

#include <numbers>

namespace carom::proof {

RaceClock::RaceClock(const AreaMap& map, Budget& budget)
    : map_(map), budget_(budget), ranges_(map.level().movers.size()), pushes_(ranges_.size()) {
    const Level& level = map.level();
    const Player player = level.player.value_or(Player{});
    // A ball can hold a door open.
    stride_ = player.mode == PlayerMode::Slide && level.balls.empty() ? player.speed / stepsPerSecond
                                                                      : Box::infinity;
    for (const Gate& gate : map.gates().all()) {
        if (gate.kind != Gate::Kind::MoverAtRest || !hasMotion(level.movers[gate.source]))
            continue;
        const Mover& mover = level.movers[gate.source];
        bool isEdgeOn = mover.turn == 0 && mover.stops.empty();
        for (const std::size_t wall : gate.walls) {
            const Segment& segment = map.gates().walls()[wall].segment;
            ranges_[gate.source].include(sweptBounds(mover, segment));
            isEdgeOn = isEdgeOn &&
                       std::abs(cross(normalized(segment.to - segment.from), normalized(mover.slide))) < 1e-6;
        }
        // A door that slides along its own line can only squeeze the player out of its doorway.
        const bool goesByItself = mover.when == MoverTrigger::Always || mover.when == MoverTrigger::Loop;
        pushes_[gate.source] = isEdgeOn && !goesByItself ? 2 * player.radius
                               : goesByItself            ? Box::infinity
                                                         : length(ranges_[gate.source].size());
    }
    movers_ = BoxTree(ranges_);
}

Box RaceClock::boundsOfOrigin(int origin) const {
    const std::vector<Objective>& objectives = map_.objectives();
    if (origin < std::ssize(objectives))
        return objectives[origin].bounds;
    // It may have been freed from a wall there.
    return Box::around(map_.landings()[origin - objectives.size()].point, 8 * map_.fixed().radius());
}

double RaceClock::pushAround(const Box& area, GateIndex but) const {
    double push = 0;
    movers_.forEachOver(area, [&](std::size_t mover) {
        if (but == noGate || !map_.gates()[but].isMover() || map_.gates()[but].source != mover)
            push += pushes_[mover];
    });
    return push;
}

/// At least this far, from touching the objective to touching the gate. It looks no farther than twice
/// `allowed`.
double RaceClock::walkTo(GateIndex gate, std::size_t origin, double allowed) {
    const auto [known, isNew] = walks_.try_emplace({gate, origin});
    if (!isNew)
        return known->second;
    std::vector<Vec2> starts;
    for (const AreaNode& area : map_.areas()) {
        budget_.spend(area.approaches.size());
        for (const Approach& approach : area.approaches) {
            if (approach.objective == origin)
                starts.push_back(approach.point);
        }
    }
    std::vector<Vec2> goals;
    Box walls;
    for (const std::size_t wall : map_.gates()[gate].walls) {
        const Segment& segment = map_.gates().walls()[wall].segment;
        std::ranges::copy(map_.pointsBeside(segment, map_.fixed().clearance() - roundingMargin),
                          std::back_inserter(goals));
        walls.include(boundsOf(segment));
    }
    // Each of those points stands for a stretch of a rim, which is a side or half a circle at most.
    const double radius = map_.fixed().radius();
    const Objective& objective = map_.objectives()[origin];
    const double slack =
        std::max(length(objective.bounds.size()), std::numbers::pi * (objective.radius + radius)) +
        std::max(length(walls.size()), std::numbers::pi * radius);
    known->second = leastWalk(map_.fixed(), starts, goals, 2 * allowed + slack, budget_) - slack;
    return known->second;
}

double RaceClock::lateness(const Pending& pending, GateIndex gate, Box target, const RuleModel& model) {
    if (pending.origin == Pending::anywhere || stride_ == Box::infinity || stride_ <= 0)
        return 0;
    const double radius = markerReachOf(map_.fixed().radius());
    double steps = pending.steps;
    if (gate != noGate) {
        for (const std::size_t wall : map_.gates()[gate].walls)
            target.include(boundsOf(map_.gates().walls()[wall].segment));
        // The strict models know nothing of the time in which a gate closes.
        if (model.isStrict() && map_.gates()[gate].isMover())
            steps += map_.level().movers[map_.gates()[gate].source].seconds * stepsPerSecond;
    }
    const Box origin = boundsOfOrigin(pending.origin).grown(radius);
    double way = gapBetween(origin, target) - radius;
    if (!model.isStrict() && gate != noGate && map_.gates()[gate].isMover() &&
        pending.origin < std::ssize(map_.objectives()) && way / stride_ <= steps &&
        pending.kind != Pending::Kind::Inside)
        way = std::max(way, walkTo(gate, pending.origin, steps * stride_));
    const double late = way / stride_ - steps;
    if (late <= 0 || model.isStrict())
        return late;
    // Only a mover that is nearer than the target can help.
    return late - pushAround(origin.grown(way + radius), gate) / stride_;
}

} // namespace carom::proof
