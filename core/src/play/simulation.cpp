#include "collision/response/moves.h"

#include <carom/simulation.h>

namespace carom {

Vec2 steer(const Player& player, Vec2 direction) {
    return direction / std::max(1.0, length(direction)) * (player.speed / stepsPerSecond);
}

void step(const World& world, Bodies& bodies, Vec2 playerMove, StepReport* report) {
    BodyIndex body = playerBody;
    const HitSink keepHit = [report, &body](const Hit& hit) { report->hits.push_back({body, hit}); };
    const MoveLog log{report ? &keepHit : nullptr};
    const auto noted = [&](const Motion& motion) {
        if (report && motion.stuck)
            report->stuck.push_back(body);
        if (report && motion.capped)
            report->capped.push_back(body);
        return motion;
    };
    if (report) {
        report->hits.clear();
        report->stuck.clear();
        report->capped.clear();
    }

    const Grid& grid = gridOf(world);
    if (bodies.player)
        bodies.player->position = noted(movePlayer(grid, *bodies.player, playerMove, log)).position;
    for (Ball& ball : bodies.balls) {
        ++body;
        const Motion motion = noted(bounceBall(grid, ball, 1.0 / stepsPerSecond, log));
        ball.position = motion.position;
        ball.velocity = motion.velocity;
    }
}

} // namespace carom
