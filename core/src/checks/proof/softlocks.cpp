#include "checks/proof/softlocks.h"

#include "paths/rim.h"

namespace carom::proof {
namespace {

std::optional<PlayerMove> moveOf(const AreaMap& map, const PlanStep& step) {
    if (step.unlocksFromAfar)
        return PlayerMove{PlayerMove::Kind::SpendKey, *step.unlocksFromAfar};
    if (step.approach) {
        const Objective& objective = map.objectives()[step.approach->objective];
        if (objective.kind == kindOf<Mover>())
            return PlayerMove{PlayerMove::Kind::SpendKey, objective.source};
        return PlayerMove{objective.landing ? PlayerMove::Kind::Teleport : PlayerMove::Kind::TakeKey,
                          step.approach->objective};
    }
    const auto isOneWay = [&](std::size_t wall) { return map.gates().walls()[wall].oneWay; };
    for (const GateIndex gate : step.opening->gates) {
        if (!step.opening->reversible && std::ranges::any_of(map.gates()[gate].walls, isOneWay))
            return PlayerMove{PlayerMove::Kind::PassOneWay, static_cast<std::size_t>(gate)};
    }
    return std::nullopt;
}

/// Whether a door, at its far end, leaves the player no room anywhere on the lines that it stood on.
bool opensTooLittle(const AreaMap& map, const Gate& gate, Pace& pace) {
    const Mover* door = gate.kind == Gate::Kind::MoverAtRest ? &map.level().movers[gate.source] : nullptr;
    if (!door || door->when == MoverTrigger::Loop)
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

/// False if the model does not tell all, as it loses a race from the start.
bool addTraps(Prover& prover, const Locks& locks, Softlocks& result, Pace& pace) {
    constexpr int mostTries = 32; // Each needs a playthrough.
    const AreaMap& map = prover.map();
    const auto avoids = [&](const Objective& objective) {
        return objective.exit || locks.keyOf(objective) != noKey;
    };
    bool tellsAll = true;
    int tries = 0;
    Budget budget(pace, KeySearch::mostWork);
    KeySearch search(map, locks, {}, budget);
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
    result.isComplete = result.isComplete && !budget.isExhausted();
    return budget.isExhausted() || (tellsAll && search.canFinishFromStart());
}

} // namespace

bool mayHaveSoftlocks(const Prover& prover) {
    const auto isTeleporter = [](const Objective& objective) { return objective.landing.has_value(); };
    return prover.strictLocks().hasIrreversibleSteps() ||
           std::ranges::any_of(prover.map().gates().walls(), &GateWall::oneWay) ||
           std::ranges::any_of(prover.map().objectives(), isTeleporter);
}

Softlocks findSoftlocks(Prover& prover, Pace& pace) {
    const AreaMap& map = prover.map();
    Locks locks(map, Locks::Model::StrictWithPickups);
    Softlocks result;
    result.dependsOnRace = !addTraps(prover, locks, result, pace);
    // The map takes a door that can move to be gone, but one that opens too little is no way back.
    bool anyJams = false;
    for (GateIndex gate = 0; gate < std::ssize(map.gates().all()); ++gate) {
        if (opensTooLittle(map, map.gates()[gate], pace)) {
            locks.keepShut(gate);
            anyJams = true;
        }
    }
    if (anyJams && result.isComplete)
        addTraps(prover, locks, result, pace);
    return result;
}

} // namespace carom::proof
