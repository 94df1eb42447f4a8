#include "checks/proof/prover.h"

#include "play/stage.h"

#include <cassert>

namespace carom::proof {
namespace {

/// Breadth first, from all that is reachable, through every door. See KeyNeeds::doorBefore.
std::vector<std::optional<GateIndex>> doorsBeforeObjectives(const AreaMap& map, const Locks& locks,
                                                            const Reachable& reachable) {
    std::vector<std::optional<GateIndex>> beforeArea(map.areas().size());
    std::vector<std::optional<GateIndex>> beforeObjective(map.objectives().size());
    std::vector<AreaIndex> queue;
    const auto enter = [&](AreaIndex area, GateIndex door) {
        if (!beforeArea[area]) {
            beforeArea[area] = door;
            queue.push_back(area);
        }
    };
    const auto staysLocked = [&](GateIndex gate) {
        const bool isMover = gate != noGate && map.gates()[gate].kind == Gate::Kind::MoverAtRest;
        const KeyIndex key = isMover ? locks.keyOfMover(map.gates()[gate].source) : noKey;
        return key != noKey && !reachable.keys[key];
    };
    const auto firstDoor = [&](GateIndex earlier, const std::vector<Condition>& conditions) {
        for (const Condition& gates : conditions) {
            for (const GateIndex gate : gates)
                earlier = earlier == noGate && staysLocked(gate) ? gate : earlier;
        }
        return earlier;
    };
    for (AreaIndex area = 0; area < std::ssize(beforeArea); ++area) {
        if (reachable.areas[area])
            enter(area, noGate);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const AreaNode& area = map.areas()[queue[next]];
        const GateIndex door = beforeArea[queue[next]].value_or(noGate);
        for (const auto& [index, conditions, point] : area.approaches) {
            const GateIndex first = firstDoor(door, conditions);
            if (!beforeObjective[index] || first == noGate)
                beforeObjective[index] = first;
            if (const std::optional<std::size_t> landing = map.objectives()[index].landing)
                enter(map.landings()[*landing].area, first);
        }
        for (const Opening& opening : area.openings)
            enter(opening.to, firstDoor(door, opening.conditions));
    }
    return beforeObjective;
}

} // namespace

Prover::Prover(const ProverInput& input, Pace& pace)
    : pace_(pace), game_(input.game),
      gates_(input.level, input.allWalls, input.fixed.plan(), input.moverOf, pace),
      mapBudget_(pace, gates_.isPastLimit()
                           ? 0
                           : 4'000'000 + 800 * (gates_.walls().size() + input.level.markers.size() +
                                                input.level.zones.size())),
      partition_(partitionOf(input.fixed, input.fixedAreas, gates_, mapBudget_, pace)),
      map_(input.level, input.fixed, gates_, partition_, input.freed, mapBudget_, pace),
      strict_(map_, Locks::Model::Strict), lenient_(map_, Locks::Model::Lenient),
      endlessKeys_(map_, Locks::Model::EndlessKeys) {}

Answer Prover::canFinish() {
    const bool startsAtExit =
        std::ranges::any_of(map_.landings().front().touched,
                            [this](std::size_t objective) { return map_.objectives()[objective].exit; });
    return answer([&](KeySearch& search) { return startsAtExit ? Plan() : search.toExit(); },
                  [](const Attempt& run) { return run.game.situation().finished; });
}

Answer Prover::canLeave() {
    const auto isOutside = [this](AreaIndex area) {
        return map_.areas()[area].id == 0 && !map_.areas()[area].isCopy;
    };
    const auto walksOut = [this](Attempt& run) {
        Box all = boundsOf(map_.level().walls);
        all.include(gates_.tree().bounds());
        for (MoverIndex mover = 0; mover < std::ssize(map_.level().movers); ++mover)
            all.include(stageOf(run.game).movers.rangeOf(mover));
        const Vec2 at = run.position();
        all.include(at);
        all = outsideOf(all, map_.fixed().radius());
        const std::array sides{Vec2{all.min.x, at.y}, Vec2{all.max.x, at.y}, Vec2{at.x, all.min.y},
                               Vec2{at.x, all.max.y}};
        return !run.failure &&
               bot().walkOn(run, std::ranges::min(sides, {}, [&](Vec2 side) { return distance(side, at); }));
    };
    return answer([&](KeySearch& search) { return search.toArea(isOutside); }, walksOut);
}

Answer Prover::canReachWithout(KeyIndex key, AreaIndex area, Vec2 point) {
    const auto isGoal = [area](AreaIndex other) { return other == area; };
    const auto lacksKey = [&](Attempt& run) {
        return !run.failure && bot().walkOn(run, point) &&
               std::ranges::none_of(map_.objectives(), [&](const Objective& objective) {
                   return objective.gives == strict_.keyNames()[key] && hasTaken(run.game, objective);
               });
    };
    Answer found;
    tryPlans(
        found, strict_, {.withheld = key}, [&](KeySearch& search) { return search.toArea(isGoal); },
        lacksKey);
    return found;
}

Answer Prover::answer(const Seek& seek, const Ending& ends) {
    assert(!isPastLimit());
    Answer found;
    const auto isRuledOut = [&](const Locks& locks) {
        Budget budget(pace_, KeySearch::mostWork);
        KeySearch search(map_, locks, {}, budget);
        const bool hasPlan = seek(search).has_value();
        found.pastLimit = found.pastLimit || (!hasPlan && budget.isExhausted());
        return !hasPlan && !budget.isExhausted();
    };
    const bool walks = map_.level().player.value_or(Player{}).mode != PlayerMode::Platformer;
    if (isRuledOut(endlessKeys_))
        return {false};
    if (walks && !found.pastLimit)
        tryPlans(found, strict_, {}, seek, ends);
    // Without such steps the other models are the same.
    if (found.can || found.pastLimit || !strict_.hasIrreversibleSteps())
        return found;
    if (isRuledOut(lenient_))
        return {false};
    if (walks && !found.pastLimit)
        tryPlans(found, lenient_, {}, seek, ends);
    return found;
}

/// A step that fails in the real game is banned, and another plan is sought.
void Prover::tryPlans(Answer& answer, const Locks& locks, KeySearch::Rules rules, const Seek& seek,
                      const Ending& ends) {
    constexpr int mostTries = 8;
    const auto avoids = [&](const Objective& objective) {
        const KeyIndex key = strict_.keyOf(objective);
        return key != noKey &&
               (key == rules.withheld || !strict_.isHarmless(&objective - map_.objectives().data()));
    };
    Budget budget(pace_, KeySearch::mostWork);
    for (int tries = 0; tries < mostTries; ++tries) {
        KeySearch search(map_, locks, rules, budget);
        std::optional<Plan> plan = seek(search);
        answer.pastLimit = !plan && budget.isExhausted();
        if (!plan)
            return;
        Attempt run = bot().play(*plan, avoids);
        if (ends(run)) {
            answer = {true, std::move(run)};
            return;
        }
        const std::optional<PlanStep> failure = run.failure;
        if (!answer.run || run.stepsDone > answer.run->stepsDone)
            answer.run = std::move(run);
        answer.pastLimit = bot().isPastLimit();
        if (!failure || answer.pastLimit)
            return;
        rules.banned.insert(failure->id());
    }
}

bool Prover::isTrapped(const Attempt& run, AreaIndex area, Budget& budget) const {
    if (run.failure || run.game.situation().finished ||
        map_.areaIdAt(run.position()) != map_.areas()[area].id)
        return false;
    // Only a copy of the area allows for a player that is still in a teleporter or a one-way wall.
    const auto isTeleporter = [this](const Stay& stay) {
        return stay.body == playerBody && teleports(map_.level().zones[stay.zone]);
    };
    const auto isMover = [this](GateIndex gate) { return gates_[gate].isMover(); };
    if (!map_.areas()[area].isCopy && (std::ranges::any_of(run.game.situation().stays, isTeleporter) ||
                                       !map_.isClearOfGates(run.position(), isMover)))
        return false;
    Locks locks = lenient_;
    return !KeySearch(map_, locks, {.start = std::pair(area, locks.adopt(run.game))}, budget).toExit() &&
           !budget.isExhausted();
}

const KeyNeeds* Prover::keyNeeds() {
    if (std::exchange(hasSoughtKeyNeeds_, true))
        return keyNeeds_ ? &*keyNeeds_ : nullptr;
    Budget budget(pace_, KeySearch::mostWork);
    KeyNeeds needs{KeySearch(map_, endlessKeys_, {}, budget).everywhere()};
    const auto keyCount = static_cast<KeyIndex>(needs.reachable.keys.size());
    for (KeyIndex key = 0; key <= keyCount && !budget.isExhausted(); ++key) {
        const Reachable without =
            KeySearch(map_, endlessKeys_, {.withheld = key < keyCount ? key : everyKey}, budget).everywhere();
        std::vector<bool>& reached = needs.reachedWithout.emplace_back();
        for (const auto& held : without.areas)
            reached.push_back(held.has_value());
    }
    if (budget.isExhausted())
        return nullptr;
    needs.doorBefore = doorsBeforeObjectives(map_, strict_, needs.reachable);
    return &keyNeeds_.emplace(std::move(needs));
}

std::shared_ptr<const Region> Prover::regionByKeys(std::vector<std::vector<std::string>>& sets) {
    const KeyNeeds* needs = keyNeeds();
    if (!needs)
        return nullptr;
    std::map<std::pair<std::size_t, std::vector<std::string>>, std::vector<AreaId>> areasBySet;
    for (std::size_t area = 0; area < needs->reachable.areas.size(); ++area) {
        const std::optional<std::vector<int>>& held = needs->reachable.areas[area];
        if (!held || map_.areas()[area].isCopy)
            continue;
        std::vector<std::string> needed;
        for (std::size_t key = 0; key < strict_.keyNames().size(); ++key) {
            if (!needs->reachedWithout[key][area])
                needed.emplace_back(strict_.keyNames()[key]);
        }
        // Where one of several keys will do, it shows those of the first way that was found.
        const bool needsSome = needed.empty() && !needs->reachedWithout.back()[area];
        for (std::size_t key = 0; key < held->size() && needsSome; ++key) {
            if ((*held)[key] > 0)
                needed.emplace_back(strict_.keyNames()[key]);
        }
        areasBySet[{needed.size(), needed}].push_back(map_.areas()[area].id);
    }
    Region::Labels labels;
    for (const auto& [set, areas] : areasBySet) {
        if (sets.size() < std::numeric_limits<std::uint8_t>::max())
            sets.push_back(set.second);
        for (const AreaId area : areas)
            labels.emplace(area, sets.size());
    }
    return std::make_shared<const Region>(map_.fixed(), partition_.areas, std::move(labels));
}

} // namespace carom::proof
