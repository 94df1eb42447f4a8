#include "bench/sections.h"
#include "bench/timing.h"
#include "checks/ball_scenes.h"

#include <cstdio>

namespace carom::bench {
namespace {

/// Prints one row. False unless the level is solved, and has so many traps.
bool timeBalls(const char* name, const Level& level, std::ptrdiff_t traps, int runs) {
    CheckReport report;
    const double seconds = bestSecondsOf(runs, [&] { report = scenes::reportOf(level); });
    const std::ptrdiff_t found = std::ranges::count(report.problems, ProblemKind::BallTrap, &Problem::kind);
    const bool right = scenes::isSolved(level, report) && found == traps;
    std::printf("%-26s %6zu %6zu %10.1f %6zu %6td%s\n", name, level.walls.size(), level.balls.size(),
                seconds * 1e3, report.shots.size(), found, right ? "" : "  WRONG");
    return right;
}

} // namespace

bool ballsSection(const Options& options) {
    const int runs = options.quick ? 1 : 5;
    std::printf("%-26s %6s %6s %10s %6s %6s\n", "level", "walls", "balls", "checks ms", "shots", "traps");
    bool right = true;
    for (const char* name : {"golf", "billiards", "pinball"})
        right = timeBalls(name, scenes::exampleLevel(name), 0, runs) && right;
    right =
        timeBalls("pinball with a cup", scenes::pinballWith({{132, 70}, {150, 90}, {168, 70}}), 1, runs) &&
        right;
    right = timeBalls("golf in a maze, 10 by 10", scenes::golfMaze(10), 0, runs) && right;
    return timeBalls("golf in a maze, 30 by 30", scenes::golfMaze(30), 0, runs) && right;
}

} // namespace carom::bench
