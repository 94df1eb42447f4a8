#include "checks/balls/ball_play.h"

#include "checks/proof/bot.h"

namespace carom::balls {
namespace {

std::uint64_t stepsUpToHalfAMinute(double seconds) {
    return static_cast<std::uint64_t>(std::ceil(std::min(seconds, 30.0) * stepsPerSecond));
}

/// A ball that has no room costs far more than one that bounces.
std::size_t workOf(const Game& game, const Event& event) {
    using enum Event::Kind;
    if (event.kind == Freed || event.kind == Stuck || event.kind == Capped || event.kind == Crush)
        return 200;
    return event.kind == Hit && game.isMoving(event.hit.wall) ? 24 : 8;
}

} // namespace

bool playCharged(Game& game, const Input& input, proof::Budget& budget) {
    std::size_t eventWork = 0;
    for (const Event& event : game.step(input))
        eventWork += workOf(game, event);
    const std::size_t balls = game.bodies().balls.size() - game.situation().pocketed.size();
    // Balls that may pile up cost far more.
    const bool mayPile = balls > 1 && game.physics().bodiesCollide && game.physics().gravity != Vec2{};
    return budget.spend(2 + (mayPile ? 16 : 3) * balls + game.situation().movers.size() / 2 + eventWork);
}

bool isGone(const Ball& ball, const Box& bounds, const Physics& physics) {
    const Box near = bounds.grown(2 * ball.radius);
    const Vec2 outward = ball.position - Vec2{std::clamp(ball.position.x, near.min.x, near.max.x),
                                              std::clamp(ball.position.y, near.min.y, near.max.y)};
    return dot(outward, ball.velocity) > 0 && dot(outward, physics.gravity) >= 0 &&
           (physics.gravity != Vec2{} || physics.drag == 0);
}

std::uint64_t longestPeriodOf(const Level& level) {
    double seconds = 0;
    for (const Mover& mover : level.movers)
        seconds = std::max(seconds, proof::periodOf(mover));
    return stepsUpToHalfAMinute(seconds);
}

std::uint64_t longestPressOf(const Level& level) {
    double seconds = 0;
    for (const Mover& mover : level.movers)
        seconds = std::max(seconds, mover.when == MoverTrigger::Button ? mover.seconds + mover.wait : 0);
    return stepsUpToHalfAMinute(seconds);
}

void BallTrail::follow(const Game& game) {
    for (const Event& event : game.events()) {
        if (event.body == ball_ && event.kind == Event::Kind::Hit)
            add(event.hit.point + event.hit.normal * game.radiusOf(ball_));
        else if (event.body == ball_ && isJump(event) && event.hit.point == path_.front())
            path_ = {event.hit.point};
    }
    add(game.positionOf(ball_));
}

void BallTrail::add(Vec2 point) {
    constexpr double straightness = 1e-6;
    if (point == path_.back())
        return;
    if (path_.size() > 1 && distance(Segment{path_[path_.size() - 2], point}, path_.back()) < straightness)
        path_.pop_back();
    path_.push_back(point);
}

std::vector<Vec2> pathOf(const BallRun& run, Game game, Pace& pace) {
    BallTrail trail(game, run.ball);
    for (std::uint64_t step = 1; const Input* input = run.inputs.inputOf(step); ++step) {
        pace.tick();
        game.step(*input);
        trail.follow(game);
    }
    return trail.path();
}

} // namespace carom::balls
