#include "checks/proof/area_map.h"

#include "checks/space/rim.h"
#include "play/machinery.h"
#include "play/zone_watch.h"

namespace carom::proof {
namespace {

/// Without those that one of `gone` meets.
std::vector<Condition> leftWithout(std::vector<Condition> conditions, const std::vector<GateIndex>& gone) {
    std::erase_if(conditions, [&](const Condition& condition) {
        return std::ranges::find_first_of(condition, gone) != condition.end();
    });
    return conditions;
}

} // namespace

AreaMap::AreaMap(const Level& level, const Barrier& fixed, const Gates& gates, const Partition& partition,
                 const Freeing& freed, Pace& pace)
    : level_(level), fixed_(fixed), gates_(gates), probe_(*partition.areas), pace_(pace),
      effort_(pace, 2'000'000 + 400 * (gates.walls().size() + level.markers.size() + level.zones.size())) {
    for (const auto& [sides, conditions, beside, point] : partition.thresholds) {
        const std::array ends{areaOf(sides[0]), areaOf(sides[1])};
        for (const std::size_t side : {0, 1})
            areas_[ends[side]].openings.push_back(
                {ends[1 - side], conditions[side], beside, point, conditions[0] == conditions[1]});
    }
    addObjectives();
    addLandings(freed);
    dropWhatNeverOpens();
}

bool AreaMap::finishes(const Objective& objective) const {
    const auto isExit = [this](std::size_t touched) { return objectives_[touched].exit; };
    return objective.exit ||
           (objective.landing && std::ranges::any_of(landings_[*objective.landing].touched, isExit));
}

std::vector<Vec2> AreaMap::pointsBeside(const Segment& wall, double reach) const {
    const std::array trees{&fixed_.plan().segments(), &gates_.tree()};
    std::vector<Vec2> points = pointsOnRim(wall, reach, trees, fixed_.clearance(), pace_);
    // Among many walls each point costs more too.
    effort_.spend(points.size() * (1 + points.size() / 256));
    std::erase_if(points, [&](Vec2 point) { return trees[0]->anyWithin(point, fixed_.clearance()); });
    return points;
}

bool AreaMap::isClearOfGates(Vec2 centre, const std::function<bool(GateIndex)>& ignores) const {
    bool clear = true;
    gates_.forEachNear({centre, centre}, fixed_.clearance(), [&](const GateWall& wall) {
        clear = clear && (distance(wall.segment, centre) >= fixed_.clearance() || ignores(wall.gate));
    });
    return clear;
}

AreaIndex AreaMap::areaOf(AreaKey key) {
    const auto [entry, isNew] = areaOfKey_.try_emplace(key, static_cast<AreaIndex>(areas_.size()));
    if (isNew)
        areas_.push_back({key});
    return entry->second;
}

AreaIndex AreaMap::areaBehind(const GateWall& wall, Vec2 point) {
    const Vec2 inwards = normalized((wall.segment.from + wall.segment.to) / 2 - point);
    return areaOf(keyAt(point + (inwards * 8 - wall.front()) * sideStepOf(fixed_)));
}

void AreaMap::addObjectives() {
    const double radius = fixed_.radius();
    const auto add = [this](Objective objective) {
        objectives_.push_back(objective);
        return objectives_.size() - 1;
    };
    for (std::size_t i = 0; i < level_.markers.size(); ++i) {
        if (const Marker& marker = level_.markers[i]; isPrize(marker))
            addApproaches(add({kindOf<Marker>(), i, marker.name, marker.gives, marker.exit, marker.position}),
                          {marker.position, marker.position}, markerReachOf(radius) - roundingMargin);
    }
    std::unordered_map<std::size_t, GateIndex> pads;
    for (GateIndex gate = 0; gate < std::ssize(gates_.all()); ++gate) {
        const auto& [kind, source, walls] = gates_[gate];
        if (kind == Gate::Kind::Pad)
            pads.emplace(source, gate);
        if (kind != Gate::Kind::Door || level_.movers[source].needs.empty())
            continue;
        const Segment& first = gates_.walls()[walls.front()].segment;
        const std::size_t door = add({.kind = kindOf<Mover>(),
                                      .source = source,
                                      .name = level_.movers[source].name,
                                      .position = (first.from + first.to) / 2,
                                      .gate = gate});
        // The player must press on it, which it cannot where the door is flush with a wall.
        for (const std::size_t wall : walls)
            addApproaches(door, gates_.walls()[wall].segment, fixed_.clearance() - roundingMargin);
    }
    for (std::size_t i = 0; i < level_.zones.size(); ++i) {
        const Zone& zone = level_.zones[i];
        if (!zone.exit && zone.gives.empty() && !teleports(zone))
            continue;
        const std::size_t objective =
            add({kindOf<Zone>(), i, zone.name, zone.gives, zone.exit, boundsOf(zone.points).centre(),
                 teleports(zone) ? pads.at(i) : noGate});
        for (std::size_t side = 0; side < zone.points.size(); ++side)
            addApproaches(objective, sideOf(zone.points, side), zoneReachOf(radius) - roundingMargin);
    }
}

void AreaMap::addApproaches(std::size_t objective, const Segment& side, double reach) {
    const Objective& aim = objectives_[objective];
    // A pad works only on a player that comes from outside.
    const auto isWithinPad = [&](Vec2 point) {
        bool isNearer = false;
        gates_.forEachNear({point, point}, reach, [&](const GateWall& wall) {
            isNearer =
                isNearer || (wall.gate == aim.gate && distance(wall.segment, point) < reach - touchMargin);
        });
        effort_.spend(isNearer ? 0 : level_.zones[aim.source].points.size() / 64);
        return isNearer || encloses(level_.zones[aim.source].points, point);
    };
    for (const Vec2 point : pointsBeside(side, reach)) {
        if (aim.kind != kindOf<Zone>() || aim.gate == noGate || !isWithinPad(point))
            addApproach(objective, point);
    }
}

void AreaMap::addApproach(std::size_t objective, Vec2 point) {
    std::vector<Condition> conditions;
    std::vector<GateIndex> oneWays;
    std::vector<AreaIndex> behind;
    gates_.forEachNear({point, point}, fixed_.clearance(), [&](const GateWall& wall) {
        effort_.spend(1);
        const Vec2 nearest = closestPoint(wall.segment, point);
        if (distance(nearest, point) >= fixed_.clearance() - tolerance::overlap ||
            wall.gate == objectives_[objective].gate || !wall.holds(nearest, point - nearest))
            return;
        conditions.push_back({wall.gate, noGate});
        if (wall.oneWay) {
            oneWays.push_back(wall.gate);
            behind.push_back(areaBehind(wall, nearest));
        }
    });
    areas_[areaOf(keyAt(point))].approaches.push_back({objective, conditions, point});
    // The player gets into the front of a one-way wall from behind it.
    for (const AreaIndex back : behind)
        areas_[back].approaches.push_back({objective, leftWithout(conditions, oneWays), point});
}

void AreaMap::addLandings(const Freeing& freed) {
    const Vec2 start = level_.player.value_or(Player{}).position;
    const double radius = fixed_.radius();
    std::vector<Box> ranges;
    for (const Objective& objective : objectives_)
        ranges.push_back(objective.kind == kindOf<Zone>() ? boundsOf(level_.zones[objective.source].points)
                                                          : Box::around(objective.position, 0));
    const BoxTree tree(ranges);
    std::map<Vec2, std::size_t, PointOrder> known;
    const auto landingAt = [&](Vec2 destination) {
        const auto [entry, isNew] = known.try_emplace(destination, landings_.size());
        if (!isNew)
            return entry->second;
        const Vec2 point = freed(destination);
        Landing landing;
        std::vector<GateIndex> entered;
        tree.forEachOver(
            Box::spanning(point, destination).grown(markerReachOf(radius)), [&](std::size_t index) {
                effort_.spend(1);
                const Objective& objective = objectives_[index];
                const auto isTouched = [&](Vec2 centre) {
                    return objective.kind == kindOf<Zone>()
                               ? isInZone(level_.zones[objective.source], centre, radius)
                               : objective.kind == kindOf<Marker>() &&
                                     distance(centre, objective.position) < markerReachOf(radius);
                };
                if (isTouched(point) || isTouched(destination)) {
                    landing.touched.push_back(index);
                    entered.push_back(objective.gate);
                }
            });
        std::vector<Opening> waysBack;
        gates_.forEachNear({point, point}, fixed_.clearance(), [&](const GateWall& wall) {
            const Vec2 nearest = closestPoint(wall.segment, point);
            if (distance(nearest, point) >= fixed_.clearance())
                return;
            if (gates_[wall.gate].kind == Gate::Kind::OneWay)
                waysBack.push_back({areaBehind(wall, nearest), {}, {wall.gate}, nearest});
            else
                entered.push_back(wall.gate);
        });
        std::erase(entered, noGate);
        landing.area =
            entered.empty() && waysBack.empty() ? areaOf(keyAt(point)) : copyAreasRound(point, entered);
        std::ranges::move(waysBack, std::back_inserter(areas_[landing.area].openings));
        landings_.push_back(std::move(landing));
        return entry->second;
    };
    landingAt(start);
    for (Objective& objective : objectives_) {
        if (objective.kind == kindOf<Zone>() && objective.gate != noGate)
            objective.landing = landingAt(level_.zones[objective.source].teleport.value_or(start));
    }
}

/// The gates that the player has `entered` there are out of its way for as long as it stays near them.
AreaIndex AreaMap::copyAreasRound(Vec2 point, const std::vector<GateIndex>& entered) {
    Box range;
    for (const GateIndex gate : entered) {
        for (const std::size_t wall : gates_[gate].walls)
            range.include(boundsOf(gates_.walls()[wall].segment).grown(2 * bodyRadius(fixed_.radius())));
    }
    std::vector<AreaIndex> originals{areaOf(keyAt(point))};
    const auto first = static_cast<AreaIndex>(areas_.size());
    for (std::size_t next = 0; next < originals.size(); ++next) {
        const AreaNode& original = areas_[originals[next]];
        AreaNode copy{original.key, true, {{.to = originals[next], .point = point}}};
        effort_.spend(original.openings.size() + original.approaches.size());
        for (Opening opening : original.openings) {
            if (!range.contains(opening.point))
                continue;
            const auto place = std::ranges::find(originals, opening.to) - originals.begin();
            if (place == std::ssize(originals))
                originals.push_back(opening.to);
            opening.to = first + static_cast<AreaIndex>(place);
            opening.conditions = leftWithout(opening.conditions, entered);
            copy.openings.push_back(std::move(opening));
        }
        for (const auto& [objective, conditions, place] : original.approaches) {
            if (range.contains(place) && !conditions.empty())
                copy.approaches.push_back({objective, leftWithout(conditions, entered), place});
        }
        areas_.push_back(std::move(copy));
    }
    return first;
}

/// Pads and one-way walls are never out of the way.
void AreaMap::dropWhatNeverOpens() {
    const auto mayGo = [this](GateIndex gate) { return gate != noGate && gates_[gate].isMover(); };
    const auto neverOpens = [&](const auto& way) {
        return std::ranges::any_of(
            way.conditions, [&](const Condition& gates) { return std::ranges::none_of(gates, mayGo); });
    };
    for (AreaNode& area : areas_) {
        std::erase_if(area.openings, neverOpens);
        std::erase_if(area.approaches, neverOpens);
    }
}

} // namespace carom::proof
