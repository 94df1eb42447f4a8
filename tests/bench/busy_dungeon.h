#pragma once

#include "support/rule_dungeon.h"

#include <carom/geometry.h>
#include <carom/world.h>

namespace carom::bench {

/// A dungeon of `side` by `side` rooms with doors and keys, and 64 flying balls.
inline Level busyDungeon(int side) {
    Level level = generated::keep(side, 4, 3).level();
    const World world(level);
    const Box area = boundsOf(level.walls);
    generated::Random random(5);
    while (level.balls.size() < 64) {
        if (const Vec2 place = random.within(area); world.pushOut(place, 10).position == place)
            level.balls.push_back({place, random.direction() * 200});
    }
    return level;
}

} // namespace carom::bench
