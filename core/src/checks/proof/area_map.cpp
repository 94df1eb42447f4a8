#include "checks/proof/area_map.h"

#include "paths/rim.h"
#include "play/touches.h"

#include <carom/types.h>

namespace carom::proof {

std::vector<Condition> leftWithout(std::vector<Condition> conditions, const std::vector<GateIndex>& gone) {
    std::erase_if(conditions, [&](const Condition& condition) {
        return std::ranges::find_first_of(condition, gone) != condition.end();
    });
    return conditions;
}

AreaMap::AreaMap(const RuleFacts& facts, const Barrier& fixed, const Gates& gates, const Partition& partition,
                 const Freeing& freed, Budget& budget, Pace& pace)
    : facts_(facts), level_(facts.level()), fixed_(fixed), gates_(gates), probe_(*partition.areas),
      pace_(pace), budget_(budget), objectiveOfGate_(gates.all().size()) {
    if (budget.isExhausted())
        return;
    for (GateIndex gate = 0; gate < std::ssize(gates.all()); ++gate)
        gateOfSource_[{gates[gate].kind, gates[gate].source}] = gate;
    for (const auto& [sides, conditions, beside, point] : partition.boundaries) {
        const std::array ends{areaOf(sides[0]), areaOf(sides[1])};
        for (const std::size_t side : {0, 1})
            areas_[ends[side]].openings.push_back(
                {ends[1 - side], conditions[side], beside, point, conditions[0] == conditions[1]});
    }
    addStrides();
    addMarkers();
    addDoors();
    addZones();
    addLandings(freed);
    dropWhatNeverOpens();
}

std::optional<std::size_t> AreaMap::landingAt(Vec2 point) const {
    const auto found = landingOfPoint_.find(point);
    return found == landingOfPoint_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::size_t> AreaMap::landingsOf(const Objective& objective) const {
    std::vector<std::size_t> found;
    for (const BoundRule& rule : facts_.book().rulesOf(objective.thing)) {
        for (const Effect& effect : rule.effects) {
            if (const auto landing =
                    effect.op == Op::Teleport && effect.point ? landingAt(*effect.point) : std::nullopt)
                found.push_back(*landing);
        }
    }
    return found;
}

bool AreaMap::finishes(const Objective& objective) const {
    const auto isExit = [this](std::size_t touched) { return objectives_[touched].exit; };
    return objective.exit || std::ranges::any_of(landingsOf(objective), [&](std::size_t landing) {
               return std::ranges::any_of(landings_[landing].touched, isExit);
           });
}

std::optional<std::size_t> AreaMap::objectiveOfThing(ThingIndex thing) const {
    const auto found = objectiveOfThing_.find(thing);
    return found == objectiveOfThing_.end() ? std::nullopt : std::optional(found->second);
}

Box AreaMap::extentOfOpening(const Opening& opening) const {
    Box bounds = Box::around(opening.point, 0);
    for (const GateIndex gate : opening.gates) {
        for (const std::size_t wall : gates_[gate].walls)
            bounds.include(boundsOf(gates_.walls()[wall].segment));
    }
    return bounds;
}

const std::vector<std::pair<Vec2, AreaId>>& AreaMap::placesBeside(GateIndex index) const {
    const auto [entry, isNew] = placesBeside_.try_emplace(index);
    std::vector<std::pair<Vec2, AreaId>>& places = entry->second;
    if (!isNew)
        return places;
    const Gate& gate = gates_[index];
    const auto addBeside = [&](const Segment& wall) {
        for (const Vec2 point : pointsBeside(wall, bodyRadius(fixed_.radius()) + tolerance::storage))
            places.emplace_back(point, areaIdAt(point));
    };
    std::vector<Vec2> outline;
    for (const std::size_t wall : gate.walls) {
        addBeside(gates_.walls()[wall].segment);
        outline.push_back(gates_.walls()[wall].segment.from);
        if (gate.kind == Gate::Kind::MoverAtRest && level_.movers[gate.source].turn != 0)
            addBeside(placementOf(level_.movers[gate.source], 1)(gates_.walls()[wall].segment));
    }
    if (gate.kind == Gate::Kind::Teleporter || gate.isPickup())
        std::erase_if(places, [&](const auto& place) {
            const auto isOverlapped = [&](std::size_t wall) {
                return distance(gates_.walls()[wall].segment, place.first) < fixed_.radius();
            };
            return encloses(outline, place.first) || std::ranges::any_of(gate.walls, isOverlapped);
        });
    return places;
}

std::vector<Vec2> AreaMap::pointsBeside(const Segment& wall, double reach) const {
    const std::array trees{&fixed_.plan().segments(), &gates_.tree()};
    std::vector<Vec2> points;
    sampleRim(wall, reach, segmentsNear(trees, wall, reach + fixed_.clearance(), pace_), fixed_.clearance(),
              points);
    std::erase_if(points, [&](Vec2 point) { return trees[0]->anyWithin(point, fixed_.clearance()); });
    return points;
}

bool AreaMap::isClearOfGates(Vec2 centre, const std::function<bool(GateIndex)>& ignores) const {
    bool clear = true;
    gates_.forEachNear({centre, centre}, fixed_.clearance(), [&](const GateWall& wall) {
        clear = clear && (distance(wall.segment, centre) >= fixed_.clearance() ||
                          gates_[wall.gate].isPickup() || ignores(wall.gate));
    });
    return clear;
}

AreaIndex AreaMap::areaOf(AreaId id) {
    const auto [entry, isNew] = areaOfId_.try_emplace(id, static_cast<AreaIndex>(areas_.size()));
    if (isNew)
        areas_.push_back({id});
    return entry->second;
}

GateIndex AreaMap::gateOf(Gate::Kind kind, std::size_t source) const {
    const auto found = gateOfSource_.find({kind, source});
    return found == gateOfSource_.end() ? noGate : found->second;
}

AreaIndex AreaMap::areaBehind(const GateWall& wall, Vec2 point) {
    const Vec2 inwards = normalized((wall.segment.from + wall.segment.to) / 2 - point);
    return areaOf(areaIdAt(point + (inwards * 8 - wall.front()) * sideStepOf(fixed_)));
}

Objective& AreaMap::addObjective(ThingIndex thing, Vec2 position, const Box& bounds, GateIndex gate) {
    const RuleBook& book = facts_.book();
    const Event::Source kind = book[thing].kind;
    objectiveOfThing_.emplace(thing, objectives_.size());
    if (gate != noGate)
        objectiveOfGate_[gate] = objectives_.size();
    Objective& objective =
        objectives_.emplace_back(Objective{.kind = kind == Event::Source::Marker ? kindOf<Marker>()
                                                   : kind == Event::Source::Zone ? kindOf<Zone>()
                                                                                 : kindOf<Mover>(),
                                           .source = book[thing].index,
                                           .thing = thing,
                                           .name = book[thing].name,
                                           .removesPlayer = facts_.removesPlayer(thing),
                                           .position = position,
                                           .bounds = bounds,
                                           .gate = gate});
    for (const BoundRule& rule : book.rulesOf(thing)) {
        for (const Effect& effect : RuleFacts::isPlayers(rule) ? rule.effects : std::span<const Effect>()) {
            objective.exit = objective.exit || effect.op == Op::Finish;
            if (objective.gives.empty() && (effect.op <= Op::Set || effect.op == Op::Take) &&
                effect.amount > 0 && facts_.counter(effect.counter).matters)
                objective.gives = book.counterNames()[effect.counter];
        }
    }
    return objective;
}

void AreaMap::addMarkers() {
    const auto isTouchable = [this](const Marker& marker) {
        return facts_.thing(facts_.thingOf(marker)).isTouchable;
    };
    const TypeIndex types(level_.types);
    for (const std::size_t source : inOrderOfPlace(level_.markers, isTouchable, spotOf)) {
        const Marker& marker = level_.markers[source];
        const MarkerSpot spot{marker.position, touchRadiusOf(marker, types.find(marker.type))};
        addObjective(facts_.thingOf(marker), marker.position, Box::around(spot.position, spot.radius),
                     gateOf(Gate::Kind::MarkerPickup, source))
            .radius = spot.radius;
        if (budget_.isExhausted())
            return;
        for (const Vec2 place : placesTouching(fixed_, spot, &gates_.tree(), pace_))
            addApproach(objectives_.size() - 1, place);
        if (spot.radius == 0)
            continue;
        // An area that lies wholly within the radius meets no rim or shadow, but it does meet its gates.
        gates_.forEachNear({spot.position, spot.position}, spot.radius + 2 * fixed_.radius(),
                           [&](const GateWall& wall) {
                               if (gates_[wall.gate].isPickup() || budget_.isExhausted())
                                   return;
                               for (const Vec2 place : pointsBeside(wall.segment, sideStepOf(fixed_))) {
                                   if (touchesMarker(fixed_, spot, place))
                                       addApproach(objectives_.size() - 1, place);
                               }
                           });
    }
}

void AreaMap::addDoors() {
    std::unordered_map<WallId, std::size_t> moverOfWall;
    const auto isObjective = [this](const Mover& mover) {
        return facts_.thing(facts_.thingOf(mover)).isTouchable ||
               (!mover.needs.empty() && facts_.givesWay(&mover - level_.movers.data()));
    };
    for (const Mover& mover : level_.movers) {
        for (const WallId wall : isObjective(mover) ? mover.walls : std::vector<WallId>())
            moverOfWall.emplace(wall, &mover - level_.movers.data());
    }
    const auto isListed = [&](const Wall& wall) {
        return !moverOfWall.empty() && moverOfWall.contains(wall.id) && !wall.passes.has(passesPlayer) &&
               !facts_.ledgeOf(wall.id);
    };
    const auto addWall = [this](std::size_t mover, const Segment& wall) {
        const ThingIndex thing = facts_.book().thingOfMover(mover);
        if (!objectiveOfThing_.contains(thing))
            addObjective(thing, (wall.from + wall.to) / 2, {}, gateOf(Gate::Kind::MoverAtRest, mover));
        const std::size_t objective = objectiveOfThing_[thing];
        objectives_[objective].bounds.include(boundsOf(wall));
        objectives_[objective].walls.push_back(wall);
    };
    for (const std::size_t index :
         inOrderOfPlace(level_.walls, isListed, [](const Wall& wall) { return segmentOf(wall); }))
        addWall(moverOfWall[level_.walls[index].id], segmentOf(level_.walls[index]));
    // A lift is touched at its borders.
    for (const Border& border :
         facts_.floors() ? facts_.floors()->map().borders() : std::span<const Border>()) {
        for (const FloorIndex floor : {border.front, border.back}) {
            for (const MoverIndex lift : facts_.floors()->liftsOf(floor)) {
                if (isObjective(level_.movers[lift]))
                    addWall(lift, border.segment);
            }
        }
    }
    for (std::size_t objective = 0; objective < objectives_.size(); ++objective) {
        // The player must press on it, which it cannot where a door is flush with a wall.
        const bool isFixed = objectives_[objective].gate == noGate;
        const double reach = fixed_.clearance() + (isFixed ? roundingMargin : -roundingMargin);
        for (const Segment& wall : objectives_[objective].walls)
            addApproaches(objective, wall, reach);
    }
}

void AreaMap::addZones() {
    const auto isTouchable = [this](const Zone& zone) {
        return facts_.thing(facts_.thingOf(zone)).isTouchable;
    };
    for (const std::size_t source : inOrderOfPlace(level_.zones, isTouchable, extentOf)) {
        const Zone& zone = level_.zones[source];
        const ThingIndex thing = facts_.thingOf(zone);
        addObjective(
            thing, extentOf(zone).centre(), extentOf(zone),
            gateOf(facts_.removesPlayer(thing) ? Gate::Kind::Teleporter : Gate::Kind::ZonePickup, source));
        for (std::size_t side = 0; side < zone.points.size(); ++side)
            addApproaches(objectives_.size() - 1, sideOf(zone.points, side),
                          zoneReachOf(fixed_.radius()) - roundingMargin);
    }
}

void AreaMap::addApproaches(std::size_t objective, const Segment& side, double reach) {
    if (budget_.isExhausted())
        return;
    const Objective& aim = objectives_[objective];
    const auto isInside = [&](Vec2 point) {
        bool isNearer = false;
        gates_.forEachNear({point, point}, reach, [&](const GateWall& wall) {
            isNearer =
                isNearer || (wall.gate == aim.gate && distance(wall.segment, point) < reach - touchMargin);
        });
        budget_.spend(isNearer ? 0 : level_.zones[aim.source].points.size() / 64);
        return isNearer || encloses(level_.zones[aim.source].points, point);
    };
    // A teleporter works only on a player that comes from outside.
    const bool isTeleporter = aim.gate != noGate && gates_[aim.gate].kind == Gate::Kind::Teleporter;
    const std::vector<Vec2> points = pointsBeside(side, reach);
    budget_.spend(points.size() * points.size() / 256); // Among many walls each point costs more too.
    for (const Vec2 point : points) {
        if (!isTeleporter || !isInside(point))
            addApproach(objective, point);
    }
}

void AreaMap::addApproach(std::size_t objective, Vec2 point) {
    if (!budget_.spend(1))
        return;
    std::vector<Condition> conditions;
    std::vector<GateIndex> oneWays;
    std::vector<std::pair<AreaIndex, const FloorSet::Ledge*>> behind;
    gates_.forEachNear({point, point}, fixed_.clearance(), [&](const GateWall& wall) {
        budget_.spend(1);
        const Vec2 nearest = closestPoint(wall.segment, point);
        if (distance(nearest, point) >= fixed_.clearance() - tolerance::overlap ||
            wall.gate == objectives_[objective].gate ||
            !(wall.holds(nearest, point - nearest) ||
              (wall.ledge && distance(nearest, point) <= touchMargin)))
            return;
        conditions.push_back(wall.condition());
        if (wall.oneWay) {
            oneWays.push_back(wall.gate);
            behind.emplace_back(areaBehind(wall, nearest), wall.ledge);
        }
    });
    const auto add = [&, hiding = gatesHiding(objectives_[objective], point)](AreaIndex area,
                                                                              std::vector<Condition> needed) {
        needed.insert(needed.end(), hiding.begin(), hiding.end());
        std::ranges::sort(needed);
        areas_[area].approaches.push_back({objective, std::move(needed), point});
    };
    add(areaOf(areaIdAt(point)), conditions);
    // The player gets into the front of a one-way wall from behind it.
    for (const auto& [back, ledge] : behind) {
        std::vector<Condition> needed = leftWithout(conditions, oneWays);
        if (ledge)
            std::ranges::copy(gates_.whenStopping(*facts_.floors(), ledge->between(ledge->to, ledge->from)),
                              std::back_inserter(needed));
        // From the top of one ledge it overlaps another only if that is not too high.
        for (const auto& [otherBack, other] : behind) {
            if (ledge && other && other->to != ledge->to)
                std::ranges::copy(gates_.whenStopping(*facts_.floors(), ledge->between(ledge->to, other->to)),
                                  std::back_inserter(needed));
        }
        add(back, std::move(needed));
    }
}

/// The movers and one-way walls that are between a marker and the player.
std::vector<Condition> AreaMap::gatesHiding(const Objective& objective, Vec2 centre) const {
    std::vector<Condition> hiding;
    if (objective.radius == 0)
        return hiding;
    gates_.forEachNear({centre, objective.position}, touchMargin, [&](const GateWall& wall) {
        // A player that is in a one-way wall can go to either side of it.
        const bool isOpaque = wall.oneWay ? dot(objective.position - centre, wall.front()) < 0 &&
                                                distance(wall.segment, centre) >= fixed_.clearance()
                                          : gates_[wall.gate].isMover();
        if (!isOpaque || !hidesMarker(wall.segment, objective.position, centre, fixed_.radius()))
            return;
        if (wall.ledge)
            std::ranges::copy(gates_.whenStopping(*facts_.floors(), wall.ledge->forReaching()),
                              std::back_inserter(hiding));
        else
            hiding.push_back(wall.condition());
    });
    return hiding;
}

/// Teleporters and one-way walls are never out of the way.
void AreaMap::dropWhatNeverOpens() {
    const auto mayGo = [this](GateIndex gate) {
        return gate != noGate && (gates_[gate].isMover() || gates_[gate].isPickup());
    };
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
