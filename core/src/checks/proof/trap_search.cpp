// The part of StateSearch that finds the steps after which no exit can be reached.

#include "checks/proof/state_search.h"

namespace carom::proof {

void StateSearch::forEachTrap(const std::function<bool(const Opening&)>& hasRoomBeyond,
                              const std::function<bool(const Trap&)>& visit) {
    if (startsFinished_)
        return;
    // Where the player can always go back, a key that was left lying can always be fetched.
    explore({model_.objectives().canRetrace() ? MoveFinder::Eagerness::OneByOne : MoveFinder::Eagerness::None,
             true, true},
            {});
    if (budget_.isExhausted())
        return;
    std::vector<bool> marks(nodes_.size());
    markFinishing(marks, [](const Edge& /*edge*/) { return true; });
    for (std::size_t node = 0; node < nodes_.size(); ++node)
        nodes_[node].canFinish = marks[node];

    std::vector<std::size_t> frontier;
    for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
        if (nodes_[edges_[edge].from].canFinish && !leadsToFinish(edges_[edge]))
            frontier.push_back(edge);
    }
    std::set<PlanStep::Id> tried;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const Edge& edge = edges_[frontier[next]];
        if (leadsToFinish(edge) || !tried.insert(edge.steps.back().id()).second)
            continue;
        if (const std::optional<AreaIndex> room = roomAfter(edge, hasRoomBeyond)) {
            Plan plan = planThrough(edge);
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

void StateSearch::markFinishing(std::vector<bool>& marks,
                                const std::function<bool(const Edge&)>& counts) const {
    std::vector<std::vector<std::size_t>> sources(nodes_.size());
    std::vector<std::size_t> open;
    for (const Edge& edge : edges_) {
        if (!marks[edge.from] && counts(edge))
            (edge.to == theEnd || marks[edge.to] ? open : sources[edge.to]).push_back(edge.from);
    }
    while (!open.empty()) {
        const std::size_t node = open.back();
        open.pop_back();
        if (!marks[node])
            open.insert(open.end(), sources[node].begin(), sources[node].end());
        marks[node] = true;
    }
}

// A race is played once, the first time that it is needed, and is then taken to go alike in every state.
bool StateSearch::winsEveryRace(const std::function<std::size_t(const Plan&)>& stepsPlayed) {
    if (startsFinished_)
        return true;
    std::map<PlanStep::Id, bool> isWon;
    const auto isSure = [&](const Edge& edge) {
        const auto found = isWon.find(edge.steps.back().id());
        return !edge.isLuck() && (!edge.steps.back().isRace || (found != isWon.end() && found->second));
    };
    // The player can always wait until nothing is pending, unless a clock of the level's never stops.
    const bool comesToRest =
        std::ranges::any_of(nodes_, [](const Node& node) { return node.inventory.pending.empty(); });
    for (std::vector<bool> sure(nodes_.size()); budget_.spend(edges_.size());) {
        markFinishing(sure, isSure);
        bool isAllSure = !roots_.empty() && sure[roots_.front()];
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            isAllSure = isAllSure && (sure[node] || !nodes_[node].canFinish ||
                                      (comesToRest && !nodes_[node].inventory.pending.empty()));
        const auto untried = std::ranges::find_if(edges_, [&](const Edge& edge) {
            return !sure[edge.from] && (edge.to == theEnd || sure[edge.to]) && !edge.isLuck() &&
                   !isWon.contains(edge.steps.back().id());
        });
        if (isAllSure || untried == edges_.end())
            return isAllSure;
        const Plan plan = planThrough(*untried);
        const std::size_t played = stepsPlayed(plan);
        for (std::size_t step = 0; step < played; ++step) {
            if (plan.steps[step].isRace)
                isWon[plan.steps[step].id()] = true;
        }
        isWon.try_emplace(plan.steps.back().id(), false);
    }
    return false;
}

std::vector<const StateSearch::Edge*> StateSearch::edgesOnward() const {
    std::vector<std::vector<const Edge*>> arrivals(nodes_.size());
    std::vector<const Edge*> open;
    for (const Edge& edge : edges_) {
        if (!edge.isLuck())
            (edge.to == theEnd ? open : arrivals[edge.to]).push_back(&edge);
    }
    std::vector<const Edge*> onward(nodes_.size());
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t next = 0; next < open.size(); ++next) {
        const std::size_t from = open[next]->from;
        if (!onward[from]) {
            onward[from] = open[next];
            open.insert(open.end(), arrivals[from].begin(), arrivals[from].end());
        }
    }
    return onward;
}

bool StateSearch::holdsForEveryArrival(const std::function<bool(const Plan&)>& test) {
    const std::vector<const Edge*> onward = edgesOnward();
    // Dying only takes the player to where it has been before.
    const auto isMishap = [](const Edge& edge) { return edge.isLuck() || edge.steps.back().dies; };
    std::vector<bool> followsMishap(nodes_.size());
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        if (std::ranges::count(roots_, node) == 0)
            followsMishap[node] =
                isMishap(edges_[nodes_[node].arrival]) || followsMishap[edges_[nodes_[node].arrival].from];
    }
    std::set<PlanStep::Id> tried;
    for (const Edge& edge : edges_) {
        const PlanStep& step = edge.steps.back();
        const bool arrives = step.landing || (step.opening && !step.opening->reversible);
        if (!arrives || edge.to == theEnd || !onward[edge.to] || isMishap(edge) || followsMishap[edge.from] ||
            !tried.insert(step.id()).second)
            continue;
        Plan plan = planThrough(edge);
        for (std::size_t node = edge.to; node != theEnd; node = onward[node]->to)
            append(plan, *onward[node]);
        if (!test(plan))
            return false;
    }
    return true;
}

