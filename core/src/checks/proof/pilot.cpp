// The part of the pilot that turns deeds into places to go to.

#include "checks/proof/pilot.h"

#include "play/zone_watch.h"

namespace carom::proof {
namespace {

Game gameToPilot(const Level& level) {
    Game game(level);
    // A ball cannot push the player, but it can stop a door, or be stuck in the way.
    if (level.movers.empty() && !level.physics.bodiesCollide)
        game.setBodies({level.player});
    return game;
}

double strideOf(const Player& player) {
    const double stride = player.speed / stepsPerSecond;
    return player.mode == PlayerMode::PushOut && player.radius > 0 ? std::min(stride, player.radius / 2)
                                                                   : stride;
}

bool standsOpen(const Mover& mover) {
    return mover.when == MoverTrigger::Touch || mover.when == MoverTrigger::Button;
}

} // namespace

Pilot::Pilot(const AreaMap& map, Pace& pace)
    : map_(map), level_(map.level()), start_(gameToPilot(level_)),
      stride_(strideOf(level_.player.value_or(Player{}))), steps_(pace, mostBodySteps),
      costOfStep_(std::max(mostBodySteps / mostSteps, 1 + start_.bodies().balls.size() +
                                                          start_.situation().enemies.size() +
                                                          level_.movers.size() / 8)),
      wayfinder_(map, listHindrances(), pace) {}

std::vector<Wall> Pilot::listHindrances() {
    std::vector<Wall> walls;
    const auto add = [&](Hindrance::Kind kind, std::size_t index, const Segment& segment,
                         bool oneWay = false) {
        hindrances_.push_back({kind, index, segment});
        walls.push_back({.from = segment.from, .to = segment.to, .oneWay = oneWay});
    };
    for (const GateWall& wall : map_.gates().walls()) {
        add(Hindrance::Kind::Gate, wall.gate, wall.segment, wall.oneWay);
        if (const Gate& gate = map_.gates()[wall.gate];
            gate.kind == Gate::Kind::Door && standsOpen(level_.movers[gate.source]))
            add(Hindrance::Kind::OpenDoor, wall.gate,
                placementOf(level_.movers[gate.source], 1)(wall.segment), wall.oneWay);
    }
    for (std::size_t index = 0; index < map_.objectives().size(); ++index) {
        const Objective& objective = map_.objectives()[index];
        if (objective.kind == kindOf<Marker>()) {
            // A player that only brushes a marker takes it, so this is a little larger than a point.
            for (const Vec2 arm : {Vec2{tolerance::storage, 0}, Vec2{0, tolerance::storage}})
                add(Hindrance::Kind::Prize, index, {objective.position - arm, objective.position + arm});
        } else if (objective.gate == noGate) {
            const std::vector<Vec2>& points = level_.zones[objective.source].points;
            for (std::size_t side = 0; side < points.size(); ++side)
                add(Hindrance::Kind::Prize, index, sideOf(points, side));
        }
    }
    return walls;
}

Outing Pilot::play(const Itinerary& itinerary, const std::function<bool(const Objective&)>& shuns) {
    Outing outing{start_};
    shunned_.clear();
    std::ranges::transform(map_.objectives(), std::back_inserter(shunned_), shuns);
    for (const std::size_t touched : map_.landings().front().touched)
        shunned_[touched] = false;
    passing_.clear();
    input_ = {};
    outing.path = {outing.position()};
    // This frees a player that starts in a wall, and takes what it starts on.
    step(outing, {});
    for (const Deed& deed : itinerary.deeds) {
        bool isDone = true;
        if (deed.opening) {
            isDone = cross(outing, deed, &deed == &itinerary.deeds.back());
        } else if (deed.approach) {
            isDone = touch(outing, deed);
        } else if (deed.unlocksFromAfar) {
            input_.buttons.push_back(level_.movers[*deed.unlocksFromAfar].button);
            step(outing, {});
            input_.buttons.pop_back();
        }
        if (!isDone) {
            outing.failure = deed;
            break;
        }
    }
    return outing;
}

bool Pilot::walkOn(Outing& outing, Vec2 goal) {
    return travel(outing, goal, {});
}

bool Pilot::hinders(const Outing& outing, const Hindrance& hindrance, Vec2 start) const {
    if (hindrance.kind == Hindrance::Kind::Prize)
        return shunned_[hindrance.index];
    const auto index = static_cast<GateIndex>(hindrance.index);
    const Gate& gate = map_.gates()[index];
    if (gate.kind == Gate::Kind::OneWay || index == aimedGate_)
        return index != aimedGate_;
    if (gate.kind == Gate::Kind::Pad)
        return !isInZone(level_.zones[gate.source], start, map_.fixed().radius());
    const MoverState& state = outing.game.situation().movers[gate.source];
    const bool isOnTheWay = std::ranges::count(passing_, index) > 0;
    const bool isOpen = state.outward || state.progress > 0 || (isOnTheWay && canOpen(outing, index));
    if (gate.kind == Gate::Kind::Shutter || hindrance.kind == Hindrance::Kind::OpenDoor)
        return isOpen;
    // A door that only happens to be open may have closed by the time that the player gets there.
    return !isOpen || (!isOnTheWay && level_.movers[gate.source].when == MoverTrigger::Touch &&
                       distance(hindrance.segment, start) >= map_.fixed().clearance());
}

/// Without spending a key.
bool Pilot::canOpen(const Outing& outing, GateIndex gate) const {
    if (map_.gates()[gate].kind != Gate::Kind::Door)
        return false;
    const Mover& mover = level_.movers[map_.gates()[gate].source];
    const Situation& situation = outing.game.situation();
    return mover.needs.empty() || situation.movers[map_.gates()[gate].source].unlocked ||
           (!mover.spends && situation.keys.contains(mover.needs));
}

void Pilot::intendToPass(const Outing& outing, const std::vector<GateIndex>& gates) {
    for (const GateIndex gate : gates) {
        if (gate == noGate || std::ranges::count(passing_, gate) > 0)
            continue;
        passing_.push_back(gate);
        if (!canOpen(outing, gate))
            continue;
        const Mover& mover = level_.movers[map_.gates()[gate].source];
        if (mover.when == MoverTrigger::Button && std::ranges::count(input_.buttons, mover.button) == 0)
            input_.buttons.push_back(mover.button);
    }
}

const std::vector<std::pair<Vec2, AreaKey>>& Pilot::placesBeside(GateIndex gate) {
    const auto [entry, isNew] = placesBeside_.try_emplace(gate);
    if (!isNew)
        return entry->second;
    const double reach = bodyRadius(map_.fixed().radius()) + tolerance::storage;
    const auto addBeside = [&, &places = entry->second](const Segment& wall) {
        for (const Vec2 point : map_.pointsBeside(wall, reach))
            places.emplace_back(point, map_.keyAt(point));
    };
    const auto& [kind, source, walls] = map_.gates()[gate];
    for (const std::size_t wall : walls) {
        addBeside(map_.gates().walls()[wall].segment);
        if (kind == Gate::Kind::Door && level_.movers[source].turn != 0)
            addBeside(placementOf(level_.movers[source], 1)(map_.gates().walls()[wall].segment));
    }
    return entry->second;
}

/// Beside one of the gates, and clear of all of them wherever they may be. A sliver of an area has none.
std::optional<Vec2> Pilot::standingPlace(const Outing& outing, AreaKey area, Vec2 near,
                                         const std::vector<GateIndex>& gates) {
    const auto isNotThere = [&](GateIndex gate) {
        return map_.gates()[gate].kind == Gate::Kind::Shutter &&
               !hinders(outing, {Hindrance::Kind::Gate, static_cast<std::size_t>(gate)}, {});
    };
    const auto isUnderOpenDoor = [&](Vec2 point) {
        return std::ranges::any_of(gates, [&](GateIndex index) {
            const Gate& gate = map_.gates()[index];
            return canOpen(outing, index) && std::ranges::any_of(gate.walls, [&](std::size_t wall) {
                       const Segment far =
                           placementOf(level_.movers[gate.source], 1)(map_.gates().walls()[wall].segment);
                       return distance(far, point) < map_.fixed().clearance();
                   });
        });
    };
    std::optional<Vec2> best;
    for (const GateIndex gate : gates) {
        for (const auto& [point, key] : placesBeside(gate)) {
            if (key == area && (!best || distance(point, near) < distance(*best, near)) &&
                map_.isClearOfGates(point, isNotThere) && !isUnderOpenDoor(point))
                best = point;
        }
    }
    return best;
}

/// A door that swings towards the player sweeps it aside, unless it is touched near its tip.
void Pilot::goToTipOf(Outing& outing, GateIndex door, AreaKey area) {
    const Gate& gate = map_.gates()[door];
    if (!canOpen(outing, door) || level_.movers[gate.source].turn == 0 ||
        level_.movers[gate.source].when != MoverTrigger::Touch ||
        outing.game.situation().movers[gate.source].progress > 0)
        return;
    const Vec2 pivot = level_.movers[gate.source].pivot;
    Vec2 arm;
    for (const std::size_t wall : gate.walls) {
        for (const Vec2 end :
             {map_.gates().walls()[wall].segment.from, map_.gates().walls()[wall].segment.to})
            arm = distance(end, pivot) > length(arm) ? end - pivot : arm;
    }
    const double reach = bodyRadius(map_.fixed().radius()) + tolerance::storage;
    const Vec2 ahead = leftOf(normalized(arm)) * std::copysign(reach, level_.movers[gate.source].turn);
    const Vec2 place = pivot + arm - normalized(arm) * reach + ahead;
    if (map_.keyAt(place) == area &&
        !map_.fixed().plan().segments().anyWithin(place, map_.fixed().clearance()))
        travel(outing, place, {});
}

bool Pilot::cross(Outing& outing, const Deed& deed, bool isLast) {
    const Opening& opening = *deed.opening;
    for (const GateIndex gate : opening.gates)
        goToTipOf(outing, gate, map_.areas()[deed.area].key);
    intendToPass(outing, opening.gates);
    const AreaNode& area = map_.areas()[opening.to];
    const std::optional<Vec2> place =
        area.isCopy ? std::nullopt : standingPlace(outing, area.key, opening.point, passing_);
    if (!place)
        return !isLast;
    if (!travel(outing, *place, {}))
        return false;
    outing.lastGate = outing.path.size() - 1;
    passing_.clear();
    input_.buttons.clear();
    return true;
}

bool Pilot::hasTouched(const Outing& outing, const Objective& objective) const {
    const Situation& situation = outing.game.situation();
    if (objective.kind == kindOf<Mover>())
        return situation.movers[objective.source].unlocked || situation.movers[objective.source].outward;
    if (objective.landing)
        return teleported_ && std::ranges::any_of(outing.game.events(), [&](const Event& event) {
                   // By address, since names may repeat and ids may be 0.
                   return event.kind == Event::Kind::Teleport &&
                          event.name.data() == stageOf(start_).zones[objective.source].name.data();
               });
    const std::size_t place = objective.kind == kindOf<Marker>()
                                  ? &objective - map_.objectives().data()
                                  : stageOf(start_).placeOfZone(objective.source);
    return objective.exit ? situation.finished : std::ranges::binary_search(situation.taken, place);
}

bool Pilot::touch(Outing& outing, const Deed& deed) {
    const Objective& objective = map_.objectives()[deed.approach->objective];
    const AreaNode& area = map_.areas()[deed.area];
    shunned_[deed.approach->objective] = false;
    if (objective.landing) {
        for (const std::size_t there : map_.landings()[*objective.landing].touched)
            shunned_[there] = false;
        // A pad works again only once the player has left it.
        if (isInZone(level_.zones[objective.source], outing.position(), map_.fixed().radius())) {
            const std::optional<Vec2> outside =
                standingPlace(outing, area.key, outing.position(), {objective.gate});
            if (!outside || !travel(outing, *outside, {}))
                return false;
        }
    }
    const Approach* nearest = deed.approach;
    for (const Approach& other : area.approaches) {
        if (other.objective == nearest->objective && other.conditions.empty() &&
            (!nearest->conditions.empty() ||
             distance(other.point, outing.position()) < distance(nearest->point, outing.position())))
            nearest = &other;
    }
    for (const Condition& gates : nearest->conditions)
        intendToPass(outing, {gates.begin(), gates.end()});

    teleported_ = false;
    aimedGate_ = objective.gate;
    const Done isDone = [&] { return hasTouched(outing, objective); };
    if (!isDone() && travel(outing, nearest->point, isDone) && !isDone()) {
        Vec2 target = objective.position;
        if (objective.kind == kindOf<Zone>())
            target = closestPoint(level_.zones[objective.source], outing.position());
        for (const std::size_t wall : objective.kind == kindOf<Mover>() ? map_.gates()[objective.gate].walls
                                                                        : std::vector<std::size_t>()) {
            const Vec2 point = closestPoint(map_.gates().walls()[wall].segment, outing.position());
            target =
                distance(point, outing.position()) < distance(target, outing.position()) ? point : target;
        }
        step(outing,
             normalized(target - outing.position()) * std::min(stride_, distance(target, outing.position())));
    }
    aimedGate_ = noGate;
    if (objective.landing)
        outing.lastGate = outing.path.size() - 1;
    if (nearest->conditions.empty()) {
        passing_.clear();
        input_.buttons.clear();
    }
    if (!isDone())
        return false;
    // The movers help themselves to a key at the start of the next step.
    if (!objective.gives.empty() && !outing.game.situation().finished)
        step(outing, {});
    return true;
}

} // namespace carom::proof
