#pragma once

// One-way walls and water are left to the proof for a player. One of a ball's size, that walks with every
// mover gone, gets everywhere that the ball does.

#include <carom/game.h>

namespace carom {
class Survey;
}

namespace carom::balls {

/// What is known of a ball's ways to the things that take it for good or put it elsewhere.
struct WalkerVerdict {
    bool isShutIn = false;   ///< It has none.
    bool keepsAWay = false;  ///< If it has one at the start, it has one from wherever it can get to.
    std::vector<Vec2> traps; ///< Places that it can get to, and from which it has none.
};

/// Little is known where such a thing moves, or is a mover or the level itself.
WalkerVerdict walkAs(const Survey& survey, const Ball& ball);

} // namespace carom::balls
