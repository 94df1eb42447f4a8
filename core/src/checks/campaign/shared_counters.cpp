// Which counters matter where: a liveness analysis over the graph of levels.

#include "checks/campaign/site.h"

#include <set>

namespace carom::proof {
namespace {

using LevelGraph = std::vector<std::vector<std::size_t>>;

/// Depth first, each once all that it leads to is in.
void appendFrom(std::size_t root, const LevelGraph& graph, std::vector<bool>& isSeen,
                std::vector<std::size_t>& order) {
    if (isSeen[root])
        return;
    isSeen[root] = true;
    for (std::vector<std::pair<std::size_t, std::size_t>> stack{{root, 0}}; !stack.empty();) {
        const auto [level, edge] = stack.back();
        if (edge == graph[level].size()) {
            order.push_back(level);
            stack.pop_back();
            continue;
        }
        ++stack.back().second;
        if (const std::size_t next = graph[level][edge]; !isSeen[next]) {
            isSeen[next] = true;
            stack.emplace_back(next, 0);
        }
    }
}

/// The strongly connected components, by Kosaraju's algorithm. Each comes after those that it leads to.
LevelGraph componentsOf(const LevelGraph& onward) {
    LevelGraph back(onward.size());
    for (std::size_t level = 0; level < onward.size(); ++level) {
        for (const std::size_t next : onward[level])
            back[next].push_back(level);
    }
    std::vector<bool> isSeen(onward.size());
    std::vector<std::size_t> order;
    for (std::size_t level = 0; level < onward.size(); ++level)
        appendFrom(level, back, isSeen, order);
    isSeen.assign(onward.size(), false);
    LevelGraph components;
    std::ranges::reverse(order);
    for (const std::size_t level : order) {
        if (!isSeen[level])
            appendFrom(level, onward, isSeen, components.emplace_back());
    }
    return components;
}

class CounterSharing {
public:
    CounterSharing(const Atlas& atlas, Chart& chart, Pace& pace)
        : atlas_(atlas), chart_(chart), pace_(pace), onward_(atlas.size()), names_(atlas.size()),
          own_(atlas.size()) {
        for (std::size_t level = 0; level < atlas.size(); ++level) {
            for (const auto& [thing, doorway] : chart.doorways[level]) {
                if (doorway.level)
                    onward_[level].push_back(*doorway.level);
            }
        }
    }

    void share() {
        chart_.wanted.resize(atlas_.size());
        chart_.loops.resize(atlas_.size());
        for (const std::vector<std::size_t>& component : componentsOf(onward_)) {
            const bool isLoop =
                component.size() > 1 || std::ranges::count(onward_[component[0]], component[0]) > 0;
            const bool hasFresh =
                std::ranges::any_of(component, [&](std::size_t level) { return atlas_[level].fresh; });
            for (const std::size_t level : component) {
                Abroad& abroad = chart_.sites[level].abroad;
                chart_.loops[level] = component.front();
                abroad.isRevisited = isLoop;
                abroad.losesCounters = isLoop && hasFresh;
                abroad.keepsDamage = std::ranges::any_of(
                    onward_[level], [&](std::size_t next) { return !atlas_[next].fresh; });
                study(level);
            }
            for (bool grows = true; std::exchange(grows, false);) {
                for (const std::size_t level : component)
                    grows = (update(level) && isLoop) || grows;
            }
        }
        for (std::size_t level = 0; level < atlas_.size(); ++level) {
            std::ranges::copy_if(names_[level], std::back_inserter(chart_.sites[level].abroad.given),
                                 [this](const std::string& name) { return given_.contains(name); });
        }
    }

private:
    /// What matters in the level, by what it knows of the others so far.
    void study(std::size_t level) {
        const RuleFacts facts(chart_.sites[level].level, pace_, nullptr, &chart_.sites[level].abroad);
        names_[level] = facts.book().counterNames();
        for (CounterIndex counter = 0; counter < names_[level].size(); ++counter) {
            if (facts.counter(counter).matters)
                own_[level][names_[level][counter]] = facts.counter(counter);
        }
        for (const BoundRule& rule : facts.book().rules()) {
            for (const Effect& effect : rule.effects) {
                if (effect.changesCounter() && effect.op != Op::Unlock && effect.amount > 0)
                    given_.insert(names_[level][effect.counter]);
            }
        }
    }

    /// False if that changes nothing for the levels that lead to it.
    bool update(std::size_t level) {
        pace_.poll();
        SharedCounters wanted;
        for (const std::size_t next : onward_[level]) {
            for (const auto& [name, facts] : chart_.wanted[next])
                wanted[name].include(facts);
        }
        SharedCounters shared;
        for (const std::string& name : names_[level]) {
            if (const auto found = wanted.find(name); found != wanted.end())
                shared.insert(*found);
        }
        if (std::exchange(chart_.sites[level].abroad.counters, shared) != shared)
            study(level);
        if (atlas_[level].fresh)
            return false;
        for (const auto& [name, facts] : own_[level])
            wanted[name].include(facts);
        return std::exchange(chart_.wanted[level], wanted) != wanted;
    }

    const Atlas& atlas_;
    Chart& chart_;
    Pace& pace_;
    LevelGraph onward_;
    std::vector<std::vector<std::string>> names_; ///< By level: the counters that it names.
    std::vector<SharedCounters> own_;
    std::set<std::string> given_;
};

} // namespace

void shareCounters(const Atlas& atlas, Chart& chart, Pace& pace) {
    CounterSharing(atlas, chart, pace).share();
}

} // namespace carom::proof