/// The nearest area in which the player can stand after the edge.
std::optional<AreaIndex> StateSearch::roomAfter(const Edge& edge,
                                                const std::function<bool(const Opening&)>& hasRoomBeyond) {
    const PlanStep& step = edge.steps.back();
    if (!step.opening || hasRoomBeyond(*step.opening))
        return areaAfter(step);
    const Place place = finder_.placeOf(step.opening->to, nodes_[edge.to].inventory);
    for (const AreaIndex area : place.areas) {
        for (const Opening& opening : map_.areas()[area].openings) {
            if (finder_.isTwoWay(place, area, opening) && hasRoomBeyond(opening))
                return opening.to;
        }
    }
    return std::nullopt;
}

const Objective* StateSearch::keyLeftLying(const Trap& trap) {
    const Edge& mistake = edges_[trap.edge];
    // States that differ from the one before the mistake only by keys, each with the last one taken.
    std::vector<std::pair<std::size_t, const Objective*>> open{{mistake.from, nullptr}};
    std::vector<bool> isSeen(nodes_.size());
    for (std::size_t next = 0; next < open.size(); ++next) {
        const auto [node, key] = open[next];
        // With the key there may be a way back, so that the step leads to no other state.
        if (const Opening* opening = mistake.steps.back().opening;
            key && opening &&
            std::ranges::count(finder_.placeOf(nodes_[node].area, nodes_[node].inventory).areas,
                               opening->to) > 0)
            return key;
        for (std::size_t at = nodes_[node].firstEdge; at < edges_.size() && edges_[at].from == node; ++at) {
            const Edge& edge = edges_[at];
            const PlanStep& step = edge.steps.back();
            if (!leadsToFinish(edge))
                continue;
            if (step.id() == mistake.steps.back().id())
                return key;
            const Objective* taken = step.approach ? &map_.objectives()[step.approach->objective] : nullptr;
            if (taken && !step.landing && !taken->gives.empty() && edge.to != theEnd && !isSeen[edge.to]) {
                isSeen[edge.to] = true;
                open.emplace_back(edge.to, taken);
            }
        }
    }
    return nullptr;
}

} // namespace carom::proof
