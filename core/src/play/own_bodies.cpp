// What a Game does for bodies that are not in it.

#include "play/lively_step.h"

namespace carom {
namespace {

/// Takes one body through the step that the scenery is of. Returns what happened to it, and appends its hits.
Motion travelAlone(Traffic& traffic, const Scenery& scenery, Physics physics, Runner* runner,
                   std::vector<Hit>* hits) {
    std::vector<Event> events;
    traffic.run({.scenery = &scenery, .physics = physics, .runner = runner, .events = &events});
    const Traveller& body = traffic.travellers.front();
    Motion motion = motionOf(body.body, body.chord.start, body.velocity, events);
    for (const Event& event : events) {
        motion.stuck = motion.stuck || event.kind == Event::Kind::Crush;
        if (hits && event.kind == Event::Kind::Hit)
            hits->push_back(event.hit);
    }
    return motion;
}

} // namespace

std::optional<Hit> Game::cast(Vec2 start, Vec2 move, double radius, std::string_view body) const {
    const Sweep sweep{start, move, radius > 0 ? bodyRadius(radius) : 0};
    const auto first = isComputable(sweep)
                           ? Scenery(gridOf(*world_), stage_->movers, workspace_->tracks, passerNamed(body))
                                 .cast(sweep, stepSeconds)
                           : std::nullopt;
    if (!first)
        return std::nullopt;
    return Hit{first->first.shape.id, first->second, first->first.point, first->first.normal};
}

Stride Game::walk(const Character& character, std::vector<Hit>* hits) const {
    const Scenery scenery(gridOf(*world_), stage_->movers, workspace_->tracks, Passer::Player);
    Runner runner(scenery, physics().gravity, character);
    Traffic traffic;
    traffic.travellers = {runner.traveller()};
    const bool crushed = travelAlone(traffic, scenery, physics(), &runner, hits).stuck;
    Stride stride = traffic.stride();
    stride.crushed = crushed;
    return stride;
}

Motion Game::fly(const Ball& ball, std::vector<Hit>* hits) const {
    Traffic traffic;
    describeBall(traffic.travellers.emplace_back(), ball, 0);
    return travelAlone(traffic, Scenery(gridOf(*world_), stage_->movers, workspace_->tracks, Passer::Ball),
                       physics(), nullptr, hits);
}

} // namespace carom
