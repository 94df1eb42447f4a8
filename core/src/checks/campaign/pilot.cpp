#include "checks/campaign/pilot.h"

namespace carom::proof {

Problem Voyage::withWayIn(Problem problem) const {
    problem.level = game.campaign()->levels[game.level()].name;
    if (!problem.playtest)
        return problem;
    InputScript whole = inputs;
    for (const auto& [steps, input] : problem.playtest->runs())
        whole.append(input, steps);
    problem.playtest = std::make_shared<const InputScript>(std::move(whole));
    return problem;
}

Voyage Pilot::playTo(JunctureGraph::Node goal) {
    constexpr int mostFailures = 8;
    constexpr int mostSurprises = 1000;
    const Voyage first{start_, {}, graph_.explore(tour_.start())};
    Voyage voyage = first;
    Voyage farthest = first;
    const auto counts = [this](const JunctureGraph::Link& link) {
        return link.departure->isSure && !banned_.contains({link.from, link.departure});
    };
    for (int failures = 0, surprises = 0;
         voyage.node != goal && failures < mostFailures && surprises < mostSurprises;) {
        const auto path = voyage.node == JunctureGraph::theEnd
                              ? std::nullopt
                              : graph_.pathBetween(voyage.node, goal, counts);
        if (!path && voyage.links.empty())
            break;
        // It has come to where no way leads on, so the stay before was the wrong one.
        JunctureGraph::Link fault = path ? JunctureGraph::Link() : voyage.links.back();
        for (const JunctureGraph::Link& link : path.value_or(std::vector<JunctureGraph::Link>())) {
            if (!advance(voyage, link))
                fault = link;
            if (fault.departure || voyage.node != link.to)
                break;
        }
        ++surprises;
        keepLevelsOf(voyage.game);
        if (!fault.departure)
            continue;
        ++failures;
        banned_.emplace(fault.from, fault.departure);
        if (voyage.links.size() > farthest.links.size())
            farthest = voyage;
        voyage = first;
        voyage.game = start_;
    }
    return voyage.node == goal ? voyage : farthest;
}

void Pilot::keepLevelsOf(const Game& game) {
    Game::State state = start_.state();
    start_ = game;
    start_.restore(std::move(state));
}

bool Pilot::advance(Voyage& voyage, const JunctureGraph::Link& link) {
    // The real game may need the last keys for a moment longer to get over an edge.
    constexpr std::uint64_t mostMoreSteps = 3;
    const Juncture& from = graph_[link.from];
    const std::optional<StayPlayed>& leg =
        tour_.proverOf(from.level).play(voyage.game, tour_.premiseOf(from), *link.departure);
    if (!leg || leg->inputs.stepCount() == 0)
        return false;
    Game game = voyage.game;
    InputScript played;
    const std::uint64_t last = leg->inputs.stepCount();
    const auto hasLeft = [&] {
        return game.situation().finished || (played.stepCount() > 0 && hasTravelled(game));
    };
    while (!hasLeft() && played.stepCount() < last + mostMoreSteps) {
        tour_.pace().tick();
        const Input& input = *leg->inputs.inputOf(std::min(played.stepCount() + 1, last));
        game.step(input);
        played.append(input);
    }
    const Doorway* doorway = tour_.doorwayOf(from, leg->departure);
    if (!hasLeft() ||
        (doorway ? game.situation().finished || doorway->level != game.level() : !game.situation().finished))
        return false;

    for (const Problem& problem : leg->problems)
        voyage.problems.push_back(voyage.withWayIn(problem));
    const auto keep = [&](auto& list, const auto& more) {
        for (const auto& item : more) {
            list.emplace_back(item).step += voyage.inputs.stepCount();
            list.back().level = tour_.atlas()[from.level].name;
        }
    };
    keep(voyage.jumps, leg->jumps);
    keep(voyage.shots, leg->shots);
    for (const auto& [steps, input] : played.runs())
        voyage.inputs.append(input, steps);
    voyage.game = std::move(game);
    voyage.links.push_back(link);
    Departure outcome = leg->departure;
    outcome.crossing = link.departure->crossing;
    voyage.node =
        outcome.leavesAs(*link.departure) || !doorway ? link.to : graph_.explore(tour_.after(from, outcome));
    return true;
}

} // namespace carom::proof
