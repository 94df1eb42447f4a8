#include "checks/proof/softlocks.h"

#include "paths/mover_filter.h"
#include "paths/rim.h"

namespace carom::proof {
namespace {

std::optional<PlayerMove> moveOf(const AreaMap& map, const PlanStep& step) {
    using enum PlayerMove::Kind;
    if (step.remote)
        return PlayerMove{step.remote->isReliable() ? SpendKey : step.dies ? Die : Touch, step.remote->thing};
    if (step.waitsFor && step.waitsFor->kind == Pending::Kind::Inside)
        return PlayerMove{Leave, map.objectives()[step.waitsFor->index].thing};
    if (step.waitsFor) {
        const BoundRule& rule = map.facts().book().rules()[step.waitsFor->index];
        return rule.isLate ? std::nullopt : std::optional(PlayerMove{Wait, rule.thing});
    }
    if (step.approach) {
        const Objective& objective = map.objectives()[step.approach->objective];
        const bool spends = objective.kind == kindOf<Mover>() &&
                            map.level().movers[objective.source].spends &&
                            map.level().movers[objective.source].when == MoverTrigger::Touch;
        return PlayerMove{step.dies                 ? Die
                          : step.landing            ? Teleport
                          : spends                  ? SpendKey
                          : objective.gives.empty() ? Touch
                                                    : TakeKey,
                          objective.thing};
    }
    const auto isOneWay = [&](std::size_t wall) { return map.gates().walls()[wall].oneWay; };
    for (const GateIndex gate : step.opening->gates) {
        const std::vector<std::size_t>& walls = map.gates()[gate].walls;
        if (const auto wall = std::ranges::find_if(walls, isOneWay);
            !step.opening->reversible && wall != walls.end())
            return PlayerMove{map.gates().walls()[*wall].ledge ? Drop : PassOneWay,
                              static_cast<std::size_t>(gate)};
    }
    return std::nullopt;
}

/// Whether a door, at its far end, leaves the player no room anywhere on the lines that it stood on.
bool opensTooLittle(const AreaMap& map, const Gate& gate, Pace& pace) {
    const Mover* door = gate.kind == Gate::Kind::MoverAtRest ? &map.level().movers[gate.source] : nullptr;
    if (!door || door->when == MoverTrigger::Loop || !hasMotion(*door) || !door->floors.empty() ||
        map.facts().risesClear(*door))
        return false;
    const double clearance = map.fixed().clearance();
    const std::array fixed{&map.fixed().plan().segments()};
    std::vector<Segment> moved;
    for (const std::size_t wall : gate.walls)
        moved.push_back(placementOf(*door, 1)(map.gates().walls()[wall].segment));
    return std::ranges::none_of(gate.walls, [&](std::size_t wall) {
        const Segment& line = map.gates().walls()[wall].segment;
        std::vector<Segment> near = segmentsNear(fixed, line, clearance, pace);
        near.insert(near.end(), moved.begin(), moved.end());
        std::vector<Vec2> places;
        sampleLine(line, near, clearance, places);
        return std::ranges::any_of(places, [&](Vec2 place) {
            pace.tick();
            return std::ranges::all_of(
                near, [&](const Segment& other) { return distance(other, place) >= clearance; });
        });
    });
}

/// False if the model does not tell all, as the real game loses a race on the way to an exit.
bool addTraps(Prover& prover, const RuleModel& model, Softlocks& result, Pace& pace) {
    constexpr int mostTries = 32; // Each needs a playthrough.
    const AreaMap& map = prover.map();
    const Bot::Avoids avoids = prover.avoiding([](std::size_t /*objective*/) { return true; });
    bool tellsAll = true;
    int tries = 0;
    Budget budget(pace, StateSearch::mostWork);
    StateSearch search(map, model, {}, budget);
    const auto hasRoomBeyond = [&](const Opening& opening) { return prover.bot().hasRoomBeyond(opening); };
    search.forEachTrap(hasRoomBeyond, [&](const Trap& trap) {
        std::vector<PlayerMove> moves;
        for (const PlanStep& step : trap.plan.steps) {
            if (const std::optional<PlayerMove> move = moveOf(map, step))
                moves.push_back(*move);
        }
        const auto known = std::ranges::find_if(result.found, [&](const Softlock& other) {
            return !moves.empty() && other.moves.back() == moves.back();
        });
        if (known != result.found.end() && known->isProved)
            return true;
        // Such as stepping out of the way of a mover at the start.
        if (moves.empty()) {
            tellsAll = false;
            return true;
        }
        if (++tries > mostTries || prover.bot().isPastLimit()) {
            budget.exhaust();
            return false;
        }
        Softlock softlock{std::move(moves), search.keyLeftLying(trap), prover.bot().play(trap.plan, avoids)};
        if (!softlock.run.failure)
            prover.bot().waitForMovers(softlock.run);
        softlock.isProved = prover.isTrapped(softlock.run, trap.plan.end, budget);
        if (known == result.found.end())
            result.found.push_back(std::move(softlock));
        else if (softlock.isProved)
            *known = std::move(softlock);
        return !budget.isExhausted();
    });
    const auto stepsPlayed = [&](const Plan& plan) { return prover.bot().play(plan, avoids).stepsDone; };
    tellsAll = tellsAll && (budget.isExhausted() || search.winsEveryRace(stepsPlayed));
    if (tellsAll && !budget.isExhausted() && result.found.empty() && prover.bot().hasTimedObstacles()) {
        // The map takes them to give way, but one may be in the way at all times.
        tellsAll = search.holdsForEveryArrival(
            [&](const Plan& plan) { return !prover.bot().failsAmongTimedObstacles(plan, avoids); });
        if (!tellsAll && prover.bot().isPastLimit())
            budget.exhaust();
    }
    result.isComplete = result.isComplete && !budget.isExhausted();
    return budget.isExhausted() || tellsAll;
}

Softlocks softlocksIn(Prover& prover, RuleModel model, Pace& pace) {
    const AreaMap& map = prover.map();
    Softlocks result;
    result.dependsOnRace = !addTraps(prover, model, result, pace);
    // The map takes a door that can move to be gone, but one that opens too little is no way back.
    bool anyJams = false;
    for (GateIndex gate = 0; gate < std::ssize(map.gates().all()); ++gate) {
        if (opensTooLittle(map, map.gates()[gate], pace)) {
            model.keepShut(gate);
            anyJams = true;
        }
    }
    if (anyJams && result.isComplete)
        addTraps(prover, model, result, pace);
    return result;
}

} // namespace

bool mayHaveSoftlocks(const Prover& prover) {
    return prover.objectives().hasIrreversibleSteps() || prover.map().facts().hasOutsideCauses() ||
           std::ranges::any_of(prover.map().gates().walls(), &GateWall::oneWay);
}

Softlocks findSoftlocks(Prover& prover, Pace& pace) {
    // A player that can leave anything lying has far fewer states. Where the real one could not, look closer.
    Softlocks quick = softlocksIn(prover, prover.strictModel(), pace);
    if (!quick.isComplete || std::ranges::all_of(quick.found, &Softlock::isProved))
        return quick;
    Softlocks close = softlocksIn(prover, prover.strictModel().as(RuleModel::Kind::StrictWithPickups), pace);
    return close.isComplete ? close : quick;
}

} // namespace carom::proof
