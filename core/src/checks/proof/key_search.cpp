#include "checks/proof/key_search.h"

#include <cassert>
#include <deque>

namespace carom::proof {

KeySearch::KeySearch(const AreaMap& map, const Locks& locks, Rules rules, Budget& budget)
    : map_(map), locks_(locks), rules_(std::move(rules)), budget_(budget), floodOfArea_(map.areas().size()) {
    budget.spend(floodOfArea_.size());
    if (!rules_.start)
        rules_.start = {map.landings().front().area, locks.atStart()};
    add({rules_.start->first, rules_.start->second});
}

std::optional<Plan> KeySearch::toExit() {
    std::optional<PlanStep> exit;
    const auto node =
        explore(true, [&](std::size_t, const Place& place) { return (exit = exitIn(place)).has_value(); });
    return node && exit ? std::optional(planTo(*node, exit, exit->area)) : std::nullopt;
}

std::optional<Plan> KeySearch::toArea(const std::function<bool(AreaIndex)>& isGoal) {
    AreaIndex goal = 0;
    const auto node = explore(true, [&](std::size_t, const Place& place) {
        return std::ranges::any_of(place.areas, [&](AreaIndex area) { return isGoal(goal = area); });
    });
    return node ? std::optional(planTo(*node, std::nullopt, goal)) : std::nullopt;
}

Reachable KeySearch::everywhere() {
    Reachable reached;
    reached.areas.resize(map_.areas().size());
    reached.keys.resize(locks_.keyNames().size());
    explore(true, [&](std::size_t, const Place& place) {
        for (const AreaIndex area : place.areas) {
            if (!reached.areas[area]) {
                budget_.spend(place.counts.size());
                reached.areas[area] = place.counts;
            }
        }
        for (std::size_t key = 0; key < place.counts.size(); ++key)
            reached.keys[key] = reached.keys[key] || place.counts[key] > 0;
        return false;
    });
    return reached;
}

void KeySearch::forEachTrap(const std::function<bool(const Opening&)>& hasRoomBeyond,
                            const std::function<bool(const Trap&)>& visit) {
    // Where every step can be taken back, a key that was left lying can always be fetched.
    const bool canGoBack =
        std::ranges::none_of(
            map_.gates().all(),
            [](const Gate& gate) { return gate.kind != Gate::Kind::MoverAtRest && !gate.isPickup(); }) &&
        std::ranges::none_of(map_.gates().walls(), &GateWall::oneWay);
    std::vector<std::size_t> finishing;
    explore(canGoBack, [&](std::size_t node, const Place& place) {
        if (exitIn(place))
            finishing.push_back(node);
        return false;
    });
    if (budget_.isExhausted())
        return;
    markFinishing(std::move(finishing));

    std::vector<std::size_t> frontier;
    for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
        if (nodes_[edges_[edge].from].canFinish && !nodes_[edges_[edge].to].canFinish)
            frontier.push_back(edge);
    }
    std::set<PlanStep::Id> tried;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const Edge& edge = edges_[frontier[next]];
        if (nodes_[edge.to].canFinish || !tried.insert(edge.step.id()).second)
            continue;
        if (const std::optional<AreaIndex> room = roomAfter(edge, hasRoomBeyond)) {
            Plan plan = planTo(edge.from, edge.step, edge.step.area);
            walk(plan, nodes_[edge.to].inventory, *room);
            if (!visit({std::move(plan), frontier[next]}))
                return;
            continue;
        }
        for (std::size_t at = nodes_[edge.to].firstEdge; at < edges_.size() && edges_[at].from == edge.to;
             ++at)
            frontier.push_back(at);
    }
}

/// Marks these states, and all that lead to one.
void KeySearch::markFinishing(std::vector<std::size_t> finishing) {
    std::vector<std::vector<std::size_t>> sources(nodes_.size());
    for (const Edge& edge : edges_)
        sources[edge.to].push_back(edge.from);
    while (!finishing.empty()) {
        const std::size_t node = finishing.back();
        finishing.pop_back();
        if (!std::exchange(nodes_[node].canFinish, true))
            finishing.insert(finishing.end(), sources[node].begin(), sources[node].end());
    }
}

/// The nearest area in which the player can stand after the step.
std::optional<AreaIndex> KeySearch::roomAfter(const Edge& edge,
                                              const std::function<bool(const Opening&)>& hasRoomBeyond) {
    if (!edge.step.opening || hasRoomBeyond(*edge.step.opening))
        return areaAfter(edge.step);
    const Place place = placeOf(edge.step.opening->to, nodes_[edge.to].inventory);
    for (const AreaIndex area : place.areas) {
        for (const Opening& opening : map_.areas()[area].openings) {
            if (opening.reversible && allows(place, {area, &opening}) && hasRoomBeyond(opening))
                return opening.to;
        }
    }
    return std::nullopt;
}

