#pragma once

#include <carom/world.h>

namespace carom {

inline constexpr int stepsPerSecond = 60;

/// Names a body: a ball's index, `playerBody`, or an `enemyBody` of game.h.
using BodyIndex = int;
inline constexpr BodyIndex playerBody = -1;

/// The player and the balls. Copy it to save a moment, and assign it to go back.
struct Bodies {
    std::optional<Player> player;
    std::vector<Ball> balls;
    bool operator==(const Bodies&) const = default;
};

/// What happened in one step. Reuse one report, and steps stop allocating once it has grown.
struct StepReport {
    struct BodyHit {
        BodyIndex body = playerBody;
        Hit hit;
    };
    std::vector<BodyHit> hits; ///< The player's and then each ball's, in time order for each body.
    std::vector<BodyIndex> stuck;
    std::vector<BodyIndex> capped;
};

/// The move that the player wants in one step when steered along `direction`, such as {1, -1} for
/// right and up. A direction longer than 1 is shortened, so diagonals are no faster. A platformer runs with x
/// and climbs with y, and neither slows the other.
Vec2 steer(const Player& player, Vec2 direction);

/// Advances every body by 1/60 s among still, plain walls: a level's physics and movers need a Game.
/// `report` is cleared first.
void step(const World& world, Bodies& bodies, Vec2 playerMove, StepReport* report = nullptr);

} // namespace carom
