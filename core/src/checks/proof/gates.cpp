#include "checks/proof/gates.h"

#include "paths/mover_filter.h"

#include <carom/checks.h>
#include <carom/types.h>

#include <set>

namespace carom::proof {

bool GateWall::holds(Vec2 point, Vec2 whence) const {
    if (!oneWay)
        return true;
    const double frontal = dot(normalized(whence), front());
    const bool isAtOpenEnd =
        (point == segment.from && !guardedEnds[0]) || (point == segment.to && !guardedEnds[1]);
    return !porous && frontal > (isAtOpenEnd ? 1 - tolerance::parallel : 0);
}

std::vector<Vec2> octagonOn(Vec2 centre, double radius) {
    std::vector<Vec2> corners(8);
    for (int corner = 0; corner < std::ssize(corners); ++corner)
        corners[corner] = centre + directionOf(22.5 + 45 * corner) * radius;
    return corners;
}

Gates::Gates(const RuleFacts& facts, const FloorPlan& all, const FloorPlan& fixed,
             const HashTable<std::size_t>& moverOf, Pace& pace)
    : tree_(gather(facts, all, moverOf, pace), pace) {
    const Level& level = facts.level();
    const bool drops = level.player && level.player->mode == PlayerMode::Platformer;
    for (GateWall& wall : walls_) {
        pace.tick();
        if (wall.oneWay)
            wall.ledge ? judgeLedgeEnds(wall) : judgeEnds(wall, fixed);
        wall.porous = wall.oneWay && (wall.porous || drops || wall.front() == Vec2{});
    }
}

std::vector<Segment> Gates::gather(const RuleFacts& facts, const FloorPlan& all,
                                   const HashTable<std::size_t>& moverOf, Pace& pace) {
    const Level& level = facts.level();
    addWalls(facts, moverOf, pace);
    const auto removes = [&](const Zone& zone) { return facts.removesPlayer(facts.thingOf(zone)); };
    for (const std::size_t zone : inOrderOfPlace(level.zones, removes, extentOf))
        addPolygon(Gate::Kind::Teleporter, zone, level.zones[zone].points);
    isPastLimit_ = walls_.size() > mostWalls;
    if (isPastLimit_) {
        walls_.clear();
        gates_.clear();
    }
    if (!isPastLimit_ && (!gates_.empty() || facts.hasRisks()) && hasExit(level))
        addPickups(facts, all, pace);
    std::vector<Segment> segments(walls_.size());
    std::ranges::transform(walls_, segments.begin(), &GateWall::segment);
    return segments;
}

void Gates::addWalls(const RuleFacts& facts, const HashTable<std::size_t>& moverOf, Pace& pace) {
    const Level& level = facts.level();
    const auto isGate = [&](const Wall& wall) {
        pace.tick();
        return (wall.oneWay || moverOf.find(wall.id) != 0) && !wall.passes.has(passesPlayer);
    };
    gateOfMover_.assign(level.movers.size(), noGate);
    for (std::size_t mover = 0; mover < level.movers.size(); ++mover) {
        if (!level.movers[mover].floors.empty() && hasMotion(level.movers[mover]))
            gateOfMover(level, mover);
    }
    for (const std::size_t index :
         inOrderOfPlace(level.walls, isGate, [](const Wall& wall) { return segmentOf(wall); })) {
        const Wall& wall = level.walls[index];
        const std::size_t owner = moverOf.find(wall.id);
        if (facts.ledgeOf(wall.id)) {
            addLedge(facts, index);
        } else if (owner == 0) {
            addWall(addGate(Gate::Kind::OneWay, index), segmentOf(wall), true);
        } else {
            const Mover& mover = level.movers[owner - 1];
            const GateIndex door = gateOfMover(level, owner - 1);
            addWall(door, segmentOf(wall), wall.oneWay);
            if (staysAtEnd(mover) && hasMotion(mover) && !facts.risesClear(mover))
                addWall(door + 1, placementOf(mover, 1)(segmentOf(wall)), wall.oneWay);
        }
    }
}

GateIndex Gates::gateOfMover(const Level& level, std::size_t mover) {
    if (gateOfMover_[mover] == noGate) {
        gateOfMover_[mover] = addGate(Gate::Kind::MoverAtRest, mover);
        if (staysAtEnd(level.movers[mover]) && hasMotion(level.movers[mover]))
            addGate(Gate::Kind::MoverAtEnd, mover);
    }
    return gateOfMover_[mover];
}

/// Where the player has room to walk round one on every side, it needs no gate.
void Gates::addPickups(const RuleFacts& facts, const FloorPlan& all, Pace& pace) {
    const Level& level = facts.level();
    const SegmentTree& walls = all.segments();
    const double width = 2 * level.player.value_or(Player{}).radius + tolerance::storage;
    // Where no softlock is looked for, only those count that take the player off its way.
    const auto matters = [&](const auto& own) {
        pace.tick();
        const ThingIndex thing = facts.thingOf(own);
        return facts.thing(thing).isTouchable && !facts.moves(thing) &&
               (!level.notes.incomplete || facts.thing(thing).teleports);
    };
    const TypeIndex types(level.types);
    for (const std::size_t index : inOrderOfPlace(level.markers, matters, spotOf)) {
        const Marker& marker = level.markers[index];
        // No wall hides the marker from a player that overlaps this circle, since none comes into it.
        double radius = touchRadiusOf(marker, types.find(marker.type));
        walls.forEachNear({marker.position, marker.position}, radius, [&](SegmentTree::Index wall) {
            radius = std::min(radius, distance(walls[wall], marker.position));
        });
        if (walls_.size() < mostWalls && walls.anyWithin(marker.position, radius + width))
            addPolygon(Gate::Kind::MarkerPickup, index,
                       radius > tolerance::storage ? octagonOn(marker.position, radius)
                                                   : std::vector{marker.position});
    }
    for (const std::size_t index : inOrderOfPlace(level.zones, matters, extentOf)) {
        const Zone& zone = level.zones[index];
        const Box bounds = extentOf(zone);
        if (walls_.size() < mostWalls && !facts.removesPlayer(facts.thingOf(zone)) &&
            walls.anyWithin(bounds.centre(), length(bounds.size()) / 2 + width))
            addPolygon(Gate::Kind::ZonePickup, index, zone.points);
    }
}

void Gates::addPolygon(Gate::Kind kind, std::size_t source, std::span<const Vec2> points) {
    const GateIndex gate = addGate(kind, source);
    for (std::size_t side = 0; side < points.size(); ++side)
        addWall(gate, sideOf(points, side), false);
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
