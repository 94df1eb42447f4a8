#include "checks/proof/prover.h"

#include "play/stage.h"

#include <cassert>

namespace carom::proof {
namespace {

/// Breadth first, from all that is reachable, through every door. See KeyNeeds::doorBefore.
void findDoorsBefore(const AreaMap& map, const ObjectiveFacts& objectives, KeyNeeds& needs) {
    const Reachable& reachable = needs.reachable;
    auto& beforeArea = needs.doorBeforeArea;
    auto& beforeObjective = needs.doorBefore;
    beforeArea.resize(map.areas().size());
    beforeObjective.resize(map.objectives().size());
    std::vector<AreaIndex> queue;
    const auto enter = [&](AreaIndex area, GateIndex door) {
        if (!beforeArea[area]) {
            beforeArea[area] = door;
            queue.push_back(area);
        }
    };
    const auto staysLocked = [&](GateIndex gate) {
        const bool isMover = gate != noGate && map.gates()[gate].kind == Gate::Kind::MoverAtRest;
        const KeyIndex key = isMover ? objectives.keyOfMover(map.gates()[gate].source) : noKey;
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
            for (const std::size_t landing : map.landingsOf(map.objectives()[index]))
                enter(map.landings()[landing].area, first);
        }
        for (const Opening& opening : area.openings)
            enter(opening.to, firstDoor(door, opening.conditions));
    }
}

bool hasEverHeld(Game game, const InputScript& inputs, std::string_view key) {
    for (std::uint64_t step = 1; const Input* input = inputs.inputOf(step); ++step) {
        if (std::ranges::count(game.step(*input), key, &Event::key) > 0 || game.counter(key) > 0)
            return true;
    }
    return false;
}

} // namespace

Prover::Prover(const ProverInput& input, Pace& pace)
    : pace_(pace), game_(input.game),
      gates_(input.facts, input.allWalls, input.fixed.plan(), input.moverOf, pace),
      mapBudget_(pace, gates_.isPastLimit()
                           ? 0
                           : 4'000'000 + 800 * (gates_.walls().size() + input.facts.level().markers.size() +
                                                input.facts.level().zones.size())),
      partition_(partitionOf(input.fixed, input.fixedAreas, gates_, mapBudget_, pace)),
      map_(input.facts, input.fixed, gates_, partition_, input.freed, mapBudget_, pace), layout_(map_),
      objectives_(map_, layout_), strict_(map_, layout_, objectives_, RuleModel::Kind::Strict),
      lenient_(strict_.as(RuleModel::Kind::Lenient)), relaxed_(strict_.as(RuleModel::Kind::Relaxed)) {}

Answer Prover::canFinish() {
    return answer([](StateSearch& search) { return search.toExit(); },
                  [](const Attempt& run) { return run.game.situation().finished; });
}

Bot& Prover::bot() {
    if (!bot_)
        bot_.emplace(map_, game_(), pace_).startFrom(entered_ ? *entered_ : game_());
    return *bot_;
}

void Prover::startFrom(const Game& game, Vec2 entrance) {
    entered_ = &game;
    for (RuleModel* model : {&strict_, &lenient_, &relaxed_})
        model->startFrom(game, map_.landingAt(entrance).value_or(0));
    if (bot_)
        bot_->startFrom(game);
}

Answer Prover::canFinish(const RuleModel& model, const StateSearch::Wants& wants, bool isEager) {
    Answer found;
    tryPlans(
        found, model, {}, [&](StateSearch& search) { return search.toExit(wants, isEager); },
        [](const Attempt& run) { return !run.failure && run.game.situation().finished; }, !isEager);
    return found;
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
    return answer([&](StateSearch& search) { return search.toArea(isOutside); }, walksOut);
}

Answer Prover::canReachWithout(KeyIndex key, AreaIndex area, Vec2 point) {
    const auto isGoal = [area](AreaIndex other) { return other == area; };
    const auto lacksKey = [&](Attempt& run) {
        return !run.failure && bot().walkOn(run, point) &&
               !hasEverHeld(game_(), run.inputs, objectives_.keyNames()[key]);
    };
    Answer found;
    tryPlans(
        found, strict_, {.withheld = key}, [&](StateSearch& search) { return search.toArea(isGoal); },
        lacksKey);
    return found;
}

Answer Prover::answer(const Seek& seek, const Ending& ends) {
    assert(!isPastLimit());
    Answer found;
    const auto isRuledOut = [&](const RuleModel& model) {
        Budget budget(pace_, StateSearch::mostWork);
        StateSearch search(map_, model, {}, budget);
        const bool hasPlan = seek(search).has_value();
        found.pastLimit = found.pastLimit || (!hasPlan && budget.isExhausted());
        found.lostRace = search.closestLostRace();
        return !hasPlan && !budget.isExhausted();
    };
    const bool walks = map_.level().player.value_or(Player{}).mode != PlayerMode::Platformer;
    if (isRuledOut(relaxed_))
        return {false};
    if (walks && !found.pastLimit)
        tryPlans(found, strict_, {}, seek, ends);
    // Only the relaxed model allows for balls and enemies. Without risks the others are the same as it.
    if (found.can || found.pastLimit || map_.facts().hasOutsideCauses() || !map_.facts().hasRisks())
        return found;
    if (isRuledOut(lenient_))
        return {.can = false, .lostRace = found.lostRace};
    if (walks && !found.pastLimit && objectives_.hasIrreversibleSteps())
        tryPlans(found, lenient_, {}, seek, ends);
    return found;
}

