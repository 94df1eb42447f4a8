#pragma once

// A platformer's level, and the kind of play that a search for its exit makes.

#include "support/generated.h"

#include <carom/game.h>

namespace carom::generated {

/// A hall of tiles of 32, so many times 8 long: a floor with steps and slopes, and blocks and one-way ledges
/// above it.
inline Level platforms(int stretches) {
    Random random(8);
    Level level{.player = Player{.position = {128.0 * stretches, -100}, .mode = PlayerMode::Platformer},
                .physics = {.gravity = {0, 980}}};
    std::vector<Vec2> outline{{0, -480}};
    for (int stretch = 0; stretch < stretches; ++stretch) {
        const double x = 256.0 * stretch;
        const double y = 32.0 * random.below(3);
        outline.insert(outline.end(), {{x + (stretch % 3 == 1 ? 64 : 0), y}, {x + 256, y}});
        const Vec2 corner{x + 32.0 * (1 + random.below(4)), y - 32.0 * (5 + random.below(2))};
        addRoom(level.walls, {corner - Vec2{0, 96}, corner + Vec2{64, -64}});
        addWall(level.walls, {corner.x, y - 64}, {corner.x + 96, y - 64});
        level.walls.back().oneWay = true;
    }
    outline.push_back({256.0 * stretches, -480});
    addLoop(level.walls, outline);
    return level;
}

/// Left, right or neither, with the jump button or without. Each is meant to be held for some steps.
inline std::vector<Input> runsAndJumps(int count) {
    Random random(9);
    std::vector<Input> inputs(count);
    for (Input& input : inputs) {
        input.move.x = 4.0 * (random.below(3) - 1);
        if (random.below(2) == 0)
            input.buttons.emplace_back("jump");
    }
    return inputs;
}

} // namespace carom::generated
