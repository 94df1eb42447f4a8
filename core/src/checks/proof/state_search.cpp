#include "checks/proof/state_search.h"

#include <cassert>
#include <numeric>
#include <queue>

namespace carom::proof {

StateSearch::StateSearch(const AreaMap& map, const RuleModel& model, Setup setup, Budget& budget)
    : map_(map), model_(model), budget_(budget), finder_(map, model, std::move(setup.limits), budget),
      gathersFirst_(setup.gathersFirst), isSeen_(map.areas().size()) {
    if (setup.start) {
        roots_.push_back(add(setup.start->first, std::move(setup.start->second)).first);
        return;
    }
    const Consequence start = model.atStart();
    startsFinished_ = start.finishes;
    if (start.isBeyondModel)
        budget.exhaust();
    for (const std::size_t landing : start.loses ? std::vector<std::size_t>() : start.landings)
        roots_.push_back(add(map.landings()[landing].area, start.inventory).first);
}

MoveFinder::Eagerness StateSearch::eagernessForPlans() const {
    return model_.isStrict() ? MoveFinder::Eagerness::OneByOne : MoveFinder::Eagerness::AllAtOnce;
}

std::optional<Plan> StateSearch::toExit() {
    if (startsFinished_)
        return Plan();
    return explore({eagernessForPlans(), true}, {}) ? std::optional(planThrough(edges_.back()))
                                                    : std::nullopt;
}

std::optional<Plan> StateSearch::toExit(const Wants& wants, bool isEager) {
    return explore({isEager ? eagernessForPlans() : MoveFinder::Eagerness::None, true, false, &wants}, {})
               ? std::optional(planThrough(edges_.back()))
               : std::nullopt;
}

std::optional<Plan> StateSearch::toArea(const std::function<bool(AreaIndex)>& isGoal) {
    AreaIndex goal = 0;
    const auto node = explore({eagernessForPlans()}, [&](const Place& place, const Inventory& /*inventory*/) {
        return std::ranges::any_of(place.areas, [&](AreaIndex area) { return isGoal(goal = area); });
    });
    if (!node)
        return std::nullopt;
    Plan plan = planTo(*node);
    walk(plan, nodes_[*node].inventory, goal);
    return plan;
}

Reachable StateSearch::everywhere() {
    Reachable reached;
    reached.areas.resize(map_.areas().size());
    reached.keys.resize(model_.objectives().keyNames().size());
    reached.most.resize(map_.facts().book().counterNames().size());
    explore({.isThorough = true}, [&](const Place& place, const Inventory& inventory) {
        const std::vector<int> keys = model_.keysIn(inventory);
        for (const AreaIndex area : place.areas) {
            if (!reached.areas[area]) {
                budget_.spend(keys.size());
                reached.areas[area] = keys;
            }
        }
        for (CounterIndex counter = 0; counter < reached.most.size(); ++counter)
            reached.most[counter] =
                std::max(reached.most[counter], model_.layout().count(inventory, counter));
        for (std::size_t key = 0; key < keys.size(); ++key)
            reached.keys[key] = reached.keys[key] || keys[key] > 0;
        return false;
    });
    return reached;
}

// A thorough search goes breadth first. Any other is greedy, as a width-based planner is: first the states
// that come to a new area, and then those with the most areas at hand. A row of levers then costs a look at
// each, and not at each of their combinations.
std::optional<std::size_t>
StateSearch::explore(Strategy strategy, const std::function<bool(const Place&, const Inventory&)>& isDone) {
    using Rank = std::tuple<double, std::ptrdiff_t, std::ptrdiff_t>;
    std::priority_queue<std::pair<Rank, std::size_t>> open;
    // What is gathered while a clock runs counts only once it has stopped, so that plans do not dawdle in a
    // race.
    const auto enqueue = [&](std::size_t node, bool isUrgent, double gatheredBefore) {
        // Among many states, depth first finds some plan sooner.
        constexpr std::ptrdiff_t mostInBreadth = 2000;
        const auto order = static_cast<std::ptrdiff_t>(node);
        const Inventory& held = nodes_[node].inventory;
        Rank rank{isUrgent ? 1 : 0, nodes_[node].areas, order > mostInBreadth ? order : -order};
        if (strategy.isThorough)
            rank = {0, 0, -order};
        else if (gathersFirst_)
            rank = {held.pending.empty() ? std::accumulate(held.counts.begin(), held.counts.end(), 0.0)
                                         : gatheredBefore,
                    -std::ssize(held.pending), order};
        open.emplace(rank, node);
    };
    for (const std::size_t root : roots_)
        enqueue(root, false, 0);
    while (!open.empty() && !budget_.isExhausted()) {
        const auto [rank, from] = open.top();
        open.pop();
        const Inventory inventory = nodes_[from].inventory;
        const Place place = finder_.placeOf(nodes_[from].area, inventory);
        if (isDone && isDone(place, inventory))
            return from;
        nodes_[from].firstEdge = edges_.size();
        std::vector<PlanMove> moves =
            finder_.movesIn(place, inventory, strategy.eagerness,
                            strategy.wantsExit && !strategy.isThorough && !strategy.wants);
        for (PlanMove& move : moves) {
            if (budget_.isExhausted())
                break;
            if (move.finishes && strategy.wants && !(*strategy.wants)(move.exit, move.inventory))
                continue;
            if (move.finishes && strategy.wantsExit) {
                edges_.push_back({from, theEnd, std::move(move.steps)});
                if (!strategy.isThorough)
                    return from;
                continue;
            }
            const std::size_t fresh = nodes_.size();
            const auto [to, isNovel] = add(move.area, std::move(move.inventory));
            edges_.push_back({from, to, std::move(move.steps)});
            if (to == fresh)
                enqueue(fresh, isNovel || moves.size() == 1 || edges_.back().steps.back().waitsFor,
                        std::get<0>(rank));
        }
    }
    if (finder_.hasLeftOutMoves())
        budget_.exhaust();
    return std::nullopt;
}

AreaIndex StateSearch::areaAfter(const PlanStep& step) const {
    return step.opening ? step.opening->to : step.landing ? map_.landings()[*step.landing].area : step.area;
}

std::pair<std::size_t, bool> StateSearch::add(AreaIndex area, Inventory inventory) {
    budget_.spend(32 + inventory.size() / 4);
    if (const auto found = known_.find({area, inventory}); found != known_.end())
        return {found->second, false};
    const Place place = finder_.placeOf(area, inventory);
    bool isNovel = false;
    for (const AreaIndex one : place.areas) {
        isNovel = isNovel || !isSeen_[one];
        isSeen_[one] = true;
    }
    const AreaIndex lowest = std::ranges::min(place.areas);
    const std::size_t index =
        known_.try_emplace({lowest, finder_.canonical(inventory, place)}, nodes_.size()).first->second;
    known_.try_emplace({area, inventory}, index);
    if (index == mostStates)
        budget_.exhaust();
    if (index == nodes_.size())
        nodes_.push_back({area, std::move(inventory), place.areas.size(), edges_.size()});
    return {index, isNovel};
}

Plan StateSearch::planTo(std::size_t node) {
    std::vector<const Edge*> chain;
    for (; std::ranges::count(roots_, node) == 0; node = chain.back()->from)
        chain.push_back(&edges_[nodes_[node].arrival]);
    Plan plan{.end = nodes_[node].area};
    std::for_each(chain.rbegin(), chain.rend(), [&](const Edge* edge) { append(plan, *edge); });
    return plan;
}

Plan StateSearch::planThrough(const Edge& edge) {
    Plan plan = planTo(edge.from);
    append(plan, edge);
    return plan;
}

void StateSearch::append(Plan& plan, const Edge& edge) {
    for (const PlanStep& step : edge.steps) {
        // The relaxed model's plans are never played.
        if (model_.kind() != RuleModel::Kind::Relaxed)
            walk(plan, nodes_[edge.from].inventory, step.area);
        plan.steps.push_back(step);
        plan.end = areaAfter(step);
    }
}

/// Appends the openings on the shortest way, measured from one to the next, by Dijkstra's algorithm.
void StateSearch::walk(Plan& plan, const Inventory& inventory, AreaIndex goal) {
    if (plan.end == goal)
        return;
    const Place place{model_.gateStates(inventory, budget_)};
    std::unordered_map<AreaIndex, std::pair<AreaIndex, const Opening*>> arrivals;
    std::multimap<double, std::pair<AreaIndex, const Opening*>> open;
    const auto setOut = [&](AreaIndex area, std::optional<Vec2> from, double walked) {
        for (const Opening& opening : map_.areas()[area].openings) {
            if (!arrivals.contains(opening.to) && finder_.isTwoWay(place, area, opening))
                open.emplace(walked + distance(from.value_or(opening.point), opening.point),
                             std::pair(area, &opening));
        }
    };
    arrivals[plan.end] = {0, nullptr};
    setOut(plan.end, std::nullopt, 0);
    while (!arrivals.contains(goal)) {
        assert(!open.empty() && "The goal is in the same place.");
        const auto [walked, way] = *open.begin();
        open.erase(open.begin());
        if (arrivals.try_emplace(way.second->to, way).second)
            setOut(way.second->to, way.second->point, walked);
    }
    const auto earlier = std::ssize(plan.steps);
    for (AreaIndex area = goal; area != plan.end; area = arrivals[area].first)
        plan.steps.push_back(stepThrough(place, arrivals[area].first, *arrivals[area].second));
    std::reverse(plan.steps.begin() + earlier, plan.steps.end());
    plan.end = goal;
}

} // namespace carom::proof
