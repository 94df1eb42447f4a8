// What a step costs for each ball, beside one cast of the same move.

#include "bench/sections.h"
#include "bench/timing.h"
#include "support/generated.h"

#include <carom/game.h>

#include <cstdio>

namespace carom::bench {

bool stepSection(const Options& options) {
    constexpr int steps = 300;
    Level level{.walls = generated::scatteredWalls(10'000)};
    const Box area = generated::scatterArea(10'000, 16);
    generated::addRoom(level.walls, area);
    const World world(level);
    generated::Random random(1);
    while (level.balls.size() < 1000) {
        if (const Vec2 place = random.within(area); world.pushOut(place, 8).position == place)
            level.balls.push_back({place, random.direction() * 240});
    }
    Level withMore = level;
    withMore.markers.push_back({.position = {9e5, 9e5}, .gives = "key"});
    withMore.player = Player{{-9e5, 0}};

    const auto print = [&](const char* name, auto step) {
        const double seconds = bestSecondsOf(options.quick ? 3 : 9, [&] {
            for (int i = 0; i < steps; ++i)
                step();
        });
        std::printf("%-42s %6.1f ns a ball\n", name,
                    seconds * 1e9 / steps / static_cast<double>(level.balls.size()));
    };
    std::size_t hits = 0;
    print("one cast of the move", [&] {
        for (const Ball& ball : level.balls)
            hits += world.castCircle(ball.position, ball.velocity / stepsPerSecond, ball.radius) ? 1 : 0;
    });
    Bodies bodies{.balls = level.balls};
    print("step(world, bodies)", [&] { step(world, bodies, {}); });
    Game game(level);
    print("Game::step", [&] { game.step(); });
    Game gameWithMore(withMore);
    print("Game::step, with a player and a key too", [&] { gameWithMore.step(); });
    return hits > 0 && playsAlike(game.bodies(), bodies) &&
           game.bodies().balls == gameWithMore.bodies().balls;
}

} // namespace carom::bench
