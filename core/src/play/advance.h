#pragma once

#include "collision/response/moves.h"

#include <carom/game.h>

namespace carom {

/// The rules of one step, for Game and for the plain `step`. Calls `tell(event)` for what happens, but for
/// hits only if `wantsHits`.
template <typename Tell>
void advance(const World& world, Bodies& bodies, Vec2 playerMove, bool wantsHits, Tell tell) {
    BodyIndex body = playerBody;
    std::uint64_t id = 0;
    const auto tellOf = [&](Event::Kind kind, const Hit& hit = {}) { tell(Event{kind, body, id, hit}); };
    const HitSink tellHit = [&tellOf](const Hit& hit) { tellOf(Event::Kind::Hit, hit); };
    const MoveLog log{wantsHits ? &tellHit : nullptr};
    const auto told = [&](const Motion& motion) {
        if (motion.freed)
            tellOf(Event::Kind::Freed);
        if (motion.stuck)
            tellOf(Event::Kind::Stuck);
        if (motion.capped)
            tellOf(Event::Kind::Capped);
        if (motion.invalid)
            tellOf(Event::Kind::Invalid);
        return motion;
    };

    const Obstacles walls(gridOf(world));
    if (bodies.player) {
        id = bodies.player->id;
        bodies.player->position = told(movePlayer(walls, *bodies.player, playerMove, log)).position;
    }
    for (Ball& ball : bodies.balls) {
        ++body;
        id = ball.id;
        const Motion motion = told(bounceBall(walls, ball, 1.0 / stepsPerSecond, log));
        ball.position = motion.position;
        ball.velocity = motion.velocity;
    }
}

} // namespace carom
