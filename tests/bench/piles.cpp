// Balls that fall and pile up.

#include "bench/engines/engine.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "support/fairground.h"

#include <cstdio>

namespace carom::bench {
namespace {

constexpr int timedSteps = 300;

/// What a pile is like while it forms.
struct Settling {
    int restStep = 0;   ///< From which it lies quite still, or 0.
    double overlap = 0; ///< The deepest, as a share of the smallest diameter.
};

Settling watch(const ArenaEntry& entry, const Level& level, int steps) {
    const double diameter = 2 * std::ranges::min(level.balls, {}, &Ball::radius).radius;
    const std::unique_ptr<Arena> arena = entry.arenaOf(level);
    Settling settling;
    for (int step = 1; step <= steps && settling.restStep == 0; ++step) {
        arena->step();
        const std::vector<Ball> balls = arena->balls();
        settling.overlap = std::max(settling.overlap, generated::overlapOf(balls) / diameter);
        settling.restStep = generated::energyOf(balls) == 0 ? step : 0;
    }
    return settling;
}

/// Prints a row for each engine. The engines take turns, so that a slow spell of the machine costs them
/// alike.
bool comparePiles(const char* name, const Level& level, int rounds) {
    std::array<double, arenaEntries.size()> best{};
    best.fill(Box::infinity);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < best.size(); ++i) {
            // A peer that is far behind runs only once. Box2D would take over ten minutes for the largest
            // pile.
            if (arenaEntries[i].arenaOf == box2dBulletArena || (i == 1 && level.balls.size() > 1000) ||
                (round > 0 && i > 0 && best[i] > 6 * best[0]))
                continue;
            const std::unique_ptr<Arena> arena = arenaEntries[i].arenaOf(level);
            best[i] = std::min(best[i], secondsOf([&] { run(*arena, timedSteps); }) / timedSteps);
        }
    }
    const Settling own = watch(arenaEntries[0], level, 60 * stepsPerSecond);
    const auto fastest = std::min_element(best.begin() + 1, best.end());
    const ArenaEntry& peer = arenaEntries[fastest - best.begin()];
    std::printf("%-24s Carom %6.3f ms a step, at rest after %4.1f s, overlap %3.1f%%; Box2D %6.3f; %s %6.3f, "
                "overlap %2.0f%%; lead %.1f\n",
                name, best[0] * 1e3, static_cast<double>(own.restStep) / stepsPerSecond, own.overlap * 100,
                best[1] * 1e3, peer.name, *fastest * 1e3, watch(peer, level, timedSteps).overlap * 100,
                *fastest / best[0]);
    return own.restStep > 0 && own.overlap < 0.0201;
}

} // namespace

bool pilesSection(const Options& options) {
    const int rounds = options.quick ? 1 : 3;
    const std::array piles{comparePiles("200 balls, 20 wide", generated::bin(200, 20, 0.3), rounds),
                           comparePiles("1,000, 40 wide", generated::bin(1000, 40, 0.3), rounds),
                           comparePiles("1,000, 10 wide", generated::bin(1000, 10, 0.3), rounds),
                           comparePiles("1,000 of bounce 0.8", generated::bin(1000, 40, 0.8), rounds),
                           comparePiles("1,000 through a funnel", generated::funnel(1000, 0.3), rounds),
                           options.quick ||
                               comparePiles("10,000, 400 wide", generated::bin(10'000, 400, 0.3), 1)};
    return std::ranges::all_of(piles, std::identity{});
}

} // namespace carom::bench
