#include "playtest/look_ahead.h"

#include <carom/vec2.h>

namespace carom::editor {

Vec2 centreAt(const Hit& hit, double radius) {
    return hit.point + hit.normal * radius;
}

std::vector<Vec2> pathAhead(const World& world, const Ball& ball, std::size_t bounces) {
    constexpr int mostSteps = 10 * stepsPerSecond;
    std::vector<Vec2> path{ball.position};
    Bodies bodies{.balls = {ball}};
    StepReport report;
    double lastHit = -1; // Steps. Walls met at one instant are one bounce.
    // A stuck ball goes nowhere, and each of its steps is a costly search for room.
    for (int steps = 0; steps < mostSteps && report.stuck.empty(); ++steps) {
        step(world, bodies, {}, &report);
        for (const auto& [body, hit] : report.hits) {
            if (std::exchange(lastHit, steps + hit.t) != steps + hit.t)
                path.push_back(centreAt(hit, ball.radius));
            if (path.size() > bounces)
                return path;
        }
    }
    path.push_back(bodies.balls[0].position);
    return path;
}

} // namespace carom::editor