Bot::Avoids Prover::avoiding(std::function<bool(std::size_t)> isUnwanted) const {
    return [this, isUnwanted = std::move(isUnwanted)](const Game& game) {
        std::optional<Inventory> inventory;
        std::vector<bool> avoided;
        for (std::size_t objective = 0; objective < map_.objectives().size(); ++objective) {
            // The bot goes round a teleporter's gate anyway, and only touches a mover by pressing on it.
            const Objective& own = map_.objectives()[objective];
            const bool hasOutline =
                own.kind == kindOf<Marker>() || (own.kind == kindOf<Zone>() && !own.removesPlayer);
            if (hasOutline && isUnwanted(objective) && !inventory)
                inventory = layout_.of(game);
            avoided.push_back(hasOutline && isUnwanted(objective) && strict_.touch(*inventory, objective));
        }
        return avoided;
    };
}

/// A step that fails in the real game is banned, and another plan is sought. A search that passes its
/// limit is followed by a greedier one.
void Prover::tryPlans(Answer& answer, const RuleModel& model, MoveFinder::Limits limits, const Seek& seek,
                      const Ending& ends, bool leavesThingsLying) {
    // The map of a level with floors has more ways that only seem to be there.
    const int mostTries = map_.facts().floors() ? 16 : 8;
    const Bot::Avoids avoids = avoiding([&, withheld = limits.withheld](std::size_t objective) {
        return leavesThingsLying || !objectives_.isHarmless(objective) ||
               (withheld != noKey && objectives_.keyOf(map_.objectives()[objective]) == withheld);
    });
    std::array budgets{Budget(pace_, StateSearch::mostWork), Budget(pace_, StateSearch::mostWork / 2)};
    for (int tries = 0; tries < mostTries; ++tries) {
        const bool gathersFirst = budgets[0].isExhausted();
        Budget& budget = budgets.at(gathersFirst ? 1 : 0);
        StateSearch search(map_, model, {.limits = limits, .gathersFirst = gathersFirst}, budget);
        std::optional<Plan> plan = seek(search);
        answer.pastLimit = !plan && budget.isExhausted();
        if (answer.pastLimit && !gathersFirst)
            continue;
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
        limits.banned.insert(banOf(*failure));
    }
}

bool Prover::isTrapped(const Attempt& run, AreaIndex area, Budget& budget) const {
    const Situation& situation = run.game.situation();
    if (run.failure || situation.finished || situation.lost)
        return false;
    Inventory inventory = lenient_.adopt(run.game);
    if (inventory.diesForEver)
        return true;
    // Only a copy of the area allows for a player that is still in a teleporter or a one-way wall.
    const auto isTeleporter = [this](const Stay& stay) {
        return stay.body == playerBody &&
               map_.facts().removesPlayer(map_.facts().book().thingOfZone(stay.zone));
    };
    const auto isMover = [this](GateIndex gate) { return gates_[gate].isMover(); };
    if (map_.areaIdAt(run.position()) != map_.areas()[area].id ||
        (!map_.areas()[area].isCopy && (std::ranges::any_of(situation.stays, isTeleporter) ||
                                        !map_.isClearOfGates(run.position(), isMover))))
        return false;
    return !StateSearch(map_, lenient_, {.start = std::pair(area, std::move(inventory))}, budget).toExit() &&
           !budget.isExhausted();
}

const KeyNeeds* Prover::keyNeeds() {
    if (std::exchange(hasSoughtKeyNeeds_, true))
        return keyNeeds_ ? &*keyNeeds_ : nullptr;
    Budget budget(pace_, StateSearch::mostWork);
    KeyNeeds needs{StateSearch(map_, relaxed_, {}, budget).everywhere()};
    const auto keyCount = static_cast<KeyIndex>(needs.reachable.keys.size());
    for (KeyIndex key = 0; key <= keyCount && !budget.isExhausted(); ++key) {
        const Reachable without =
            StateSearch(map_, relaxed_, {{.withheld = key < keyCount ? key : everyKey}}, budget).everywhere();
        std::vector<bool>& reached = needs.reachedWithout.emplace_back();
        for (const auto& held : without.areas)
            reached.push_back(held.has_value());
    }
    if (budget.isExhausted())
        return nullptr;
    findDoorsBefore(map_, objectives_, needs);
    return &keyNeeds_.emplace(std::move(needs));
}

std::shared_ptr<const Region> Prover::regionOf(const Reachable& reachable) const {
    return regionWhere([&](std::size_t area) { return reachable.areas[area].has_value(); });
}

std::shared_ptr<const Region> Prover::regionWithoutDoors() {
    const KeyNeeds* needs = keyNeeds();
    return needs ? regionWhere([needs](std::size_t area) { return needs->doorBeforeArea[area].has_value(); })
                 : nullptr;
}

std::shared_ptr<const Region> Prover::regionWhere(const std::function<bool(std::size_t)>& isIn) const {
    Region::Labels labels;
    for (std::size_t area = 0; area < map_.areas().size(); ++area) {
        if (isIn(area))
            labels.emplace(map_.areas()[area].id, 1);
    }
    return std::make_shared<const Region>(map_.fixed(), partition_.areas, std::move(labels));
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
        for (std::size_t key = 0; key < objectives_.keyNames().size(); ++key) {
            if (!needs->reachedWithout[key][area])
                needed.emplace_back(objectives_.keyNames()[key]);
        }
        // Where one of several keys will do, it shows those of the first way that was found.
        const bool needsSome = needed.empty() && !needs->reachedWithout.back()[area];
        for (std::size_t key = 0; key < held->size() && needsSome; ++key) {
            if ((*held)[key] > 0)
                needed.emplace_back(objectives_.keyNames()[key]);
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
