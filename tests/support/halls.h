#pragma once

// Small platformers and games of balls, for the tests of what shows the checks' answers.

#include "support/generated.h"

namespace carom::generated {

/// A closed hall from (0, 0) to (800, 400) with this floor, from left to right. The player starts on the
/// left, jumps 72 high, and the exit is 8 over the floor's right end.
inline Level hallOver(std::vector<Vec2> floor) {
    Level level{
        .player =
            Player{
                .position = {48, 392}, .radius = 8, .speed = 180, .mode = PlayerMode::Platformer, .jump = 72},
        .physics = {.gravity = {0, 980}}};
    level.markers = {{.name = "way out", .position = floor.back() - Vec2{48, 8}, .exit = true}};
    floor.insert(floor.end(), {{800, 0}, {0, 0}});
    addLoop(level.walls, floor);
    return level;
}

/// Its right half is higher.
inline Level hallWithStep(double height) {
    return hallOver({{0, 400}, {400, 400}, {400, 400 - height}, {800, 400 - height}});
}

/// A pit from x = 320, too deep to jump out of.
inline Level hallWithPit(double width) {
    return hallOver({{0, 400}, {320, 400}, {320, 544}, {320 + width, 544}, {320 + width, 400}, {800, 400}});
}

/// The pit sends the player back to the start.
inline Level hallWithGap(double width) {
    Level level = hallWithPit(width);
    level.zones = {
        {.points = {{320, 480}, {320 + width, 480}, {320 + width, 544}, {320, 544}}, .restart = true}};
    return level;
}

/// One coin is on the floor, one needs the air jump, and one is out of reach.
inline Level hallWithCoins() {
    Level level = hallWithStep(48);
    level.player->airJumps = 1;
    level.markers.push_back({.name = "low", .position = {128, 392}, .gives = "coin"});
    level.markers.push_back({.name = "high \"one\"", .position = {192, 272}, .gives = "coin"});
    level.markers.push_back({.name = "lost", .position = {256, 64}, .gives = "coin"});
    return level;
}

/// A putt round a wall, which at a length of 300 shuts the hole off.
inline Level puttingGreen(double wall = 217) {
    Level level{.balls = {{.position = {50, 50}}}, .physics = {.drag = 100}, .par = 3};
    level.zones = {{.points = {{340, 40}, {360, 40}, {360, 60}, {340, 60}}, .exit = true}};
    addRoom(level.walls, {{0, 0}, {400, 300}});
    addWall(level.walls, {200, 0}, {200, wall});
    return level;
}

/// A ball drops into a cup, far from the flipper.
inline Level tableWithCup() {
    Level level{.balls = {{.position = {200, 40}, .bounce = 0.3}}, .physics = {.gravity = {0, 980}}};
    level.zones = {{.points = {{0, 460}, {400, 460}, {400, 500}, {0, 500}}, .restart = true}};
    addRoom(level.walls, {{0, 0}, {400, 500}});
    addWall(level.walls, {120, 200}, {200, 280});
    addWall(level.walls, {200, 280}, {280, 200});
    addWall(level.walls, {20, 420}, {80, 430});
    level.movers = {{.walls = {level.walls.back().id},
                     .pivot = Vec2{20, 420},
                     .turn = 60,
                     .seconds = 0.07,
                     .when = MoverTrigger::Button,
                     .button = "left"}};
    return level;
}

} // namespace carom::generated
