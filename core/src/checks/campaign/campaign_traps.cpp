#include "checks/campaign/campaign_traps.h"

#include <carom/text.h>

namespace carom::proof {
namespace {

/// Each needs a run of the real campaign.
constexpr int mostTrapsPlayed = 16;

/// What the player does on the way, level by level.
std::vector<Message> stepsOf(const Tour& tour, const JunctureGraph& graph, const Voyage& voyage) {
    std::vector<Message> steps;
    for (const JunctureGraph::Link& link : voyage.links) {
        const std::string from = excerpt(tour.atlas()[graph[link.from].level].name);
        for (const auto& [name, gain] : link.departure->gains)
            steps.push_back({gain > 0 ? CAROM_TEXT("core", "Take “%1” in “%2”.")
                                      : CAROM_TEXT("core", "Spend “%1” in “%2”."),
                             {excerpt(name), from}});
        if (link.to != JunctureGraph::theEnd)
            steps.push_back(
                {CAROM_TEXT("core", "Go on to “%1”."), {excerpt(tour.atlas()[graph[link.to].level].name)}});
    }
    return steps;
}

/// Lets a platformer come down. Returns its juncture as it stands there, or as it came in if something
/// happens on the way.
Juncture landed(Tour& tour, Juncture juncture, Voyage& voyage) {
    Entry entry = tour.premiseOf(juncture).entry;
    if (!tour.proverOf(juncture.level).survey().rules().isPlatformer())
        return juncture;
    Game game = voyage.game;
    for (std::uint64_t steps = 1; steps <= 10 * stepsPerSecond; ++steps) {
        const auto isNews = [](const Event& event) {
            return event.kind >= Event::Kind::Take && event.kind != Event::Kind::Enter &&
                   event.kind != Event::Kind::Leave;
        };
        if (std::ranges::any_of(game.step({}), isNews))
            break;
        if (!game.situation().footing.grounded)
            continue;
        entry = {
            entry.entrance, game.positionOf(playerBody), {.grounded = true}, game.situation().checkpoint};
        voyage.inputs.append({}, steps);
        voyage.game = std::move(game);
        return tour.withEntry(std::move(juncture), entry);
    }
    return juncture;
}

bool isDeadEnd(Tour& tour, const Juncture& juncture) {
    JunctureGraph hopes(tour, Look::Lenient, JunctureGraph::Search::GreedyToEnd);
    hopes.explore(juncture);
    return !hopes.hasEnd() && hopes.isWhole();
}

/// A key with which the same step leaves a way to the end, and a level in which it could have been taken
/// first.
std::optional<std::pair<std::string, std::size_t>>
keyLeftBehind(const JunctureGraph& graph, const std::vector<bool>& isSafe, const Juncture& trap) {
    std::optional<std::string> key;
    for (JunctureGraph::Node node = 0; node < graph.size() && !key; ++node) {
        std::vector<std::string> more;
        for (const auto& [name, count] : graph[node].counters) {
            if (count > countIn(trap.counters, name))
                more.push_back(name);
        }
        if (isSafe[node] && graph[node].level == trap.level && more.size() == 1)
            key = more.front();
    }
    for (JunctureGraph::Node node = 0; node < graph.size() && key; ++node) {
        for (const JunctureGraph::Link& link : graph.linksOf(node)) {
            if (const auto gain = link.departure->gains.find(*key);
                gain != link.departure->gains.end() && gain->second > 0)
                return std::pair(*key, graph[node].level);
        }
    }
    return std::nullopt;
}

Message mistakeOf(const Tour& tour, const JunctureGraph& graph, const std::vector<bool>& isSafe,
                  const JunctureGraph::Link& link) {
    const auto nameOf = [&](std::size_t level) { return excerpt(tour.atlas()[level].name); };
    std::vector names{nameOf(graph[link.from].level), nameOf(graph[link.to].level)};
    const auto spent =
        std::ranges::find_if(link.departure->gains, [](const auto& gain) { return gain.second < 0; });
    if (spent != link.departure->gains.end()) {
        names.push_back(excerpt(spent->first));
        return {
            CAROM_TEXT("core", "the player can spend “%3” in “%1”, go on to “%2”, and then cannot finish."),
            std::move(names)};
    }
    if (const auto key = keyLeftBehind(graph, isSafe, graph[link.to])) {
        names.insert(names.end(), {excerpt(key->first), nameOf(key->second)});
        return {
            CAROM_TEXT(
                "core",
                "the player can go from “%1” to “%2” without the key “%3” from “%4”, and then cannot finish."),
            std::move(names)};
    }
    return {CAROM_TEXT("core", "the player can go from “%1” to “%2”, and then cannot finish."),
            std::move(names)};
}

} // namespace

CampaignTraps trapsWithinLevels(Tour& tour, const JunctureGraph& graph, Pilot& pilot, bool softlocks) {
    CampaignTraps traps;
    std::set<std::tuple<std::size_t, ProblemKind, double, double>> known;
    std::set<const Prospects*> seen;
    int played = 0;
    for (JunctureGraph::Node node = 0, size = graph.size(); node < size; ++node) {
        const Prospects* prospects = graph.prospectsOf(node);
        if (!prospects || !seen.insert(prospects).second)
            continue;
        const std::size_t level = graph[node].level;
        const auto isNew = [&](const Problem& danger) {
            const Vec2 place = danger.kind == ProblemKind::NotProved ? Vec2{} : danger.position;
            return (softlocks || danger.kind != ProblemKind::Softlock) &&
                   known.emplace(level, danger.kind, place.x, place.y).second;
        };
        std::vector<Problem> dangers;
        std::ranges::copy_if(prospects->dangers, std::back_inserter(dangers), isNew);
        if (prospects->leaks != false && traps.sealed == true)
            traps.sealed.reset();
        const bool hasRuns =
            std::ranges::any_of(dangers, [](const Problem& danger) { return danger.playtest != nullptr; });
        const std::optional<Voyage> voyage =
            hasRuns && played++ < mostTrapsPlayed ? std::optional(pilot.playTo(node)) : std::nullopt;
        const bool isThere = voyage && voyage->node == node;
        const std::vector<Problem> real =
            isThere ? tour.proverOf(level).dangersOf(voyage->game, tour.premiseOf(graph[node]))
                    : std::vector<Problem>();
        for (Problem& danger : dangers) {
            const auto nearness = [&](const Problem& other) {
                return std::pair(other.kind != danger.kind, distance(other.position, danger.position));
            };
            if (const auto match = std::ranges::min_element(real, {}, nearness);
                voyage && match != real.end() && match->kind == danger.kind) {
                danger = voyage->withWayIn(*match);
                const std::vector<Message> before = danger.kind == ProblemKind::Softlock
                                                        ? stepsOf(tour, graph, *voyage)
                                                        : std::vector<Message>();
                danger.steps.insert(danger.steps.begin(), before.begin(), before.end());
            } else if (std::exchange(danger.playtest, nullptr) && infoOf(danger.kind).isError) {
                danger.kind = ProblemKind::NotProved;
                danger.message = {
                    CAROM_TEXT("core",
                               "This was played in the level alone, but not from the campaign's start. %1"),
                    {},
                    {std::move(danger.message)}};
            }
            danger.level = tour.atlas()[level].name;
            traps.sealed = danger.kind == ProblemKind::Leak ? false : traps.sealed;
            traps.problems.push_back(std::move(danger));
        }
    }
    return traps;
}

std::vector<Problem> trapsBetweenLevels(Tour& tour, const JunctureGraph& graph, Pilot& pilot) {
    const std::vector<bool> isSafe = graph.safeNodes();
    const auto isExplored = [&](JunctureGraph::Node node) {
        return node < isSafe.size() && graph.prospectsOf(node);
    };
    std::vector<JunctureGraph::Link> mistakes;
    for (JunctureGraph::Node node = 0; node < isSafe.size(); ++node) {
        std::ranges::copy_if(graph.linksOf(node), std::back_inserter(mistakes),
                             [&](const JunctureGraph::Link& link) {
                                 return isSafe[node] && isExplored(link.to) && !isSafe[link.to];
                             });
    }
    std::ranges::stable_sort(mistakes, {},
                             [](const JunctureGraph::Link& link) { return !link.departure->isSure; });
    std::map<std::pair<std::size_t, ThingIndex>, Problem> byExit;
    std::set<JunctureGraph::Node> tried;
    int played = 0;
    for (const JunctureGraph::Link& mistake : mistakes) {
        const std::pair exit(graph[mistake.from].level, mistake.departure->exit);
        const auto known = byExit.find(exit);
        if ((known != byExit.end() && known->second.kind == ProblemKind::Softlock) ||
            !tried.insert(mistake.to).second)
            continue;
        const Juncture& trap = graph[mistake.to];
        Problem problem{.kind = ProblemKind::NotProved,
                        .position = tour.premiseOf(trap).entry.position,
                        .level = tour.atlas()[trap.level].name};
        if (std::optional<Voyage> voyage =
                played++ < mostTrapsPlayed ? std::optional(pilot.playTo(mistake.to)) : std::nullopt;
            voyage && voyage->node == mistake.to) {
            if (isDeadEnd(tour, landed(tour, trap, *voyage)))
                problem.kind = ProblemKind::Softlock;
            problem.steps = stepsOf(tour, graph, *voyage);
            problem.playtest = std::make_shared<const InputScript>(std::move(voyage->inputs));
        }
        problem.message = {
            problem.kind == ProblemKind::Softlock
                ? CAROM_TEXT("core", "Softlock: %1")
                : CAROM_TEXT("core", "There may be a softlock, which the playtest did not confirm: %1"),
            {},
            {mistakeOf(tour, graph, isSafe, mistake)}};
        if (known == byExit.end() || problem.kind == ProblemKind::Softlock)
            byExit[exit] = std::move(problem);
    }
    std::vector<Problem> problems;
    problems.reserve(byExit.size());
    for (auto& [exit, problem] : byExit)
        problems.push_back(std::move(problem));
    return problems;
}

} // namespace carom::proof