const Objective* KeySearch::keyLeftLying(const Trap& trap) {
    const Edge& mistake = edges_[trap.edge];
    // States that differ from the one before the mistake only by keys, each with the last one taken.
    std::vector<std::pair<std::size_t, const Objective*>> open{{mistake.from, nullptr}};
    std::vector<bool> isSeen(nodes_.size());
    for (std::size_t next = 0; next < open.size(); ++next) {
        const auto [node, key] = open[next];
        // With the key there may be a way back, so that the step leads to no other state.
        if (const Opening* opening = mistake.step.opening;
            key && opening &&
            std::ranges::count(placeOf(nodes_[node].area, nodes_[node].inventory).areas, opening->to) > 0)
            return key;
        for (std::size_t at = nodes_[node].firstEdge; at < edges_.size() && edges_[at].from == node; ++at) {
            const auto& [from, to, step] = edges_[at];
            if (!nodes_[to].canFinish)
                continue;
            if (step.id() == mistake.step.id())
                return key;
            const Objective* taken = step.approach ? &map_.objectives()[step.approach->objective] : nullptr;
            if (taken && !taken->landing && locks_.keyOf(*taken) != noKey && !isSeen[to]) {
                isSeen[to] = true;
                open.emplace_back(to, taken);
            }
        }
    }
    return nullptr;
}

std::optional<std::size_t> KeySearch::explore(bool eager,
                                              const std::function<bool(std::size_t, const Place&)>& isDone) {
    // Breadth first gives a short plan. Among many states, depth first finds some plan sooner.
    constexpr std::size_t mostInBreadth = 2000;
    std::deque<std::size_t> open{0};
    while (!open.empty() && !budget_.isExhausted()) {
        const bool goesDeep = nodes_.size() > mostInBreadth;
        const std::size_t from = goesDeep ? open.back() : open.front();
        goesDeep ? open.pop_back() : open.pop_front();
        const Inventory inventory = nodes_[from].inventory;
        const Place place = placeOf(nodes_[from].area, inventory);
        if (isDone(from, place))
            return from;
        nodes_[from].firstEdge = edges_.size();
        for (const PlanStep& step : stepsIn(place, inventory, eager)) {
            if (budget_.isExhausted())
                break;
            Node next{areaAfter(step), inventory, from, step};
            if (step.approach)
                locks_.touch(next.inventory, step.approach->objective);
            else if (step.unlocksFromAfar)
                locks_.unlock(next.inventory, *step.unlocksFromAfar);
            const std::size_t fresh = nodes_.size();
            edges_.push_back({from, add(std::move(next)), step});
            if (nodes_.size() > fresh)
                open.push_back(fresh);
        }
    }
    return std::nullopt;
}

KeySearch::Place KeySearch::placeOf(AreaIndex area, const Inventory& inventory) {
    Place place{.counts = locks_.counts(inventory), .areas = {area}};
    place.gone = locks_.goneGates(inventory, place.counts);
    budget_.spend(inventory.size() + place.gone.size());
    floodOfArea_[area] = ++floods_;
    for (std::size_t next = 0; next < place.areas.size(); ++next) {
        const AreaIndex from = place.areas[next];
        budget_.spend(1 + map_.areas()[from].openings.size());
        for (const Opening& opening : map_.areas()[from].openings) {
            if (opening.reversible && floodOfArea_[opening.to] != floods_ &&
                allows(place, {from, &opening})) {
                floodOfArea_[opening.to] = floods_;
                place.areas.push_back(opening.to);
            }
        }
    }
    return place;
}

bool KeySearch::allows(const Place& place, const PlanStep& step) const {
    const auto isMet = [&](const Condition& gates) {
        return place.gone[gates[0]] != 0 || (gates[1] != noGate && place.gone[gates[1]] != 0);
    };
    return std::ranges::all_of(step.opening ? step.opening->conditions : step.approach->conditions, isMet) &&
           (rules_.banned.empty() || !rules_.banned.contains(step.id()));
}

