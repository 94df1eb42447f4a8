#include "bench/real_level.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "checks/scenes.h"
#include "formats/formats.h"

#include <carom/geometry.h>

#include <cstdio>

namespace carom::bench {
namespace {

struct CheckedScene {
    const char* name;
    Level (*make)(int walls);
    bool sealed;
    int fewestWalls = 5'000;
    int mostWalls = 1'000'000;
};

Level openMaze(int walls) {
    return scenes::maze(static_cast<int>(std::sqrt(walls)), 64, 1);
}

Level sealedMaze(int walls) {
    Level level = openMaze(walls);
    const Vec2 corner = boundsOf(level.walls).max;
    scenes::addChain(level.walls, {corner, corner - Vec2{0, 64}});
    return level;
}

Level strewnWalls(int walls) {
    const Vec2 start = generated::scatterArea(walls, 16).centre();
    Level level = scenes::withPlayer(start);
    level.walls = generated::scatteredWalls(walls);
    std::erase_if(level.walls, [&](const Wall& wall) { return distance(segmentOf(wall), start) < 32; });
    return level;
}

/// Prints one row. Returns the checks' seconds, or nothing if the verdict or the route is wrong.
std::optional<double> timeChecks(const char* name, const Level& level, bool sealed, int runs) {
    CheckReport report;
    const double checks = bestSecondsOf(runs, [&] { report = scenes::reportOf(level); });
    const double mask = bestSecondsOf(runs, [&] { report.reach->mask(boundsOf(level.walls), 800, 450, {}); });
    const double grid = bestSecondsOf(runs, [&] { const World world(level); });
    std::printf("%-12s %9zu %10.1f %9.1f %9.1f", name, level.walls.size(), checks * 1e3, mask * 1e3,
                grid * 1e3);
    if (report.sealed == sealed &&
        (sealed || scenes::faultOfRoute(level, report.problems.at(0).path).isEmpty()))
        return checks;
    std::printf("  WRONG\n");
    return std::nullopt;
}

bool timeGrowth(const CheckedScene& scene, const Options& options) {
    double before = 0;
    int wallsBefore = 0;
    for (const int walls : {scene.fewestWalls, 10'000, 100'000, 1'000'000}) {
        if (walls > scene.mostWalls || (options.quick && walls > 100'000))
            break;
        const int runs = walls < 100'000 ? 5 : 2;
        const auto seconds =
            timeChecks(scene.name, scene.make(walls), scene.sealed, options.quick ? 1 : runs);
        if (!seconds)
            return false;
        if (walls == 10 * wallsBefore)
            std::printf(" %9.1f", *seconds / before);
        std::printf("\n");
        before = *seconds;
        wallsBefore = walls;
    }
    return true;
}

} // namespace

bool checksSection(const Options& options) {
    std::printf("%-12s %9s %10s %9s %9s %9s\n", "level", "walls", "checks ms", "reach ms", "grid ms",
                "growth");
    bool right = true;
    const auto timeSealed = [&](const char* name, const Level& level, int runs) {
        right = timeChecks(name, level, true, runs) && right;
        std::printf("\n");
    };
    if (const std::optional<Level> map = doomLevel())
        timeSealed("MAP12", *map, 5);
    for (const CheckedScene& scene :
         {CheckedScene{"sealed maze", sealedMaze, true}, CheckedScene{"open maze", openMaze, false},
          CheckedScene{"strewn", strewnWalls, false},
          CheckedScene{"diagonals", scenes::diagonals, false, 1'000, 100'000},
          CheckedScene{"fan", [](int walls) { return scenes::fan(walls, 0); }, false, 1'000, 100'000},
          CheckedScene{"diamonds", [](int walls) { return scenes::nestedPolygons(walls, 4); }, true, 1'000,
                       100'000}})
        right = timeGrowth(scene, options) && right;
    timeSealed("pile", scenes::roomWithPile(5'000), 1);
    return right;
}

} // namespace carom::bench
