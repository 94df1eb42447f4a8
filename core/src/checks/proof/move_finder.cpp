#include "checks/proof/move_finder.h"

#include <cassert>

namespace carom::proof {

PlanStep stepThrough(const Place& place, AreaIndex from, const Opening& opening) {
    PlanStep step{from, &opening};
    for (const GateIndex gate : opening.gates)
        step.shutGates = step.shutGates << 1U | (place.gates[gate] == GateShut ? 1U : 0U);
    return step;
}

MoveFinder::MoveFinder(const AreaMap& map, const RuleModel& model, Limits limits, Budget& budget)
    : map_(map), model_(model), objectives_(model.objectives()), limits_(std::move(limits)), budget_(budget),
      floodOfArea_(map.areas().size()) {
    budget.spend(floodOfArea_.size());
}

Place MoveFinder::placeOf(AreaIndex area, const Inventory& inventory) {
    Place place{model_.gateStates(inventory, budget_), {area}};
    flood(place, false);
    return place;
}

/// `forEver`: through no gate that can ever be in the way again.
void MoveFinder::flood(Place& place, bool forEver) {
    for (GateIndex gate = 0; forEver && gate < std::ssize(place.gates); ++gate)
        place.gates[gate] = objectives_.mayReturn(gate) ? GateShut : place.gates[gate];
    floodOfArea_[place.areas.front()] = ++floods_;
    for (std::size_t next = 0; next < place.areas.size(); ++next) {
        const AreaIndex from = place.areas[next];
        budget_.spend(1 + map_.areas()[from].openings.size());
        for (const Opening& opening : map_.areas()[from].openings) {
            if (floodOfArea_[opening.to] != floods_ && isTwoWay(place, from, opening)) {
                floodOfArea_[opening.to] = floods_;
                place.areas.push_back(opening.to);
            }
        }
    }
}

bool MoveFinder::allows(const Place& place, const PlanStep& step, bool forGood) const {
    const auto isOpen = [&](GateIndex gate) {
        return gate != noGate && (forGood ? place.gates[gate] == GateGone : place.gates[gate] != GateShut);
    };
    const auto isMet = [&](const Condition& gates) { return isOpen(gates[0]) || isOpen(gates[1]); };
    return (!step.opening || std::ranges::all_of(step.opening->conditions, isMet)) &&
           (!step.approach || std::ranges::all_of(step.approach->conditions, isMet)) &&
           (limits_.banned.empty() ||
            !limits_.banned.contains(
                banOf(step.opening ? stepThrough(place, step.area, *step.opening) : step)));
}

bool MoveFinder::isTwoWay(const Place& place, AreaIndex from, const Opening& opening) const {
    return opening.reversible && allows(place, {from, &opening}, true) &&
           (limits_.banned.empty() ||
            !limits_.banned.contains({{opening.to, 0, from}, stepThrough(place, from, opening).shutGates}));
}

/// Otherwise what is pending happens first.
bool MoveFinder::isInTime(const Inventory& inventory, const Place& place, const PlanStep& step) {
    if (inventory.pending.empty())
        return true;
    if (!clock_)
        clock_.emplace(map_, budget_);
    GateIndex gate = noGate;
    for (const Condition& gates : step.opening ? step.opening->conditions : step.approach->conditions) {
        for (const GateIndex one : gates)
            gate = one != noGate && place.gates[one] == GateGoneForNow ? one : gate;
    }
    // Any point of an objective, or of an opening, will do as well as the one that stands for it.
    const Box target = step.approach ? map_.objectives()[step.approach->objective].bounds
                                     : map_.extentOfOpening(*step.opening);
    double late = 0;
    for (const Pending& pending : inventory.pending) {
        const double own = clock_->lateness(pending, gate, target, model_);
        late = std::max(late, own);
        if (step.opening && gate != noGate && pending.kind == Pending::Kind::Travel &&
            map_.gates()[gate].isMover() && pending.index == map_.gates()[gate].source) {
            double& least = leastLateness_.try_emplace(gate, own).first->second;
            least = std::min(least, own);
        }
    }
    return late <= 0;
}

std::optional<LostRace> MoveFinder::closestLostRace() const {
    std::optional<LostRace> closest;
    for (const auto& [gate, steps] : leastLateness_) {
        if (steps > 0 && (!closest || steps / stepsPerSecond < closest->seconds))
            closest = {gate, steps / stepsPerSecond};
    }
    return closest;
}

bool MoveFinder::isWithheld(const Objective& objective) const {
    const KeyIndex key = limits_.withheld == noKey ? noKey : objectives_.keyOf(objective);
    return key != noKey && (limits_.withheld == everyKey || limits_.withheld == key);
}

/// One for each objective and area. A harmless objective does the same from anywhere, and so has one.
std::vector<PlanStep> MoveFinder::touchesIn(const Place& place, const Inventory& inventory) {
    std::vector<PlanStep> touches;
    std::vector<bool> isSettled(map_.objectives().size());
    for (const AreaIndex area : place.areas) {
        budget_.spend(map_.areas()[area].approaches.size());
        for (const Approach& approach : map_.areas()[area].approaches) {
            const std::size_t objective = approach.objective;
            if (isSettled[objective])
                continue;
            const PlanStep step{.area = area, .approach = &approach, .isRace = !inventory.pending.empty()};
            if (!model_.mayAct(inventory, objective) || isWithheld(map_.objectives()[objective]) ||
                objectives_.isNeverSought(objective)) {
                isSettled[objective] = true;
            } else if ((touches.empty() || touches.back().id() != step.id()) && allows(place, step) &&
                       isInTime(inventory, place, step)) {
                touches.push_back(step);
                isSettled[objective] = objectives_.isHarmless(objective);
            }
        }
    }
    return touches;
}

void MoveFinder::add(PlanStep step, Consequence consequence, std::vector<PlanMove>& moves) {
    budget_.spend(8 + consequence.inventory.size() / 8);
    hasLeftOutMoves_ = hasLeftOutMoves_ || consequence.isBeyondModel;
    if (consequence.isBeyondModel || consequence.loses)
        return;
    for (const std::size_t landing : consequence.landings) {
        PlanStep jump = step;
        jump.landing = landing;
        jump.dies = consequence.dies;
        moves.push_back({{jump},
                         map_.landings()[landing].area,
                         consequence.inventory,
                         consequence.finishes,
                         consequence.exit});
    }
    if (consequence.mayStay)
        moves.push_back(
            {{step}, step.area, std::move(consequence.inventory), consequence.finishes, consequence.exit});
}

/// It has no steps if none of them changes anything. In the relaxed model that may leave out a teleport.
PlanMove MoveFinder::takeAll(std::span<const PlanStep> touches, const Inventory& inventory, bool wantsExit) {
    PlanMove round{.inventory = inventory};
    for (const PlanStep& step : touches) {
        budget_.spend(8 + inventory.size() / 8);
        std::optional<Consequence> consequence = model_.touch(round.inventory, step.approach->objective);
        if (!consequence || !consequence->landings.empty() || !consequence->mayStay ||
            consequence->isBeyondModel || (consequence->finishes && !wantsExit && map_.facts().abroad()) ||
            (consequence->inventory == round.inventory && !(consequence->finishes && wantsExit)))
            continue;
        round.steps.push_back(step);
        round.area = step.area;
        round.inventory = std::move(consequence->inventory);
        round.finishes = consequence->finishes;
        round.exit = consequence->exit;
        if (round.finishes && wantsExit)
            break;
    }
    return round;
}

std::vector<PlanMove> MoveFinder::movesIn(const Place& place, const Inventory& inventory, Eagerness eagerness,
                                          bool wantsExit) {
    assert(floodOfArea_[place.areas.front()] == floods_);
    std::vector<PlanMove> moves;
    if (inventory.diesForEver)
        return moves;
    const std::vector<PlanStep> touches = touchesIn(place, inventory);
    const auto addTouch = [&](const PlanStep& step) {
        if (std::optional<Consequence> consequence = model_.touch(inventory, step.approach->objective))
            add(step, std::move(*consequence), moves);
    };
    const auto finishing = [&] {
        return wantsExit ? std::ranges::find_if(moves, &PlanMove::finishes) : moves.end();
    };
    for (const PlanStep& step : touches) {
        if (wantsExit && map_.objectives()[step.approach->objective].exit)
            addTouch(step);
        if (finishing() != moves.end())
            return {*finishing()};
    }
    moves.clear();

    // While a clock runs, a plan has no time for what can wait.
    if (!inventory.pending.empty() && model_.isStrict())
        eagerness = Eagerness::None;
    std::vector<PlanStep> harmless;
    std::map<const ObjectiveFacts::Collection*, std::vector<PlanStep>> rounds;
    std::vector<PlanStep> others;
    for (const PlanStep& step : touches) {
        const ObjectiveFacts::Collection* collection = objectives_.collectionOf(step.approach->objective);
        if (eagerness != Eagerness::None &&
            (objectives_.isHarmless(step.approach->objective) || model_.kind() == RuleModel::Kind::Relaxed))
            harmless.push_back(step);
        if (collection && collection->isAllOrNothing && model_.kind() != RuleModel::Kind::StrictWithPickups)
            rounds[collection].push_back(step);
        else
            others.push_back(step);
    }
    const std::size_t atOnce = eagerness == Eagerness::OneByOne ? 1 : harmless.size();
    for (std::size_t first = 0; first < harmless.size(); first += atOnce) {
        if (PlanMove round = takeAll(std::span(harmless).subspan(first, atOnce), inventory, wantsExit);
            !round.steps.empty())
            return {std::move(round)};
    }
    for (const auto& [collection, steps] : rounds) {
        if (PlanMove round = takeAll(steps, inventory, wantsExit); !round.steps.empty())
            moves.push_back(std::move(round));
    }
    std::ranges::for_each(others, addTouch);
    addOthers(place, inventory, moves);
    if (finishing() != moves.end())
        return {*finishing()};
    return moves;
}

void MoveFinder::addOthers(const Place& place, const Inventory& inventory, std::vector<PlanMove>& moves) {
    // Crossing what it stands in takes no haste.
    const bool isRace = std::ranges::any_of(
        inventory.pending, [](const Pending& pending) { return pending.kind != Pending::Kind::Inside; });
    for (const AreaIndex area : place.areas) {
        budget_.spend(map_.areas()[area].openings.size());
        for (const Opening& opening : map_.areas()[area].openings) {
            if (floodOfArea_[opening.to] == floods_)
                continue;
            PlanStep step = stepThrough(place, area, opening);
            if (!allows(place, step) || !isInTime(inventory, place, step))
                continue;
            const auto isMover = [this](GateIndex gate) { return map_.gates()[gate].isMover(); };
            step.isRace =
                isRace || (!inventory.pending.empty() && std::ranges::any_of(opening.gates, isMover));
            moves.push_back({{step}, opening.to, inventory});
        }
    }
    for (const RemoteCause& cause : model_.remoteCauses()) {
        const PlanStep step{.area = place.areas.front(), .remote = cause, .isRace = isRace};
        budget_.spend(1);
        if (std::optional<Consequence> consequence =
                allows(place, step) ? model_.setOff(inventory, cause) : std::nullopt)
            add(step, std::move(*consequence), moves);
    }
    for (const Pending& pending : inventory.pending) {
        const PlanStep step{.area = place.areas.front(), .waitsFor = pending};
        std::optional<Consequence> consequence =
            allows(place, step) ? model_.await(inventory, pending) : std::nullopt;
        if (consequence && (!consequence->mayStay || leavesRoom(place, consequence->inventory)))
            add(step, std::move(*consequence), moves);
    }
}

/// A gate cannot shut on a player that stands in it.
bool MoveFinder::leavesRoom(const Place& place, const Inventory& after) {
    const std::vector<GateState> later = model_.gateStates(after, budget_);
    for (GateIndex gate = 0; gate < std::ssize(later); ++gate) {
        if (place.gates[gate] == GateShut || later[gate] != GateShut)
            continue;
        const auto isBeside = [&](AreaIndex area) {
            return std::ranges::any_of(map_.areas()[area].openings, [gate](const Opening& opening) {
                return std::ranges::count(opening.gates, gate) > 0;
            });
        };
        const auto hasRoom = [&](AreaIndex area) {
            return std::ranges::count(map_.placesBeside(gate), map_.areas()[area].id,
                                      &std::pair<Vec2, AreaId>::second) > 0;
        };
        if (std::ranges::any_of(place.areas, isBeside) && std::ranges::none_of(place.areas, hasRoom))
            return false;
    }
    return true;
}

Inventory MoveFinder::canonical(Inventory inventory, const Place& place) {
    const InventoryLayout& layout = model_.layout();
    std::vector<bool> isAtHand;
    for (const ObjectiveFacts::Collection& collection : objectives_.collections()) {
        const auto mark = [&](std::size_t member, bool isTaken) {
            for (const int slot : objectives_.slotsOf(member))
                inventory.switches[slot] = static_cast<char>(isTaken);
        };
        if (collection.members.size() < 2 || model_.kind() == RuleModel::Kind::Relaxed)
            continue;
        budget_.spend(collection.members.size());
        if (layout.count(inventory, collection.counter) >= map_.facts().counter(collection.counter).cap) {
            for (const std::size_t member : collection.members)
                mark(member, true);
            continue;
        }
        if (collection.isAllOrNothing || model_.kind() == RuleModel::Kind::StrictWithPickups)
            continue;
        if (isAtHand.empty()) {
            isAtHand.resize(map_.objectives().size());
            Place lasting{place.gates, {place.areas.front()}};
            flood(lasting, true);
            for (const AreaIndex area : lasting.areas) {
                for (const Approach& approach : map_.areas()[area].approaches)
                    isAtHand[approach.objective] =
                        isAtHand[approach.objective] || allows(lasting, {area, nullptr, &approach}, true);
            }
        }
        std::ptrdiff_t taken = std::ranges::count_if(collection.members, [&](std::size_t member) {
            return isAtHand[member] && inventory.switches[objectives_.slotsOf(member).front()] != 0;
        });
        for (const std::size_t member : collection.members) {
            if (isAtHand[member])
                mark(member, taken-- > 0);
        }
    }
    return inventory;
}

} // namespace carom::proof
