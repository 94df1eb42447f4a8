#include "bench/engines/detour.h"
#include "bench/real_level.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "support/shortest_way.h"

#include <carom/game.h>

namespace carom::bench {
namespace {

constexpr double walkerRadius = 16;

/// Prints the rest of a row, and returns the seconds for a path and how many clip.
template <typename Find>
std::pair<double, int> walkAll(const Level& level, const std::vector<Vec2>& places, int runs, Find find) {
    std::vector<std::vector<Vec2>> ways(places.size() - 1);
    const double seconds = bestSecondsOf(runs,
                                         [&] {
                                             for (std::size_t index = 0; index < ways.size(); ++index)
                                                 ways[index] = find(places[index], places[index + 1]);
                                         }) /
                           static_cast<double>(ways.size());
    const auto clips = std::ranges::count_if(ways, [&](const std::vector<Vec2>& way) {
        return generated::clearanceOfWay(level.walls, way) < walkerRadius - 1e-3;
    });
    std::printf("%10.1f %8td %8td\n", seconds * 1e6, std::ranges::count(ways, std::vector<Vec2>()), clips);
    return {seconds, static_cast<int>(clips)};
}

bool comparePaths(const Level& level, const std::vector<Vec2>& places, int runs) {
    const World world(level);
    const Box area = boundsOf(level.walls);
    std::printf("%zu paths for a radius of 16:\n%-24s %10s %10s %8s %8s\n", places.size() - 1, "",
                "ready, ms", "path, us", "no way", "clip");
    std::optional<PathFinder> finder;
    const double ready =
        bestSecondsOf(runs, [&] { finder.emplace(world).prepare(area.min, area.max, walkerRadius); });
    std::printf("%-24s %10.1f ", "Carom", ready * 1e3);
    const auto [seconds, clips] = walkAll(
        level, places, runs, [&](Vec2 from, Vec2 to) { return finder->find(from, to, walkerRadius).points; });
    // Recast advises a half or a third of the radius.
    for (const double cell : {walkerRadius / 2, walkerRadius / 3}) {
        std::optional<DetourMesh> mesh;
        const double bake = bestSecondsOf(runs, [&] { mesh.emplace(level.walls, walkerRadius, cell); });
        std::printf("Detour, cells of %-7.1f %10.1f ", cell, bake * 1e3);
        const double theirs =
            walkAll(level, places, runs, [&](Vec2 from, Vec2 to) { return mesh->find(from, to); }).first;
        std::printf("  Carom is ready %.1f times as fast, and a path takes %.2f times as long.\n",
                    bake / ready, seconds / theirs);
    }
    return clips == 0;
}

/// False if the enemies came no nearer.
bool measureChase(Level level, const std::vector<Vec2>& places) {
    for (const Vec2 place : places)
        level.markers.push_back({.position = place, .enemy = true});
    Game game(level);
    const auto near = [&] {
        return std::ranges::count_if(game.situation().enemies, [&](const EnemyState& enemy) {
            return distance(enemy.position, level.player->position) < 1000;
        });
    };
    const auto before = near();
    Game::State state = game.state();
    for (EnemyState& enemy : state.situation.enemies)
        enemy.chasing = true;
    game.restore(state);
    std::printf("%zu chasing enemies, mean (and worst) ms a step: first step %.1f", places.size(),
                1e3 * secondsOf([&] { game.step(); }));
    constexpr int steps = 20 * stepsPerSecond;
    for (int from = 0; from < 60; from += 20) {
        double sum = 0;
        double worst = 0;
        for (int step = 0; step < steps; ++step) {
            // The player walks in a circle.
            const double cost = 1e3 * secondsOf([&] { game.step({directionOf(step) * 2}); });
            sum += cost;
            worst = std::max(worst, cost);
        }
        std::printf(", %d-%d s %.2f (%.1f)", from, from + 20, sum / steps, worst);
    }
    std::printf("\n");
    return near() > before;
}

} // namespace

bool pathsSection(const Options& options) {
    const std::optional<Level> doom = doomLevel();
    if (!doom)
        return true;
    const std::vector<Vec2> places = walkablePlaces(*doom, 1000);
    const bool isClear = comparePaths(*doom, {places.begin(), places.begin() + 301}, options.quick ? 2 : 5);
    return measureChase(*doom, places) && isClear;
}

} // namespace carom::bench
