#include "checks/proof/key_search.h"

#include <deque>

namespace carom::proof {

KeySearch::KeySearch(const AreaMap& map, const Locks& locks, Rules rules, Effort& effort)
    : map_(map), locks_(locks), rules_(std::move(rules)), effort_(effort), floodOfArea_(map.areas().size()) {
    effort.spend(floodOfArea_.size());
    if (!rules_.start)
        rules_.start = {map.landings().front().area, locks.atStart()};
    add({rules_.start->first, rules_.start->second});
}

std::optional<Itinerary> KeySearch::toExit() {
    std::optional<Deed> exit;
    const auto node =
        explore(true, [&](std::size_t, const Place& place) { return (exit = exitIn(place)).has_value(); });
    return node && exit ? std::optional(itineraryTo(*node, exit, exit->area)) : std::nullopt;
}

std::optional<Itinerary> KeySearch::toArea(const std::function<bool(AreaIndex)>& isGoal) {
    AreaIndex goal = 0;
    const auto node = explore(true, [&](std::size_t, const Place& place) {
        return std::ranges::any_of(place.areas, [&](AreaIndex area) { return isGoal(goal = area); });
    });
    return node ? std::optional(itineraryTo(*node, std::nullopt, goal)) : std::nullopt;
}

std::vector<std::optional<std::vector<int>>> KeySearch::everywhere() {
    std::vector<std::optional<std::vector<int>>> reached(map_.areas().size());
    explore(true, [&](std::size_t, const Place& place) {
        for (const AreaIndex area : place.areas) {
            if (!reached[area]) {
                effort_.spend(place.counts.size());
                reached[area] = place.counts;
            }
        }
        return false;
    });
    return reached;
}

void KeySearch::forEachTrap(const std::function<bool(const Trap&)>& visit) {
    // Where every step can be taken back, a key that was left lying can always be fetched.
    const bool canGoBack =
        std::ranges::none_of(map_.gates().all(),
                             [](const Gate& gate) { return gate.kind != Gate::Kind::Door; }) &&
        std::ranges::none_of(map_.gates().walls(), &GateWall::oneWay);
    std::vector<std::size_t> hopeful;
    explore(canGoBack, [&](std::size_t node, const Place& place) {
        if (exitIn(place))
            hopeful.push_back(node);
        return false;
    });

    std::vector<std::vector<std::size_t>> sources(nodes_.size());
    for (const Edge& edge : edges_)
        sources[edge.to].push_back(edge.from);
    while (!hopeful.empty()) {
        const std::size_t node = hopeful.back();
        hopeful.pop_back();
        if (!std::exchange(nodes_[node].hasHope, true))
            hopeful.insert(hopeful.end(), sources[node].begin(), sources[node].end());
    }

    std::set<std::pair<AreaIndex, std::ptrdiff_t>> tried;
    for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
        const auto& [from, to, deed] = edges_[edge];
        if (nodes_[from].hasHope && !nodes_[to].hasHope && tried.insert(deed.likeness()).second &&
            !visit({itineraryTo(from, deed, deed.area), edge}))
            return;
    }
}

