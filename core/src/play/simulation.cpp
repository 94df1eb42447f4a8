#include "motion/single_body.h"

#include <carom/simulation.h>

namespace carom {

Vec2 steer(const Player& player, Vec2 direction) {
    if (player.mode == PlayerMode::Platformer)
        return Vec2{std::clamp(direction.x, -1.0, 1.0), std::clamp(direction.y, -1.0, 1.0)} *
               (player.speed / stepsPerSecond);
    return direction / std::max(1.0, length(direction)) * (player.speed / stepsPerSecond);
}

void step(const World& world, Bodies& bodies, Vec2 playerMove, StepReport* report) {
    if (report) {
        report->hits.clear();
        report->stuck.clear();
        report->capped.clear();
    }
    BodyIndex body = playerBody;
    const HitSink keepHit = [&body, report](const Hit& hit) { report->hits.push_back({body, hit}); };
    const HitSink* hits = report ? &keepHit : nullptr;
    const auto reported = [&](const Motion& motion) {
        if (report && motion.stuck)
            report->stuck.push_back(body);
        if (report && motion.capped)
            report->capped.push_back(body);
        return motion;
    };

    const Obstacles walls(gridOf(world));
    if (bodies.player)
        bodies.player->position = reported(movePlayer(walls, *bodies.player, playerMove, hits)).position;
    for (Ball& ball : bodies.balls) {
        ++body;
        const Motion motion = reported(flyBall(walls, ball, stepSeconds, FlightEnd::Time, hits));
        ball.position = motion.position;
        ball.velocity = motion.velocity;
    }
}

} // namespace carom
