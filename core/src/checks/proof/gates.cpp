#include "checks/proof/gates.h"

#include "checks/proof/effort.h"

namespace carom::proof {

bool GateWall::holds(Vec2 point, Vec2 whence) const {
    if (!oneWay)
        return true;
    const double frontal = dot(normalized(whence), front());
    const bool isAtOpenEnd =
        (point == segment.from && !guardedEnds[0]) || (point == segment.to && !guardedEnds[1]);
    return !porous && frontal > (isAtOpenEnd ? 1 - tolerance::parallel : 0);
}

Gates::Gates(const Level& level, const FloorPlan& fixed, const HashTable<std::size_t>& moverOf, Pace& pace)
    : tree_(gather(level, moverOf, pace), pace) {
    const bool drops = level.player && level.player->mode == PlayerMode::Platformer;
    for (GateWall& wall : walls_) {
        pace.tick();
        if (wall.oneWay)
            judgeEnds(wall, fixed);
        wall.porous = wall.oneWay && (wall.porous || drops || wall.front() == Vec2{});
    }
}

std::vector<Segment> Gates::gather(const Level& level, const HashTable<std::size_t>& moverOf, Pace& pace) {
    std::vector<GateIndex> doors(level.movers.size(), noGate);
    for (std::size_t index = 0; index < level.walls.size(); ++index) {
        pace.tick();
        const Wall& wall = level.walls[index];
        const std::size_t owner = moverOf.find(wall.id);
        if (wall.passes.has(passesPlayer) || (owner == 0 && !wall.oneWay))
            continue;
        if (owner == 0) {
            addWall(addGate(Gate::Kind::OneWay, index), segmentOf(wall), true);
            continue;
        }
        const Mover& mover = level.movers[owner - 1];
        const bool stays = mover.when == MoverTrigger::Given;
        GateIndex& door = doors[owner - 1];
        if (door == noGate) {
            door = addGate(Gate::Kind::Door, owner - 1);
            if (stays)
                addGate(Gate::Kind::Shutter, owner - 1);
        }
        addWall(door, segmentOf(wall), wall.oneWay);
        if (stays)
            addWall(door + 1, placementOf(mover, 1)(segmentOf(wall)), wall.oneWay);
    }
    for (std::size_t index = 0; index < level.zones.size(); ++index) {
        const Zone& zone = level.zones[index];
        const GateIndex pad = teleports(zone) ? addGate(Gate::Kind::Pad, index) : noGate;
        for (std::size_t side = 0; side < zone.points.size() && pad != noGate; ++side)
            addWall(pad, sideOf(zone.points, side), false);
    }
    if (walls_.size() > mostWalls)
        throw TooMuchWork();
    std::vector<Segment> segments(walls_.size());
    std::ranges::transform(walls_, segments.begin(), &GateWall::segment);
    return segments;
}

GateIndex Gates::addGate(Gate::Kind kind, std::size_t source) {
    gates_.push_back({kind, source});
    return static_cast<GateIndex>(gates_.size()) - 1;
}

void Gates::addWall(GateIndex gate, const Segment& segment, bool oneWay) {
    gates_[gate].walls.push_back(walls_.size());
    walls_.push_back({segment, gate, oneWay});
}

/// An end on a fixed wall is out of reach, and the player can walk round a loose one. Only an end on another
/// one-way wall needs thought: a body that is in the middle of that one can get at it.
void Gates::judgeEnds(GateWall& wall, const FloorPlan& fixed) {
    for (const std::size_t end : {0, 1}) {
        const Vec2 point = end == 0 ? wall.segment.from : wall.segment.to;
        std::vector<const GateWall*> others;
        forEachNear({point, point}, tolerance::storage, [&](const GateWall& other) {
            if (other.oneWay && &other != &wall && distance(other.segment, point) < tolerance::storage)
                others.push_back(&other);
        });
        if (others.empty() || fixed.segments().anyWithin(point, touchMargin))
            continue;
        const GateWall& next = *others.front();
        const bool moveAlike = next.gate == wall.gate || (gates_[next.gate].kind == Gate::Kind::OneWay &&
                                                          gates_[wall.gate].kind == Gate::Kind::OneWay);
        const Vec2 joint = end == 0 ? next.segment.to : next.segment.from;
        const Vec2 onward = normalized((end == 0 ? next.segment.from : next.segment.to) - joint);
        wall.porous =
            wall.porous || others.size() > 1 || !moveAlike || distance(joint, point) > tolerance::skin;
        wall.guardedEnds[end] = dot(onward, wall.front()) <= tolerance::sameDirection;
    }
}

} // namespace carom::proof
