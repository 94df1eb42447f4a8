#include "checks/campaign/juncture_graph.h"

namespace carom::proof {
namespace {

constexpr std::size_t mostJunctures = 50'000;

} // namespace

JunctureGraph::Node JunctureGraph::explore(const Juncture& root) {
    const auto [place, isNew] = known_.try_emplace(root, nodes_.size());
    if (isNew) {
        nodes_.push_back({&place->first});
        expand(place->second);
    }
    while (!open_.empty() && !(hasEnd_ && search_ == Search::GreedyToEnd)) {
        const Node node = open_.extract(open_.begin()).value().second;
        if (nodes_.size() < mostJunctures)
            expand(node);
        else
            gap_ = gap_.value_or(std::pair((*this)[node].level, true));
    }
    return place->second;
}

std::optional<JunctureGraph::Node> JunctureGraph::add(Juncture juncture) {
    if (const auto found = known_.find(juncture); found != known_.end())
        return found->second;
    if (search_ != Search::Thorough) {
        std::vector<Node>& alike = alike_[tour_.withoutGains(juncture, look_)];
        if (std::ranges::any_of(alike, [&](Node other) { return tour_.covers((*this)[other], juncture); }))
            return std::nullopt;
        std::erase_if(alike, [&](Node other) {
            const bool isCovered = tour_.covers(juncture, (*this)[other]);
            if (isCovered)
                open_.erase({-tour_.wealthOf((*this)[other]), other});
            return isCovered;
        });
        alike.push_back(nodes_.size());
    }
    open_.emplace(search_ == Search::Thorough ? 0 : -tour_.wealthOf(juncture), nodes_.size());
    nodes_.push_back({&known_.emplace(std::move(juncture), nodes_.size()).first->first});
    return nodes_.size() - 1;
}

void JunctureGraph::expand(Node node) {
    tour_.pace().poll();
    const Juncture& juncture = (*this)[node];
    const Prospects& prospects = tour_.prospectsOf(juncture, look_);
    nodes_[node].prospects = &prospects;
    bool tellsAll = prospects.isWhole;
    for (const Departure& departure : prospects.departures) {
        // The most of a counter stands for all lesser numbers only if more is never worse.
        const auto isMonotone = [this](const auto& gain) { return tour_.isMonotone(gain.first, look_); };
        tellsAll = tellsAll && (!departure.isBound || std::ranges::all_of(departure.gains, isMonotone));
        const Doorway* doorway = tour_.doorwayOf(juncture, departure);
        tellsAll = tellsAll && (!doorway || doorway->level);
        // A plan must not count on what is only not ruled out.
        if ((doorway && !doorway->level) ||
            (look_ == Look::Strict && search_ != Search::Thorough && !departure.isSure))
            continue;
        hasEnd_ = hasEnd_ || !doorway;
        if (const std::optional<Node> next = doorway ? add(tour_.after(juncture, departure)) : theEnd)
            nodes_[node].links.push_back({node, *next, &departure});
    }
    if (!tellsAll)
        gap_ = gap_.value_or(std::pair(juncture.level, false));
}

std::optional<std::vector<JunctureGraph::Link>>
JunctureGraph::pathBetween(Node from, Node to, const std::function<bool(const Link&)>& counts) const {
    std::vector<const Link*> arrivals(nodes_.size() + 1);
    const auto arrivalAt = [&](Node node) -> const Link*& { return arrivals[std::min(node, nodes_.size())]; };
    std::vector<Node> queue{from};
    for (std::size_t next = 0; next < queue.size() && from != to && !arrivalAt(to); ++next) {
        for (const Link& link : nodes_[queue[next]].links) {
            if (link.to == from || arrivalAt(link.to) || !counts(link))
                continue;
            arrivalAt(link.to) = &link;
            if (link.to != theEnd)
                queue.push_back(link.to);
        }
    }
    if (from != to && !arrivalAt(to))
        return std::nullopt;
    std::vector<Link> path;
    for (Node node = to; node != from; node = path.back().from)
        path.push_back(*arrivalAt(node));
    std::ranges::reverse(path);
    return path;
}

std::vector<bool> JunctureGraph::safeNodes() const {
    std::vector<std::vector<Node>> sources(nodes_.size());
    std::vector<Node> open;
    for (const Stop& stop : nodes_) {
        for (const Link& link : stop.links) {
            if (link.departure->isSure)
                (link.to == theEnd ? open : sources[link.to]).push_back(link.from);
        }
    }
    std::vector<bool> isSafe(nodes_.size());
    while (!open.empty()) {
        const Node node = open.back();
        open.pop_back();
        if (!isSafe[node])
            open.insert(open.end(), sources[node].begin(), sources[node].end());
        isSafe[node] = true;
    }
    return isSafe;
}

} // namespace carom::proof
