#pragma once

#include <carom/simulation.h>

namespace carom {

/// One body among a few walls, and where it must end.
struct Scene {
    struct FirstHit {
        WallId wall = 0;
        double t = 0;
    };

    const char* name = "";
    std::vector<Wall> walls;
    std::optional<Ball> ball;
    std::optional<Player> player;
    Vec2 move;
    int steps = 1;
    Vec2 end;
    std::optional<Vec2> endVelocity;
    std::optional<FirstHit> firstHit;
    double tolerance = 1e-6;
};

std::vector<Scene> ballScenes();
std::vector<Scene> playerScenes();

} // namespace carom