/// Those that lead to another state. The place is the last that was flooded. An eager player does at once
/// what cannot be a mistake.
std::vector<PlanStep> KeySearch::stepsIn(const Place& place, const Inventory& inventory, bool eager) {
    assert(floodOfArea_[place.areas.front()] == floods_);
    std::vector<PlanStep> steps;
    for (const AreaIndex area : place.areas) {
        const AreaNode& node = map_.areas()[area];
        budget_.spend(node.approaches.size() + node.openings.size());
        for (const Approach& approach : node.approaches) {
            const Objective& objective = map_.objectives()[approach.objective];
            const PlanStep step{area, nullptr, &approach};
            if ((!objective.landing && !locks_.changes(inventory, place.counts, approach.objective)) ||
                (!steps.empty() && steps.back().id() == step.id()) || !allows(place, step) ||
                isWithheld(objective))
                continue;
            if (eager && locks_.isHarmless(approach.objective))
                return {step};
            steps.push_back(step);
        }
        for (const Opening& opening : node.openings) {
            if (floodOfArea_[opening.to] != floods_ && allows(place, {area, &opening}))
                steps.push_back({area, &opening});
        }
    }
    for (const std::size_t mover : locks_.unlockableFromAfar(inventory, place.counts))
        steps.push_back({.area = place.areas.front(), .unlocksFromAfar = mover});
    return steps;
}

bool KeySearch::isWithheld(const Objective& objective) const {
    const KeyIndex key = rules_.withheld == noKey ? noKey : locks_.keyOf(objective);
    return key != noKey && (rules_.withheld == everyKey || rules_.withheld == key);
}

std::optional<PlanStep> KeySearch::exitIn(const Place& place) const {
    for (const AreaIndex area : place.areas) {
        for (const Approach& approach : map_.areas()[area].approaches) {
            if (const PlanStep step{area, nullptr, &approach};
                map_.finishes(map_.objectives()[approach.objective]) && allows(place, step))
                return step;
        }
    }
    return std::nullopt;
}

AreaIndex KeySearch::areaAfter(const PlanStep& step) const {
    if (step.opening)
        return step.opening->to;
    const auto landing = step.approach ? map_.objectives()[step.approach->objective].landing : std::nullopt;
    return landing ? map_.landings()[*landing].area : step.area;
}

std::size_t KeySearch::add(Node node) {
    budget_.spend(32 + node.inventory.size());
    if (const auto found = known_.find({node.area, node.inventory}); found != known_.end())
        return found->second;
    // With a ban, a way may lead in only one direction, and the areas that it joins are then not alike.
    const AreaIndex lowest =
        rules_.banned.empty() ? std::ranges::min(placeOf(node.area, node.inventory).areas) : node.area;
    const std::size_t index = known_.try_emplace({lowest, node.inventory}, nodes_.size()).first->second;
    known_.try_emplace({node.area, node.inventory}, index);
    if (index == mostStates)
        budget_.exhaust();
    if (index == nodes_.size())
        nodes_.push_back(std::move(node));
    return index;
}

/// It goes on from the node to the area `end`, and does `last` there.
Plan KeySearch::planTo(std::size_t node, const std::optional<PlanStep>& last, AreaIndex end) {
    std::vector<std::size_t> chain;
    for (std::size_t at = node; at != 0; at = nodes_[at].parent)
        chain.push_back(at);
    Plan plan{.end = nodes_.front().area};
    const auto append = [&](const PlanStep& step) {
        plan.steps.push_back(step);
        plan.end = areaAfter(step);
    };
    std::ranges::reverse(chain);
    for (const auto at : chain) {
        walk(plan, nodes_[nodes_[at].parent].inventory, nodes_[at].step.area);
        append(nodes_[at].step);
    }
    walk(plan, nodes_[node].inventory, end);
    if (last)
        append(*last);
    return plan;
}

/// Appends the openings on the shortest way, measured from one to the next, by Dijkstra's algorithm.
void KeySearch::walk(Plan& plan, const Inventory& inventory, AreaIndex goal) {
    const Place place = placeOf(plan.end, inventory);
    std::unordered_map<AreaIndex, PlanStep> arrivals;
    std::multimap<double, PlanStep> open;
    const auto setOut = [&](AreaIndex area, std::optional<Vec2> from, double walked) {
        for (const Opening& opening : map_.areas()[area].openings) {
            if (opening.reversible && allows(place, {area, &opening}))
                open.emplace(walked + distance(from.value_or(opening.point), opening.point),
                             PlanStep{area, &opening});
        }
    };
    arrivals[plan.end] = {};
    setOut(plan.end, std::nullopt, 0);
    while (!arrivals.contains(goal)) {
        assert(!open.empty() && "The goal is in the same place.");
        const auto [walked, step] = *open.begin();
        open.erase(open.begin());
        if (arrivals.try_emplace(step.opening->to, step).second)
            setOut(step.opening->to, step.opening->point, walked);
    }
    const auto earlier = std::ssize(plan.steps);
    for (AreaIndex area = goal; area != plan.end; area = arrivals[area].area)
        plan.steps.push_back(arrivals[area]);
    std::reverse(plan.steps.begin() + earlier, plan.steps.end());
    plan.end = goal;
}

} // namespace carom::proof
