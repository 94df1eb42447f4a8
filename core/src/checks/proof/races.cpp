#include "checks/proof/races.h"

namespace carom::proof {
namespace {

constexpr std::uint64_t longestDelay = 1 << 16;

/// The most steps for which the player can stand in `game`, and still get into the area by the inputs up to
/// step `last`. Absent if it can wait for as long as it likes.
std::optional<std::uint64_t> longestDawdle(const AreaMap& map, Game game, const InputScript& inputs,
                                           std::uint64_t last, AreaId area, Budget& budget) {
    const std::uint64_t first = game.state().step + 1;
    const auto getsThrough = [&](Game late) {
        for (std::uint64_t step = first; step <= last; ++step)
            late.step(*inputs.inputOf(step));
        return map.areaIdAt(late.positionOf(playerBody)) == area;
    };
    // Galloping search: the wait doubles until it is too long, and is then halved.
    std::uint64_t waited = 0;
    bool isGrowing = true;
    for (std::uint64_t more = 1; more > 0; more = isGrowing ? more * 2 : more / 2) {
        if (waited > longestDelay || !budget.spend(10 * (more + last - first)))
            return std::nullopt;
        Game later = game;
        for (std::uint64_t step = 0; step < more; ++step)
            later.step();
        if (!getsThrough(later)) {
            isGrowing = false;
            continue;
        }
        const bool isAtRest = isGrowing && later.situation() == game.situation();
        if (isAtRest)
            return std::nullopt;
        game = std::move(later);
        waited += more;
    }
    return waited;
}

} // namespace

std::vector<TimeToSpare> timesToSpare(const AreaMap& map, const Game& start, const Attempt& run, Pace& pace) {
    if (run.races.empty())
        return {};
    std::vector<Vec2> positions{start.positionOf(playerBody)};
    Game game = start;
    while (positions.size() <= run.races.back().second) {
        game.step(*run.inputs.inputOf(positions.size()));
        positions.push_back(game.positionOf(playerBody));
    }
    Budget budget(pace, playBudget);
    std::map<std::size_t, double> least;
    game = start;
    for (const auto& [index, last] : run.races) {
        const Gate& gate = map.gates()[index];
        const auto isInTheGate = [&](std::uint64_t step) {
            return std::ranges::any_of(gate.walls, [&](std::size_t wall) {
                return distance(map.gates().walls()[wall].segment, positions[step]) <
                       map.fixed().radius() + 2 * tolerance::storage;
            });
        };
        const AreaId beyond = map.areaIdAt(positions[last]);
        std::uint64_t before = last;
        while (before > game.state().step &&
               (isInTheGate(before) || map.areaIdAt(positions[before]) == beyond))
            --before;
        while (game.state().step < before)
            game.step(*run.inputs.inputOf(game.state().step + 1));
        if (const std::optional<std::uint64_t> steps =
                longestDawdle(map, game, run.inputs, last, beyond, budget)) {
            double& seconds = least.try_emplace(gate.source, Box::infinity).first->second;
            seconds = std::min(seconds, static_cast<double>(*steps) / stepsPerSecond);
        }
    }
    std::vector<TimeToSpare> times;
    times.reserve(least.size());
    for (const auto& [mover, seconds] : least)
        times.push_back({mover, seconds});
    return times;
}

} // namespace carom::proof
