// Walls that move.

#include "bench/engines/engine.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "support/fairground.h"

#include <cstdio>

namespace carom::bench {
namespace {

/// A bare wall, 10 radii long, turns 60° in so many steps. Of 500 balls that rest in its way, and that do not
/// meet each other, this many end up behind it.
int passedByFlipper(const ArenaEntry& entry, int steps) {
    generated::Random random(2);
    Level level{.walls = {{1, {}, {50, 0}}},
                .movers = {{.walls = {1},
                            .turn = 60,
                            .seconds = static_cast<double>(steps) / stepsPerSecond,
                            .when = MoverTrigger::Given}}};
    for (int i = 0; i < 500; ++i) {
        const double angle = random.between(20, 50);
        level.balls.push_back({directionOf(angle) * random.between(20, 45), {}, 5});
    }
    const std::unique_ptr<Arena> arena = entry.arenaOf(level);
    run(*arena, steps);
    return static_cast<int>(std::ranges::count_if(arena->balls(), [](const Ball& ball) {
        return cross(directionOf(60), ball.position) > 0 && length(ball.position) < 50;
    }));
}

/// 100,000 scattered walls and 100 balls, each of which starts beside one of the first walls. Those are the
/// ones that move, half of them sliding and half turning.
double stepAmongMovers(int movers, int steps) {
    generated::Random random(5);
    Level level{.walls = generated::scatteredWalls(100'000)};
    for (int i = 0; i < movers; ++i) {
        Mover mover{.walls = {level.walls[i].id}, .pivot = level.walls[i].from};
        (i % 2 == 0 ? mover.slide.x : mover.turn) = 90;
        level.movers.push_back(mover);
    }
    for (int i = 0; i < 100; ++i)
        level.balls.push_back({level.walls[i].to + Vec2{20, 20}, random.direction() * 300, 8});
    const Game start(level);
    return bestSecondsOf(3,
                         [&] {
                             Game game = start;
                             for (int i = 0; i < steps; ++i)
                                 game.step();
                         }) /
           steps;
}

} // namespace

bool moversSection(const Options& options) {
    bool right = true;
    for (const ArenaEntry& entry : arenaEntries) {
        const std::array passed{passedByFlipper(entry, 2), passedByFlipper(entry, 4),
                                passedByFlipper(entry, 8)};
        std::printf(
            "%-15s a flipper turns 60° in 2, 4, 8 steps: of 500 balls it passes through %3d, %3d, %3d\n",
            entry.name, passed[0], passed[1], passed[2]);
        right = right && (entry.arenaOf != caromArena || passed == std::array{0, 0, 0});
    }
    for (const int movers : {0, 1000, 10'000})
        std::printf("%6d movers among 100,000 walls, with 100 balls: %.4f ms a step\n", movers,
                    stepAmongMovers(movers, options.quick ? 60 : 600) * 1e3);
    return right;
}

bool fairgroundSection(const Options& options) {
    constexpr int balls = 38; // With the player and an enemy, 40 bodies.
    constexpr int steps = 1000;
    const int levels = options.quick ? 25 : 2500;
    int faults = 0;
    std::map<Event::Kind, long> events;
    for (int seed = 1; seed <= levels; ++seed) {
        const Level level = generated::fairground(seed, balls);
        const std::string fault = generated::faultInPlaying(level, steps, [&](const Game& game) {
            for (const Event& event : game.events())
                ++events[event.kind];
        });
        if (!fault.empty()) {
            ++faults;
            std::printf("level %d: %s\n", seed, fault.c_str());
        }
    }
    std::printf(
        "%ld body-steps in %d levels: %d with a crossing or an overlap. Hits %ld, meetings %ld, crushes %ld, stuck %ld, capped %ld\n",
        (balls + 2L) * steps * levels, levels, faults, events[Event::Kind::Hit], events[Event::Kind::Collide],
        events[Event::Kind::Crush], events[Event::Kind::Stuck], events[Event::Kind::Capped]);
    return faults == 0;
}

} // namespace carom::bench
