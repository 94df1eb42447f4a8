#include "checks/proof/softlocks.h"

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

} // namespace

bool mayHaveSoftlocks(const Prover& prover) {
    const auto isTeleporter = [](const Objective& objective) { return objective.landing.has_value(); };
    return prover.strictLocks().hasIrreversibleSteps() ||
           std::ranges::any_of(prover.map().gates().walls(), &GateWall::oneWay) ||
           std::ranges::any_of(prover.map().objectives(), isTeleporter);
}

Softlocks findSoftlocks(Prover& prover, Pace& pace) {
    constexpr int mostTries = 32; // Each needs a playthrough.
    const AreaMap& map = prover.map();
    const Locks locks(map, Locks::Model::StrictWithPickups);
    const auto avoids = [&](const Objective& objective) {
        return objective.exit || locks.keyOf(objective) != noKey;
    };
    Softlocks result;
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
        // A trap that no move leads into, such as leaving a gate that the player starts in, cannot be told.
        if (moves.empty() || ++tries > mostTries || prover.bot().isPastLimit()) {
            result.isComplete = false;
            return moves.empty();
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
    return result;
}

} // namespace carom::proof
