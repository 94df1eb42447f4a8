// The part of AreaMap that finds where the player is, and what it touches, when it is put somewhere.

#include "checks/proof/area_map.h"
#include "collision/response/free_spot.h"
#include "play/touches.h"

#include <cassert>

namespace carom::proof {

void AreaMap::addLandings(const Freeing& freed) {
    const Vec2 start = level_.player.value_or(Player{}).position;
    std::vector<Box> ranges(objectives_.size());
    std::ranges::transform(objectives_, ranges.begin(), &Objective::bounds);
    const BoxTree objectivesByPlace(ranges);
    std::vector<Vec2> points = facts_.destinations();
    std::ranges::copy(facts_.entrances(), std::back_inserter(points));
    for (const auto& [rule, effect] : facts_.checkpoints())
        points.push_back(facts_.book()[rule->targetOf(*effect)].place);
    std::ranges::sort(points, PointOrder());
    points.insert(points.begin(), start);
    for (const Vec2 point : points) {
        if (landingOfPoint_.try_emplace(point, landings_.size()).second)
            landings_
                .emplace_back(budget_.isExhausted() ? Landing()
                                                    : landAt(point, freed(point), objectivesByPlace))
                .point = point;
    }
}

Landing AreaMap::landAt(Vec2 destination, const Motion& freed, const BoxTree& objectivesByPlace) {
    const double radius = fixed_.radius();
    const Vec2 point = freed.position;
    Landing landing;
    std::vector<GateIndex> entered;
    const auto touch = [&](std::size_t index) {
        budget_.spend(1);
        const Objective& objective = objectives_[index];
        const auto isTouched = [&](Vec2 centre) {
            if (objective.kind == kindOf<Zone>())
                return isInZone(level_.zones[objective.source], centre, radius);
            if (objective.kind != kindOf<Marker>() ||
                !touchesMarker(fixed_, {objective.position, objective.radius}, centre))
                return false;
            const bool isHidden = !gatesHiding(objective, centre).empty();
            if (isHidden && centre == point)
                addApproach(index, point);
            return !isHidden;
        };
        if (isTouched(point) || (point != destination && isTouched(destination))) {
            landing.touched.push_back(index);
            entered.push_back(objective.gate);
        }
    };
    objectivesByPlace.forEachOver(Box::spanning(point, destination).grown(markerReachOf(radius)), touch);

    gates_.forEachNear({point, point}, fixed_.clearance(), [&](const GateWall& wall) {
        if (distance(wall.segment, point) < fixed_.clearance())
            entered.push_back(wall.gate);
    });
    std::erase_if(entered, [&](GateIndex gate) { return gate == noGate || gates_[gate].isPickup(); });
    // Without teleporters the player only ever lands at its start, among movers at rest.
    const std::vector<Opening> waysFreed =
        facts_.hasTeleporters() ? gapsToBeFreedThrough(destination) : std::vector<Opening>();
    landing.area =
        entered.empty() && waysFreed.empty() ? areaOf(areaIdAt(point)) : copyAreasRound(point, entered);
    std::ranges::copy(waysFreed, std::back_inserter(areas_[landing.area].openings));
    // A teleporter that the player is freed into does work.
    for (const std::size_t index : landing.touched) {
        const GateIndex gate = objectives_[index].gate;
        if (point != destination && gate != noGate && gates_[gate].kind == Gate::Kind::Teleporter)
            areas_[landing.area].approaches.push_back({index, {}, point});
    }
    return landing;
}

/// A player that is put into a mover is freed. That never takes it through a narrow gap between two-sided
/// walls, but it may through one beside a one-way wall.
std::vector<Opening> AreaMap::gapsToBeFreedThrough(Vec2 destination) {
    const double reach = (reachInRadii + 1) * fixed_.radius();
    bool isNearOneWay = false;
    gates_.forEachNear({destination, destination}, reach,
                       [&](const GateWall& wall) { isNearOneWay = isNearOneWay || wall.oneWay; });
    const auto maySweepIt = [&](const GateWall& wall) {
        const Gate& gate = gates_[wall.gate];
        return gate.kind == Gate::Kind::MoverAtRest && sweptBounds(level_.movers[gate.source], wall.segment)
                                                           .grown(fixed_.radius())
                                                           .contains(destination);
    };
    std::vector<Opening> ways;
    if (!isNearOneWay || !budget_.spend(gates_.walls().size() / 16) ||
        std::ranges::none_of(gates_.walls(), maySweepIt))
        return ways;
    const auto hasOneWayWall = [this](GateIndex gate) {
        return std::ranges::any_of(gates_[gate].walls,
                                   [this](std::size_t wall) { return gates_.walls()[wall].oneWay; });
    };
    for (const AreaNode& area : areas_) {
        budget_.spend(1);
        for (const Opening& opening : area.openings) {
            if (opening.reversible && !opening.conditions.empty() &&
                distance(opening.point, destination) < reach &&
                std::ranges::any_of(opening.gates, hasOneWayWall))
                ways.push_back({.to = opening.to, .point = opening.point});
        }
    }
    return ways;
}

/// The gates that the player has `entered` there are out of its way for as long as it stays near them.
AreaIndex AreaMap::copyAreasRound(Vec2 point, const std::vector<GateIndex>& entered) {
    Box range;
    for (const GateIndex gate : entered) {
        for (const std::size_t wall : gates_[gate].walls)
            range.include(boundsOf(gates_.walls()[wall].segment).grown(2 * bodyRadius(fixed_.radius())));
    }
    std::vector<AreaIndex> originals{areaOf(areaIdAt(point))};
    std::vector<GateIndex> twoSided = entered;
    std::erase_if(twoSided, [this](GateIndex gate) { return gates_[gate].kind == Gate::Kind::OneWay; });
    // The player may be in front of a one-way wall that it has landed in, and can then go back only there.
    std::vector<Opening> waysBack;
    gates_.forEachNear({point, point}, fixed_.clearance(), [&](const GateWall& wall) {
        const Vec2 nearest = closestPoint(wall.segment, point);
        if (gates_[wall.gate].kind == Gate::Kind::OneWay && distance(nearest, point) < fixed_.clearance())
            waysBack.push_back({areaBehind(wall, nearest), {}, {wall.gate}, nearest});
    });
    const auto first = static_cast<AreaIndex>(areas_.size());
    for (std::size_t next = 0; next < originals.size(); ++next) {
        const AreaNode& original = areas_[originals[next]];
        AreaNode copy{original.id, true, {{.to = originals[next], .gates = entered, .point = point}}};
        budget_.spend(original.openings.size() + original.approaches.size());
        const auto addOpening = [&](Opening opening, const std::vector<GateIndex>& gone) {
            const auto place = std::ranges::find(originals, opening.to) - originals.begin();
            if (place == std::ssize(originals))
                originals.push_back(opening.to);
            opening.to = first + static_cast<AreaIndex>(place);
            opening.conditions = leftWithout(opening.conditions, gone);
            copy.openings.push_back(std::move(opening));
        };
        for (const Opening& opening : original.openings) {
            if (range.contains(opening.point))
                addOpening(opening, opening.reversible ? entered : twoSided);
        }
        for (const Opening& wayBack : std::exchange(waysBack, {}))
            addOpening(wayBack, {});
        for (const auto& [objective, conditions, place] : original.approaches) {
            if (range.contains(place) && !conditions.empty())
                copy.approaches.push_back({objective, leftWithout(conditions, entered), place});
        }
        areas_.push_back(std::move(copy));
    }
    assert(std::ssize(areas_) == first + std::ssize(originals));
    return first;
}

} // namespace carom::proof
