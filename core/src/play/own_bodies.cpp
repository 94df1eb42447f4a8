// What a Game does for bodies that are not in it.

#include "motion/single_body.h"
#include "play/game_step.h"

namespace carom {
namespace {

HitSink appendTo(std::vector<Hit>* hits) {
    return [hits](const Hit& hit) {
        if (hits)
            hits->push_back(hit);
    };
}

std::optional<Hit> castAtEndOfStep(const Colliders& walls, const Sweep& sweep) {
    const auto first = isComputable(sweep) ? walls.cast(sweep, stepSeconds, Tie::LowestId) : std::nullopt;
    if (!first)
        return std::nullopt;
    return Hit{first->first.shape.id, first->second, first->first.point, first->first.normal};
}

} // namespace

std::optional<Hit> Game::cast(Vec2 start, Vec2 move, double radius, std::string_view body) const {
    return castAtEndOfStep(
        {gridOf(solidWorldOf(*this)), stage_->movers, workspace_->tracks, bodyTypeNamed(body)},
        {start, move, radius > 0 ? bodyRadius(radius) : 0});
}

std::optional<Hit> Game::castBox(Vec2 start, Vec2 move, const RoundedBox& box, std::string_view body) const {
    const BoxShape shape = BoxShape::of(box);
    return castAtEndOfStep(
        {gridOf(solidWorldOf(*this)), stage_->movers, workspace_->tracks, bodyTypeNamed(body)},
        {start, move, shape.radius, nullptr, BodyShape(shape).box});
}

Stride Game::walk(const Character& character, std::vector<Hit>* hits) const {
    const Colliders colliders(gridOf(solidWorldOf(*this)), stage_->movers, workspace_->tracks,
                              BodyType::Player);
    CharacterController::Memory memory;
    CharacterController controller(colliders, physics().gravity, character, memory);
    if (controller.coast(nullptr))
        return controller.stride();
    MovingBody body = controller.body();
    MotionSolver solver;
    const HitSink sink = appendTo(hits);
    const bool crushed = solveAlone(solver, body, {.physics = physics()}, &sink).stuck;
    Stride stride = controller.stride();
    stride.crushed = crushed;
    return stride;
}

Motion Game::fly(const Ball& ball, std::vector<Hit>* hits) const {
    const Colliders colliders(gridOf(solidWorldOf(*this)), stage_->movers, workspace_->tracks,
                              BodyType::Ball);
    MovingBody body = MovingBody::ofBall(ball, 0);
    MotionSolver solver;
    const HitSink sink = appendTo(hits);
    return solveAlone(solver, body, {.forBalls = &colliders, .physics = physics()}, &sink);
}

} // namespace carom
