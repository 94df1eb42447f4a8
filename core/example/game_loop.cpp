// A whole game loop, with a script for a keyboard and a line of text for a screen.

#include <carom/game.h>

#include <algorithm>
#include <iostream>

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: carom-example LEVEL.carom\n";
        return 2;
    }
    const carom::Result<carom::Level> level = carom::loadLevel(argv[1]);
    if (!level) {
        std::cerr << carom::describe(level.error()) << '\n';
        return 2;
    }

    carom::Game game(*level);
    const carom::Bodies& bodies = game.bodies();
    std::cout.precision(17);

    for (int frame = 0; frame < 10 * carom::stepsPerSecond; ++frame) {
        // Input: right and down for five seconds, then left.
        const carom::Vec2 keys = frame < 5 * carom::stepsPerSecond ? carom::Vec2{1, 1} : carom::Vec2{-1, 0};
        const carom::Vec2 move = bodies.player ? carom::steer(*bodies.player, keys) : carom::Vec2{};

        const std::span<const carom::Event> events = game.step({move});

        // Output: a game would play a sound for each hit, and draw each body.
        std::cout << std::ranges::count(events, carom::Event::Kind::Hit, &carom::Event::kind);
        if (bodies.player)
            std::cout << ' ' << bodies.player->position.x << ' ' << bodies.player->position.y;
        for (const carom::Ball& ball : bodies.balls)
            std::cout << ' ' << ball.position.x << ' ' << ball.position.y;
        std::cout << '\n';
    }
}
