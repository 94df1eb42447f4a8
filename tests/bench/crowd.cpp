// Balls that meet each other.

#include "bench/engines/engine.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "support/fairground.h"

#include <cstdio>

namespace carom::bench {
namespace {

/// Prints a row for each engine, and returns Carom's seconds a step. The engines take turns, so that a slow
/// spell of the machine costs them all alike.
double compareGases(int count, int rounds, bool& right) {
    constexpr int stepsInARound = 30;
    const Level level = generated::gas(count);
    std::vector<std::unique_ptr<Arena>> arenas;
    arenas.reserve(arenaEntries.size());
    for (const ArenaEntry& entry : arenaEntries)
        arenas.push_back(entry.arenaOf(level));
    std::vector<double> best(arenas.size(), Box::infinity);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < arenas.size(); ++i) {
            if (arenaEntries[i].arenaOf != box2dBulletArena)
                best[i] =
                    std::min(best[i], secondsOf([&] { run(*arenas[i], stepsInARound); }) / stepsInARound);
        }
    }
    for (std::size_t i = 0; i < arenas.size(); ++i) {
        if (best[i] == Box::infinity)
            continue;
        const double drift = generated::energyOf(arenas[i]->balls()) / generated::energyOf(level.balls) - 1;
        const double overlap = generated::overlapOf(arenas[i]->balls());
        std::printf(
            "%-15s %6d balls: %7.3f ms a step, %5.2f times Carom's; energy off by %8.1e, overlap %7.1e\n",
            arenaEntries[i].name, count, best[i] * 1e3, best[i] / best[0], drift, overlap);
        right = right && (i > 0 || (std::abs(drift) < 1e-6 && overlap < 1e-6));
    }
    return best[0];
}

/// Of 500 pairs, each ball at 5 radii a step, in rows of their own.
int passedHeadOn(const ArenaEntry& entry) {
    generated::Random random(2);
    Level level{.physics = {.bodiesCollide = true}};
    for (int row = 0; row < 500; ++row) {
        const double apart = random.between(50, 75);
        level.balls.push_back({{-apart, 40.0 * row}, {1500, 0}, 5});
        level.balls.push_back({{apart, 40.0 * row}, {-1500, 0}, 5});
    }
    const std::unique_ptr<Arena> arena = entry.arenaOf(level);
    run(*arena, 10);
    const std::vector<Ball> balls = arena->balls();
    int passed = 0;
    for (std::size_t i = 0; i < balls.size(); i += 2)
        passed += balls[i].position.x > balls[i + 1].position.x ? 1 : 0;
    return passed;
}

} // namespace

bool crowdSection(const Options& options) {
    bool right = true;
    const double small = compareGases(1000, options.quick ? 3 : 10, right);
    const double large = compareGases(10'000, options.quick ? 3 : 10, right);
    std::printf("Ten times the balls cost Carom %.1f times as much.\n", large / small);
    for (const ArenaEntry& entry : arenaEntries) {
        const int passed = passedHeadOn(entry);
        std::printf("%-15s head on: %3d of 500 pairs pass through\n", entry.name, passed);
        right = right && (entry.arenaOf != caromArena || passed == 0);
    }
    return right;
}

} // namespace carom::bench
