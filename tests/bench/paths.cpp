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

/// 500 walls of one kind, and a room to put round them.
struct Field {
    const char* name;
    std::vector<Wall> walls;
    Box room;
};

std::vector<Field> fieldsOfWalls() {
    constexpr int count = 500;
    const Box room{{}, {4600, 4600}};
    Field rows{"rows", {}, room};
    for (int index = 0; index < count; ++index) {
        const int row = index / 23;
        const Vec2 from = Vec2{60, 100} + Vec2{index % 23 * 200.0, row * 200.0};
        generated::addWall(rows.walls, from, from + Vec2{80, 0});
    }
    const Field scattered{"scattered", generated::scatteredWalls(count),
                          generated::scatterArea(count, walkerRadius).grown(8 * walkerRadius)};
    Field platforms{"platforms", {}, room};
    generated::Random random(2);
    for (int index = 0; index < count / 4; ++index) {
        const int row = index / 11;
        const Vec2 corner = Vec2{index % 11 * 400.0, row * 370.0} + random.within({{100, 100}, {250, 230}});
        generated::addRoom(platforms.walls, {corner, corner + random.within({{40, 40}, {200, 200}})});
    }
    Field pits{"pits", platforms.walls, room};
    for (Wall& wall : pits.walls)
        std::swap(wall.from, wall.to);
    return {rows, scattered, platforms, pits};
}

/// Places that the walker can get to from the room's corner.
std::vector<Vec2> placesIn(const World& world, const Box& room, std::size_t count) {
    PathFinder finder(world);
    generated::Random random(5);
    std::vector<Vec2> places;
    while (places.size() < count) {
        const Vec2 place = random.within(room);
        if (finder.find(room.grown(-walkerRadius).min, place, walkerRadius))
            places.push_back(place);
    }
    return places;
}

struct PathCosts {
    double first = 0; ///< Seconds for a new finder's path.
    double later = 0; ///< For one that has learnt the level.
    bool foundAll = true;
};

PathCosts costsOfPaths(const World& world, const std::vector<Vec2>& places, int runs) {
    constexpr std::size_t firstPaths = 10;
    PathCosts costs;
    std::optional<PathFinder> finder;
    const auto secondsForEach = [&](std::size_t paths, bool isNew) {
        const auto findAll = [&] {
            for (std::size_t index = 0; index < paths; ++index) {
                if (isNew)
                    finder.emplace(world);
                if (!finder->find(places[index], places[index + 1], walkerRadius))
                    costs.foundAll = false;
            }
        };
        return bestSecondsOf(runs, findAll) / static_cast<double>(paths);
    };
    costs.first = secondsForEach(firstPaths, true);
    costs.later = secondsForEach(places.size() - 1, false);
    return costs;
}

/// False if a way was missed.
bool compareOneWayWalls(int runs) {
    std::printf("Among 500 walls, two-sided and then one-way:\n%-12s %24s %24s\n", "", "a first path, ms",
                "a later one, us");
    bool foundAll = true;
    for (Field& field : fieldsOfWalls()) {
        const std::size_t inner = field.walls.size();
        generated::addRoom(field.walls, field.room);
        const World twoSided(field.walls);
        for (Wall& wall : std::span(field.walls).first(inner))
            wall.oneWay = true;
        const std::vector<Vec2> places = placesIn(twoSided, field.room, 301);
        const PathCosts plain = costsOfPaths(twoSided, places, runs);
        const PathCosts oneWay = costsOfPaths(World(field.walls), places, runs);
        std::printf("%-12s %8.2f %7.2f (%4.2fx) %8.1f %7.1f (%4.2fx)\n", field.name, plain.first * 1e3,
                    oneWay.first * 1e3, oneWay.first / plain.first, plain.later * 1e6, oneWay.later * 1e6,
                    oneWay.later / plain.later);
        foundAll = foundAll && plain.foundAll && oneWay.foundAll;
    }
    return foundAll;
}

/// How long a finder takes to be ready for the whole level again, after a wall is moved.
void measureEdits(std::size_t count) {
    constexpr std::size_t edits = 50;
    const std::vector<Wall> walls = generated::scatteredWalls(count);
    const Box area = boundsOf(walls);
    World world(walls);
    PathFinder finder(world);
    const auto prepare = [&] { finder.prepare(area.min, area.max, walkerRadius); };
    const double ready = secondsOf(prepare);
    const double again = secondsOf([&] {
        for (const Wall& wall : std::span(walls).first(edits)) {
            world.moveWall(wall.id, wall.from + Vec2{20, 10}, wall.to + Vec2{20, 10});
            prepare();
        }
    });
    std::printf("%zu scattered walls: ready in %.0f ms, and after one is moved in %.2f ms\n", count,
                ready * 1e3, again / edits * 1e3);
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
    const int runs = options.quick ? 2 : 5;
    const bool foundAll = compareOneWayWalls(runs);
    for (const std::size_t count : {10'000, 100'000})
        measureEdits(count);
    const std::optional<Level> doom = doomLevel();
    if (!doom)
        return foundAll;
    const std::vector<Vec2> places = walkablePlaces(*doom, 1000);
    const bool isClear = comparePaths(*doom, {places.begin(), places.begin() + 301}, runs);
    return measureChase(*doom, places) && isClear && foundAll;
}

} // namespace carom::bench