const Objective* KeySearch::keyLeftLying(const Trap& trap) const {
    const Edge& mistake = edges_[trap.edge];
    // Situations that differ from the one before the mistake only by keys, each with the last one taken.
    std::vector<std::pair<std::size_t, const Objective*>> open{{mistake.from, nullptr}};
    std::vector<bool> isSeen(nodes_.size());
    for (std::size_t next = 0; next < open.size(); ++next) {
        const auto [node, key] = open[next];
        for (std::size_t at = nodes_[node].firstEdge; at < edges_.size() && edges_[at].from == node; ++at) {
            const auto& [from, to, deed] = edges_[at];
            if (!nodes_[to].hasHope)
                continue;
            if (deed.likeness() == mistake.deed.likeness())
                return key;
            const Objective* taken = deed.approach ? &map_.objectives()[deed.approach->objective] : nullptr;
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
    // The nearest situations come first, for a short way. Among many, going deep finds some way sooner.
    constexpr std::size_t mostInBreadth = 2000;
    std::deque<std::size_t> open{0};
    while (!open.empty()) {
        const bool goesDeep = nodes_.size() > mostInBreadth;
        const std::size_t from = goesDeep ? open.back() : open.front();
        goesDeep ? open.pop_back() : open.pop_front();
        const Holdings holdings = nodes_[from].holdings;
        const Place place = placeOf(nodes_[from].area, holdings);
        if (isDone(from, place))
            return from;
        nodes_[from].firstEdge = edges_.size();
        for (const Deed& deed : deedsIn(place, holdings, eager)) {
            Node next{areaAfter(deed), holdings, from, deed};
            if (deed.approach)
                locks_.touch(next.holdings, deed.approach->objective);
            else if (deed.unlocksFromAfar)
                locks_.unlock(next.holdings, *deed.unlocksFromAfar);
            const std::size_t fresh = nodes_.size();
            edges_.push_back({from, add(std::move(next)), deed});
            if (nodes_.size() > fresh)
                open.push_back(fresh);
        }
    }
    return std::nullopt;
}

KeySearch::Place KeySearch::placeOf(AreaIndex area, const Holdings& holdings) {
    Place place{.counts = locks_.counts(holdings), .areas = {area}};
    place.gone = locks_.goneGates(holdings, place.counts);
    effort_.spend(holdings.size() + place.gone.size());
    floodOfArea_[area] = ++floods_;
    for (std::size_t next = 0; next < place.areas.size(); ++next) {
        const AreaIndex from = place.areas[next];
        effort_.spend(1 + map_.areas()[from].openings.size());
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

bool KeySearch::allows(const Place& place, const Deed& deed) const {
    const auto isMet = [&](const Condition& gates) {
        return place.gone[gates[0]] != 0 || (gates[1] != noGate && place.gone[gates[1]] != 0);
    };
    return std::ranges::all_of(deed.opening ? deed.opening->conditions : deed.approach->conditions, isMet) &&
           (rules_.banned.empty() || !rules_.banned.contains(deed.likeness()));
}

/// Those that lead to another situation. The place is the last that was flooded. An eager player does at once
/// what cannot be a mistake.
std::vector<Deed> KeySearch::deedsIn(const Place& place, const Holdings& holdings, bool eager) {
    std::vector<Deed> deeds;
    for (const AreaIndex area : place.areas) {
        const AreaNode& node = map_.areas()[area];
        effort_.spend(node.approaches.size() + node.openings.size());
        for (const Approach& approach : node.approaches) {
            const Objective& objective = map_.objectives()[approach.objective];
            const Deed deed{area, nullptr, &approach};
            if ((!objective.landing && !locks_.changes(holdings, place.counts, approach.objective)) ||
                (!deeds.empty() && deeds.back().likeness() == deed.likeness()) || !allows(place, deed) ||
                isWithheld(objective))
                continue;
            if (eager && locks_.isHarmless(approach.objective))
                return {deed};
            deeds.push_back(deed);
        }
        for (const Opening& opening : node.openings) {
            if (floodOfArea_[opening.to] != floods_ && allows(place, {area, &opening}))
                deeds.push_back({area, &opening});
        }
    }
    for (const std::size_t mover : locks_.unlockableFromAfar(holdings, place.counts))
        deeds.push_back({.area = place.areas.front(), .unlocksFromAfar = mover});
    return deeds;
}

bool KeySearch::isWithheld(const Objective& objective) const {
    const KeyIndex key = rules_.withheld == noKey ? noKey : locks_.keyOf(objective);
    return key != noKey && (rules_.withheld == everyKey || rules_.withheld == key);
}

std::optional<Deed> KeySearch::exitIn(const Place& place) const {
    for (const AreaIndex area : place.areas) {
        for (const Approach& approach : map_.areas()[area].approaches) {
            if (const Deed deed{area, nullptr, &approach};
                map_.finishes(map_.objectives()[approach.objective]) && allows(place, deed))
                return deed;
        }
    }
    return std::nullopt;
}

AreaIndex KeySearch::areaAfter(const Deed& deed) const {
    if (deed.opening)
        return deed.opening->to;
    const auto landing = deed.approach ? map_.objectives()[deed.approach->objective].landing : std::nullopt;
    return landing ? map_.landings()[*landing].area : deed.area;
}

std::size_t KeySearch::add(Node node) {
    effort_.spend(32 + node.holdings.size());
    if (const auto found = known_.find({node.area, node.holdings}); found != known_.end())
        return found->second;
    // With a ban, a way may lead in only one direction, and the areas that it joins are then not alike.
    const AreaIndex lowest =
        rules_.banned.empty() ? std::ranges::min(placeOf(node.area, node.holdings).areas) : node.area;
    const std::size_t index = known_.try_emplace({lowest, node.holdings}, nodes_.size()).first->second;
    known_.try_emplace({node.area, node.holdings}, index);
    if (index == mostSituations)
        throw TooMuchWork();
    if (index == nodes_.size())
        nodes_.push_back(std::move(node));
    return index;
}

/// It goes on from the node to the area `end`, and does `last` there.
Itinerary KeySearch::itineraryTo(std::size_t node, const std::optional<Deed>& last, AreaIndex end) {
    std::vector<std::size_t> chain;
    for (std::size_t at = node; at != 0; at = nodes_[at].parent)
        chain.push_back(at);
    Itinerary itinerary{.end = nodes_.front().area};
    const auto append = [&](const Deed& deed) {
        itinerary.deeds.push_back(deed);
        itinerary.end = areaAfter(deed);
    };
    std::ranges::reverse(chain);
    for (const auto at : chain) {
        walk(itinerary, nodes_[nodes_[at].parent].holdings, nodes_[at].deed.area);
        append(nodes_[at].deed);
    }
    walk(itinerary, nodes_[node].holdings, end);
    if (last)
        append(*last);
    return itinerary;
}

/// Appends the openings on the shortest way, measured from one to the next.
void KeySearch::walk(Itinerary& itinerary, const Holdings& holdings, AreaIndex goal) {
    const Place place = placeOf(itinerary.end, holdings);
    std::unordered_map<AreaIndex, Deed> arrivals;
    std::multimap<double, Deed> open;
    const auto setOut = [&](AreaIndex area, std::optional<Vec2> from, double walked) {
        for (const Opening& opening : map_.areas()[area].openings) {
            if (opening.reversible && allows(place, {area, &opening}))
                open.emplace(walked + distance(from.value_or(opening.point), opening.point),
                             Deed{area, &opening});
        }
    };
    arrivals[itinerary.end] = {};
    setOut(itinerary.end, std::nullopt, 0);
    while (!arrivals.contains(goal)) {
        const auto [walked, deed] = *open.begin();
        open.erase(open.begin());
        if (arrivals.try_emplace(deed.opening->to, deed).second)
            setOut(deed.opening->to, deed.opening->point, walked);
    }
    const auto earlier = std::ssize(itinerary.deeds);
    for (AreaIndex area = goal; area != itinerary.end; area = arrivals[area].area)
        itinerary.deeds.push_back(arrivals[area]);
    std::reverse(itinerary.deeds.begin() + earlier, itinerary.deeds.end());
    itinerary.end = goal;
}

} // namespace carom::proof
