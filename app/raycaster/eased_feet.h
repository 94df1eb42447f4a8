#pragma once

#include "raycaster/perspective.h"

#include <carom/game.h>

namespace carom::raycaster {

/// A body's height changes at once at a step or a drop. This follows the player's smoothly, for its eye.
class EasedFeet {
public:
    /// Catches up by the steps since the last call. After a rewind, a restart or a teleport it is there at
    /// once.
    void follow(const Game& game);
    /// The player's eye at that height, though between the floor and the ceiling. The game has a player.
    Eye eyeIn(const Game& game, double heading, double tilt = 0) const;

private:
    double feet_ = 0;
    double goal_ = 0;
    Vec2 place_;
    std::optional<std::uint64_t> step_;
};

} // namespace carom::raycaster
