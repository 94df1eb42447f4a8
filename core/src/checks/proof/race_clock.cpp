#include "checks/proof/race_clock.h"

#include "paths/mover_filter.h"
#include "play/touches.h"

namespace carom::proof {
namespace {

double gapBetween(const Box& a, const Box& b) {
    return length(Vec2{std::max({0.0, a.min.x - b.max.x, b.min.x - a.max.x}),
                       std::max({0.0, a.min.y - b.max.y, b.min.y - a.max.y})});
}

} // namespace

RaceClock::RaceClock(const AreaMap& map)
    : map_(map), ranges_(map.level().movers.size()), pushes_(ranges_.size()) {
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

double RaceClock::lateness(const Pending& pending, GateIndex gate, Box target, const RuleModel& model) const {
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
    const double way = gapBetween(origin, target) - radius;
    const double late = way / stride_ - steps;
    if (late <= 0 || model.isStrict())
        return late;
    // Only a mover that is nearer than the target can help.
    return late - pushAround(origin.grown(way + radius), gate) / stride_;
}

} // namespace carom::proof
