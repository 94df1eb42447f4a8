#include "checks/campaign/opening_order.h"

namespace carom::proof {
namespace {

using KeyNames = std::vector<std::string>;

/// Those that the departure gains, and that open a way in the level that follows or beyond it.
KeyNames keysGainedBy(const Tour& tour, const JunctureGraph& graph, const JunctureGraph::Link& link) {
    KeyNames keys;
    const SharedCounters& wanted = tour.chart().wanted[graph[link.to].level];
    for (const auto& [name, gain] : link.departure->gains) {
        if (const auto found = wanted.find(name);
            gain > 0 && found != wanted.end() && found->second.opensWays)
            keys.push_back(name);
    }
    return keys;
}

/// Dijkstra's algorithm, where a way costs the different keys that it has picked up.
void addWays(const Tour& tour, const JunctureGraph& graph, std::vector<LevelAccess>& levels) {
    std::vector<std::optional<KeyNames>> held(graph.size());
    held[0].emplace();
    for (std::set<std::pair<std::size_t, JunctureGraph::Node>> open{{0, 0}}; !open.empty();) {
        const JunctureGraph::Node node = open.extract(open.begin()).value().second;
        const KeyNames keys = held[node].value_or(KeyNames());
        LevelAccess& level = levels[graph[node].level];
        if (!level.isReachable || keys.size() < level.needs.size())
            level.needs = keys;
        level.isReachable = true;
        for (const JunctureGraph::Link& link : graph.linksOf(node)) {
            if (!link.departure->isSure || link.to == JunctureGraph::theEnd)
                continue;
            KeyNames more = keys;
            for (const std::string& key : keysGainedBy(tour, graph, link)) {
                setMember(more, key, true);
                setMember(level.gives, key, true);
            }
            if (std::optional<KeyNames>& known = held[link.to]; !known || more.size() < known->size()) {
                open.emplace(more.size(), link.to);
                known = std::move(more);
            }
        }
    }
}

/// A level is one stage later than the first that gives each key which it needs.
void addStages(std::vector<LevelAccess>& levels) {
    std::vector<LevelAccess*> order;
    for (LevelAccess& level : levels) {
        if (level.isReachable)
            order.push_back(&level);
    }
    std::ranges::stable_sort(order, {}, [](const LevelAccess* level) { return level->needs.size(); });
    std::map<std::string, std::size_t> givenIn;
    for (LevelAccess* level : order) {
        level->stage = 1;
        for (const std::string& key : level->needs)
            level->stage = std::max(level->stage, givenIn.try_emplace(key, 1).first->second + 1);
        for (const std::string& key : level->gives) {
            std::size_t& first = givenIn.try_emplace(key, level->stage).first->second;
            first = std::min(first, level->stage);
        }
    }
}

} // namespace

std::vector<LevelAccess> openingOrderOf(const Tour& tour, std::span<const JunctureGraph* const> graphs) {
    std::vector<LevelAccess> levels(tour.atlas().size());
    for (const JunctureGraph* graph : graphs)
        addWays(tour, *graph, levels);
    addStages(levels);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        LevelAccess& level = levels[index];
        level.name = tour.atlas()[index].name;
        const Level& own = tour.proverOf(index).site().level;
        for (const Move move : allMoves) {
            if (own.player && own.player->locked &&
                std::ranges::binary_search(level.gives, keyNameOf(*own.player, move)))
                level.unlocks.push_back(move);
        }
    }
    return levels;
}

} // namespace carom::proof
