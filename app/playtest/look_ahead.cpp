#include "playtest/look_ahead.h"

#include <carom/vec2.h>

namespace carom::editor {

Vec2 centreAt(const Hit& hit, double radius) {
    return hit.point + hit.normal * radius;
}

std::vector<Vec2> pathAhead(const Game& game, const Ball& ball, std::size_t bounces) {
    constexpr int mostSteps = 10 * stepsPerSecond;
    std::vector<Vec2> path{ball.position};
    Game alone = game.withBodies({.balls = {ball}});
    double lastHit = -1; // Steps. Walls met at one instant are one bounce.
    for (int steps = 0; steps < mostSteps; ++steps) {
        for (const Event& event : alone.step()) {
            // A stuck ball goes nowhere, and each of its steps is a costly search for room.
            if (event.kind == Event::Kind::Stuck)
                return {ball.position, ball.position};
            if (event.kind == Event::Kind::Hit &&
                std::exchange(lastHit, steps + event.hit.t) != steps + event.hit.t)
                path.push_back(centreAt(event.hit, ball.radius));
            if (path.size() > bounces)
                return path;
        }
    }
    path.push_back(alone.bodies().balls[0].position);
    return path;
}

} // namespace carom::editor
