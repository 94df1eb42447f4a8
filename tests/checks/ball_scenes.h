#pragma once

// Levels for the tests of games of balls.

#include "scenes.h"
#include "support/rule_scenes.h"

namespace carom::scenes {

using generated::zoneOver;

inline Zone holeAt(Vec2 place, double reach = 10) {
    Zone hole = zoneOver(Box::around(place, reach));
    hole.exit = true;
    return hole;
}

inline Rules onBall(std::vector<Action> actions) {
    return {generated::onTouch(std::move(actions), {}, Toucher::Ball)};
}

/// From one corner to the other of a maze, which is open there.
inline Level golfMaze(int cells) {
    constexpr double pitch = 48;
    return {.balls = {{{pitch / 2, pitch / 2}}},
            .walls = maze(cells, pitch, 7).walls,
            .physics = {.drag = 400, .fastestShot = 500},
            .zones = {holeAt(Vec2{pitch, pitch} * (cells - 0.5), 4)}};
}

/// The pinball example with a further chain of walls, whose ids are over 1000.
inline Level pinballWith(const std::vector<Vec2>& chain, double friction = 0) {
    Level level = exampleLevel("pinball");
    for (std::size_t i = 1; i < chain.size(); ++i)
        level.walls.push_back({.id = 1000 + i, .from = chain[i - 1], .to = chain[i], .friction = friction});
    return level;
}

} // namespace carom::scenes
