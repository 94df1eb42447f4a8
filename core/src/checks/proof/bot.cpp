// The part of the bot that turns the steps of a plan into places to go to.

#include "checks/proof/bot.h"

#include "paths/mover_filter.h"
#include "play/touches.h"

namespace carom::proof {
namespace {

/// Its obstacles come and go, and small clusters are quick to make again.
constexpr std::size_t botClusterSize = 16;

double strideOf(const Player& player) {
    const double stride = player.speed / stepsPerSecond;
    return player.mode == PlayerMode::PushOut && player.radius > 0 ? std::min(stride, player.radius / 2)
                                                                   : stride;
}

} // namespace

Bot::Bot(const AreaMap& map, const Game& start, Pace& pace)
    : map_(map), level_(map.level()), start_(start), pace_(pace),
      stride_(strideOf(level_.player.value_or(Player{}))), budget_(pace, playBudget),
      navigator_(BodyType::Player, withoutMovers(level_, hasMotion), botClusterSize) {
    navigator_.follow(gridOf(start.world()), nullptr, {});
    addGateObstacles();
    addObjectiveObstacles();
}

Attempt Bot::play(const Plan& plan, const std::function<bool(const Objective&)>& avoids) {
    Attempt run{Playthrough(start_)};
    avoided_.clear();
    std::ranges::transform(map_.objectives(), std::back_inserter(avoided_), avoids);
    for (const std::size_t touched : map_.landings().front().touched)
        avoided_[touched] = false;
    passing_.clear();
    input_ = {};
    // This frees a player that starts in a wall, and takes what it starts on.
    advance(run, {});
    for (const PlanStep& step : plan.steps) {
        bool isDone = true;
        if (step.opening) {
            isDone = cross(run, step, &step == &plan.steps.back());
        } else if (step.approach) {
            isDone = touch(run, step);
        } else if (step.unlocksFromAfar) {
            input_.buttons.push_back(level_.movers[*step.unlocksFromAfar].button);
            advance(run, {});
            input_.buttons.pop_back();
        }
        if (!isDone) {
            run.failure = step;
            break;
        }
        ++run.stepsDone;
    }
    return run;
}

/// Without spending a key.
bool Bot::canOpen(const Attempt& run, GateIndex gate) const {
    if (map_.gates()[gate].kind != Gate::Kind::MoverAtRest)
        return false;
    const Mover& mover = level_.movers[map_.gates()[gate].source];
    const Situation& situation = run.game.situation();
    return mover.needs.empty() || situation.movers[map_.gates()[gate].source].unlocked ||
           (!mover.spends && situation.keys.contains(mover.needs));
}

void Bot::intendToPass(const Attempt& run, const std::vector<GateIndex>& gates) {
    for (const GateIndex gate : gates) {
        if (gate == noGate || map_.gates()[gate].isPickup() || std::ranges::count(passing_, gate) > 0)
            continue;
        passing_.push_back(gate);
        if (!canOpen(run, gate))
            continue;
        const Mover& mover = level_.movers[map_.gates()[gate].source];
        if (mover.when == MoverTrigger::Button && std::ranges::count(input_.buttons, mover.button) == 0)
            input_.buttons.push_back(mover.button);
    }
}

const std::vector<std::pair<Vec2, AreaId>>& Bot::placesBeside(GateIndex gate) {
    const auto [entry, isNew] = placesBeside_.try_emplace(gate);
    if (!isNew)
        return entry->second;
    const double reach = bodyRadius(map_.fixed().radius()) + tolerance::storage;
    const auto addBeside = [&, &places = entry->second](const Segment& wall) {
        for (const Vec2 point : map_.pointsBeside(wall, reach))
            places.emplace_back(point, map_.areaIdAt(point));
    };
    const auto& [kind, source, walls] = map_.gates()[gate];
    for (const std::size_t wall : walls) {
        addBeside(map_.gates().walls()[wall].segment);
        if (kind == Gate::Kind::MoverAtRest && level_.movers[source].turn != 0)
            addBeside(placementOf(level_.movers[source], 1)(map_.gates().walls()[wall].segment));
    }
    if (kind == Gate::Kind::Teleporter)
        std::erase_if(entry->second, [&, zone = source](const auto& place) {
            return encloses(level_.zones[zone].points, place.first);
        });
    return entry->second;
}

/// Beside one of the gates, and clear of all of them wherever they may be. A sliver of an area has none. With
/// no area, any will do.
std::optional<Vec2> Bot::standingPlace(const Attempt& run, std::optional<AreaId> area, Vec2 near,
                                       const std::vector<GateIndex>& gates) {
    const auto isNotThere = [&](GateIndex gate) {
        return map_.gates()[gate].kind == Gate::Kind::MoverAtEnd &&
               !isInTheWay(run, {Obstacle::Kind::Gate, static_cast<std::size_t>(gate)});
    };
    const auto isUnderOpenDoor = [&](Vec2 point) {
        return std::ranges::any_of(gates, [&](GateIndex index) {
            const Gate& gate = map_.gates()[index];
            return canOpen(run, index) && std::ranges::any_of(gate.walls, [&](std::size_t wall) {
                       const Segment far =
                           placementOf(level_.movers[gate.source], 1)(map_.gates().walls()[wall].segment);
                       return distance(far, point) < map_.fixed().clearance();
                   });
        });
    };
    std::optional<Vec2> best;
    for (const GateIndex gate : gates) {
        for (const auto& [point, id] : placesBeside(gate)) {
            if (id == area.value_or(id) && (!best || distance(point, near) < distance(*best, near)) &&
                map_.isClearOfGates(point, isNotThere) && !isUnderOpenDoor(point))
                best = point;
        }
    }
    return best;
}

/// A door that swings towards the player sweeps it aside, unless it is touched near its tip.
void Bot::goToTipOf(Attempt& run, GateIndex door, AreaId area) {
    const Gate& gate = map_.gates()[door];
    if (!canOpen(run, door) || level_.movers[gate.source].turn == 0 ||
        level_.movers[gate.source].when != MoverTrigger::Touch ||
        run.game.situation().movers[gate.source].progress > 0)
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
    if (map_.areaIdAt(place) == area &&
        !map_.fixed().plan().segments().anyWithin(place, map_.fixed().clearance()))
        travel(run, place, {});
}

bool Bot::hasRoomBeyond(const Opening& opening) {
    const AreaNode& area = map_.areas()[opening.to];
    const auto mayBeGone = [this](GateIndex gate) { return map_.gates()[gate].isMover(); };
    return !area.isCopy && std::ranges::any_of(opening.gates, [&](GateIndex gate) {
        return std::ranges::any_of(placesBeside(gate), [&](const std::pair<Vec2, AreaId>& place) {
            return place.second == area.id && map_.isClearOfGates(place.first, mayBeGone);
        });
    });
}

bool Bot::cross(Attempt& run, const PlanStep& step, bool isLast) {
    const Opening& opening = *step.opening;
    const auto isPickup = [this](GateIndex gate) { return map_.gates()[gate].isPickup(); };
    if (!opening.gates.empty() && std::ranges::all_of(opening.gates, isPickup))
        return true;
    for (const GateIndex gate : opening.gates)
        goToTipOf(run, gate, map_.areas()[step.area].id);
    intendToPass(run, opening.gates);
    const AreaNode& area = map_.areas()[opening.to];
    const std::optional<Vec2> place =
        area.isCopy ? std::nullopt : standingPlace(run, area.id, opening.point, passing_);
    if (!place)
        return !isLast;
    if (!travel(run, *place, {}))
        return false;
    run.lastGate = run.path.size() - 1;
    passing_.clear();
    input_.buttons.clear();
    return true;
}

bool Bot::hasTouched(const Attempt& run, const Objective& objective) const {
    const Situation& situation = run.game.situation();
    if (objective.kind == kindOf<Mover>())
        return situation.movers[objective.source].unlocked || situation.movers[objective.source].outward;
    // Another teleporter that leads to the same place will do.
    if (objective.landing)
        return teleported_ && std::ranges::any_of(run.game.events(), [&](const Event& event) {
                   return event.kind == Event::Kind::Teleport &&
                          event.hit.point ==
                              level_.zones[objective.source].teleport.value_or(start_.positionOf(playerBody));
               });
    return objective.exit ? situation.finished : hasTaken(run.game, objective);
}

bool Bot::touch(Attempt& run, const PlanStep& step) {
    const Objective& objective = map_.objectives()[step.approach->objective];
    const AreaNode& area = map_.areas()[step.area];
    avoided_[step.approach->objective] = false;
    if (objective.landing) {
        for (const std::size_t there : map_.landings()[*objective.landing].touched)
            avoided_[there] = false;
        // A teleporter works again only once the player has left it.
        if (isInZone(level_.zones[objective.source], run.position(), map_.fixed().radius())) {
            std::optional<Vec2> outside = standingPlace(run, area.id, run.position(), {objective.gate});
            if (!outside)
                outside = standingPlace(run, std::nullopt, run.position(), {objective.gate});
            if (!outside || !travel(run, *outside, {}))
                return false;
        }
    }
    const Approach* nearest = step.approach;
    for (const Approach& other : area.approaches) {
        if (other.objective == nearest->objective && other.conditions.empty() &&
            (!nearest->conditions.empty() ||
             distance(other.point, run.position()) < distance(nearest->point, run.position())))
            nearest = &other;
    }
    for (const Condition& gates : nearest->conditions)
        intendToPass(run, {gates.begin(), gates.end()});

    teleported_ = false;
    aimedGate_ = objective.gate;
    const Done isDone = [&] { return hasTouched(run, objective); };
    if (!isDone() && travel(run, nearest->point, isDone) && !isDone()) {
        Vec2 target = objective.position;
        if (objective.kind == kindOf<Zone>())
            target = closestPoint(level_.zones[objective.source], run.position());
        for (const std::size_t wall : objective.kind == kindOf<Mover>() ? map_.gates()[objective.gate].walls
                                                                        : std::vector<std::size_t>()) {
            const Vec2 point = closestPoint(map_.gates().walls()[wall].segment, run.position());
            target = distance(point, run.position()) < distance(target, run.position()) ? point : target;
        }
        advance(run,
                normalized(target - run.position()) * std::min(stride_, distance(target, run.position())));
    }
    aimedGate_ = noGate;
    if (objective.landing)
        run.lastGate = run.path.size() - 1;
    if (nearest->conditions.empty()) {
        passing_.clear();
        input_.buttons.clear();
    }
    if (!isDone())
        return false;
    // A mover that needs no touch takes its key at the start of the next step.
    if (!objective.gives.empty() && !run.game.situation().finished)
        advance(run, {});
    return true;
}

} // namespace carom::proof
