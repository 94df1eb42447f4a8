#pragma once

#include "core/helpers.h"
#include "support/fairground.h"

#include <carom/inspect.h>

namespace carom {

inline constexpr Physics earth{.gravity = {0, 980}};

/// Plays, and returns the events of one kind.
inline std::vector<Event> playFor(Game& game, int steps, const Input& input = {},
                                  Event::Kind kind = Event::Kind::Hit) {
    std::vector<Event> events;
    for (int i = 0; i < steps; ++i)
        std::ranges::copy_if(game.step(input), std::back_inserter(events),
                             [kind](const Event& event) { return event.kind == kind; });
    return events;
}

/// One step of one body among a world's walls.
inline Trace traceAlone(const World& world, const Bodies& one, Vec2 move = {}) {
    Game game({.player = one.player, .balls = one.balls}, {std::shared_ptr<void>(), &world});
    return traceStep(std::move(game), {move}, std::array{one.player ? playerBody : 0}).front();
}
inline Trace tracePlayer(const World& world, const Player& player, Vec2 move) {
    return traceAlone(world, {player}, move);
}
inline Trace traceBall(const World& world, const Ball& ball) {
    return traceAlone(world, {.balls = {ball}});
}

/// A box of 20 by 54 that jumps 74, with its feet at `feet`.
inline Level boxLevel(Vec2 feet, std::vector<Wall> walls) {
    return {.player = Player{.position = feet - Vec2{0, 27},
                             .mode = PlayerMode::Platformer,
                             .jump = 74,
                             .size = Vec2{20, 54}},
            .walls = std::move(walls),
            .physics = earth};
}

inline bool isGrounded(const Game& game) {
    return game.situation().footing.grounded;
}

inline Input holding(const char* button, Vec2 move = {}) {
    return {move, {button}};
}

inline Wall floorAt(double y, double bounce = 1, WallId id = 1) {
    return {id, {-1e4, y}, {1e4, y}, bounce};
}

inline double progressOf(const Game& game) {
    return game.situation().movers.at(0).progress;
}

inline QString mismatchOf(double actual, double expected, double tolerance) {
    return mismatchOf(Vec2{actual, 0}, Vec2{expected, 0}, tolerance);
}

} // namespace carom
