#include "play/advance.h"

#include <carom/simulation.h>

namespace carom {

Vec2 steer(const Player& player, Vec2 direction) {
    return direction / std::max(1.0, length(direction)) * (player.speed / stepsPerSecond);
}

void step(const World& world, Bodies& bodies, Vec2 playerMove, StepReport* report) {
    if (report) {
        report->hits.clear();
        report->stuck.clear();
        report->capped.clear();
    }
    advance(world, bodies, playerMove, report != nullptr, [report](const Event& event) {
        if (!report)
            return;
        if (event.kind == Event::Kind::Hit)
            report->hits.push_back({event.body, event.hit});
        else if (event.kind == Event::Kind::Stuck)
            report->stuck.push_back(event.body);
        else if (event.kind == Event::Kind::Capped)
            report->capped.push_back(event.body);
    });
}

} // namespace carom
