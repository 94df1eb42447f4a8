// The part of the bot that turns the steps of a plan into places to go to.

#include "checks/proof/bot.h"

#include "paths/mover_filter.h"
#include "play/touches.h"

namespace carom::proof {
namespace {

/// Its obstacles come and go, and small clusters are quick to make again.
constexpr ClusterSettings botClusters{.size = 16, .isWeighted = false};

double strideOf(const Player& player) {
    const double stride = player.speed / stepsPerSecond;
    return player.mode == PlayerMode::PushOut && player.radius > 0 ? std::min(stride, player.radius / 2)
                                                                   : stride;
}

} // namespace

Bot::Bot(const AreaMap& map, const Game& start, Pace& pace)
    : map_(map), level_(map.level()), start_(&start), pace_(pace),
      stride_(strideOf(level_.player.value_or(Player{}))), budget_(pace, playBudget), cracks_(cracksIn(map)),
      navigator_(BodyType::Player, stillWalls(), botClusters) {
    hasMovingHazards_ = std::ranges::any_of(map.objectives(), [&](const Objective& objective) {
        return map.facts().hasRisks() && map.facts().moves(objective.thing) &&
               map.facts().book().hasRule(objective.thing, Cause::Touch, sorts::player);
    });
    navigator_.follow(gridOf(solidWorldOf(start)), nullptr, {});
    addGateObstacles();
    addLedgeObstacles();
    addObjectiveObstacles();
}

void Bot::startFrom(const Game& start) {
    start_ = &start;
    budget_.renew(playBudget);
    aimedGate_ = noGate;
    aimedThing_ = noThing;
}

Attempt Bot::play(const Plan& plan, const Avoids& avoids) {
    Attempt run{Playthrough(*start_)};
    passing_.clear();
    input_ = {};
    // This frees a player that starts in a wall, and takes what it starts on.
    advance(run, {});
    avoided_ = avoids(run.game);
    for (std::size_t index = 0, carefulUntil = 0; index < plan.steps.size();) {
        const PlanStep& step = plan.steps[index];
        const bool isLast = index + 1 == plan.steps.size();
        // Paths know the ledges, so it makes straight for what comes after them.
        if (index >= carefulUntil && !isLast && step.opening && crossesOnlyLedges(*step.opening) &&
            !plan.steps[index + 1].waitsFor) {
            ++index;
        } else if (carryOut(run, step, isLast)) {
            run.stepsDone = ++index;
            if (!step.opening)
                avoided_ = avoids(run.game);
        } else if (run.stepsDone < index && !teleported_) {
            // One by one, they show which is at fault.
            carefulUntil = std::exchange(index, run.stepsDone);
            passing_.clear();
        } else {
            run.failure = step;
            break;
        }
    }
    return run;
}

bool Bot::carryOut(Attempt& run, const PlanStep& step, bool isLast) {
    return step.opening    ? cross(run, step, isLast)
           : step.approach ? touch(run, step)
           : step.waitsFor ? await(run, step)
                           : step.remote && setOff(run, *step.remote);
}

/// Without spending a key.
bool Bot::canOpen(const Attempt& run, GateIndex gate) const {
    if (map_.gates()[gate].kind != Gate::Kind::MoverAtRest)
        return false;
    const Mover& mover = level_.movers[map_.gates()[gate].source];
    const MoverState& state = run.game.situation().movers[map_.gates()[gate].source];
    return hasMotion(mover) && (mover.needs.empty() || state.unlocked) &&
           (!staysAtEnd(mover) || state.opened);
}

void Bot::intendToPass(const Attempt& run, const std::vector<GateIndex>& gates) {
    for (const GateIndex gate : gates) {
        if (gate == noGate || map_.gates()[gate].isPickup() || std::ranges::count(passing_, gate) > 0)
            continue;
        passing_.push_back(gate);
        if (!canOpen(run, gate))
            continue;
        const Mover& mover = level_.movers[map_.gates()[gate].source];
        if (mover.when == MoverTrigger::Button && mover.floors.empty() &&
            std::ranges::count(input_.buttons, mover.button) == 0)
            input_.buttons.push_back(mover.button);
    }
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
            return canOpen(run, index) && level_.movers[gate.source].rise == 0 &&
                   std::ranges::any_of(gate.walls, [&](std::size_t wall) {
                       const Segment far =
                           placementOf(level_.movers[gate.source], 1)(map_.gates().walls()[wall].segment);
                       return distance(far, point) < map_.fixed().clearance();
                   });
        });
    };
    std::optional<Vec2> best;
    for (const GateIndex gate : gates) {
        for (const auto& [point, id] : map_.placesBeside(gate)) {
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
        return std::ranges::any_of(map_.placesBeside(gate), [&](const std::pair<Vec2, AreaId>& place) {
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
    if (opening.stride)
        return strideOver(run, *opening.stride);
    const AreaNode& area = map_.areas()[opening.to];
    const std::optional<Vec2> place =
        area.isCopy ? std::nullopt : standingPlace(run, area.id, opening.point, passing_);
    if (!place)
        return !isLast;
    if (!travel(run, *place, {}))
        return false;
    run.lastGate = run.path.size() - 1;
    for (const GateIndex gate : step.isRace ? passing_ : std::vector<GateIndex>()) {
        if (map_.gates()[gate].isMover())
            run.races.emplace_back(gate, run.inputs.stepCount());
    }
    passing_.clear();
    input_.buttons.clear();
    return true;
}

} // namespace carom::proof
