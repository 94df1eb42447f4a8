#pragma once

#include "support/generated.h"

namespace carom::generated {

/// Two halls with a doorway between them, at x = 0. The wall there lets sight through. The player is in the
/// east one, and so many enemies stand in rows in the west one.
inline Level mob(int enemies, double doorway) {
    Level level{.player = Player{{700, 0}}};
    addRoom(level.walls, {{-600, -400}, {1000, 400}});
    for (const double side : {-1, 1}) {
        addWall(level.walls, {0, side * doorway / 2}, {0, side * 400});
        level.walls.back().passes = {"sight"};
    }
    for (int index = 0; index < enemies; ++index) {
        const int row = index / 10;
        level.markers.push_back({.position = {-100.0 - 40 * row, 40.0 * (index % 10) - 180},
                                 .enemy = true,
                                 .enemyRadius = index % 7 == 3 ? 12.0 : 16.0,
                                 .enemySight = 4000});
    }
    return level;
}

} // namespace carom::generated
