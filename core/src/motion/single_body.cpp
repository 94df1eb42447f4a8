#include "motion/single_body.h"

namespace carom {
namespace {

Motion solveAmong(const Obstacles& walls, MovingBody& body, bool endsAtFirstBounce, const HitSink* hits) {
    const Colliders colliders(walls);
    MotionSolver solver;
    return solveAlone(
        solver, body,
        {.forBalls = &colliders, .forPlayer = &colliders, .endsAtFirstBounce = endsAtFirstBounce}, hits);
}

} // namespace

Motion solveAlone(MotionSolver& solver, MovingBody& body, MotionSolver::Setup setup, const HitSink* hits) {
    Motion motion;
    const EventSink report = [&motion, hits](const Event& event) {
        flag(motion, event.kind == Event::Kind::Crush ? Event::Kind::Stuck : event.kind);
        if (hits && event.kind == Event::Kind::Hit)
            (*hits)(event.hit);
    };
    setup.report = &report;
    solver.run({&body, 1}, setup);
    motion.position = body.chord.start;
    motion.velocity = body.velocity;
    motion.t = body.chord.from * stepsPerSecond;
    return motion;
}

Motion movePlayer(const Obstacles& walls, const Player& player, Vec2 move, const HitSink* hits,
                  const Shortlist* near) {
    if (player.mode != PlayerMode::PushOut) {
        if (const std::optional<Vec2> end =
                coast(walls, player.position, move * stepsPerSecond, player.radius, near))
            return {.position = *end, .velocity = move};
    }
    MovingBody body = MovingBody::ofPlayer(player, move);
    Motion motion = solveAmong(walls, body, false, hits);
    motion.velocity = body.chord.velocity == move * stepsPerSecond ? move : body.chord.velocity * stepSeconds;
    return motion;
}

// The solver's step has a fixed length, so a flight of any other is one at a scaled velocity.
Motion flyBall(const Obstacles& walls, const Ball& ball, double seconds, FlightEnd end, const HitSink* hits,
               const Shortlist* near) {
    if (!isComputable({ball.position, ball.velocity, ball.radius}, seconds))
        return {.position = ball.position,
                .velocity = isComputable({{}, ball.velocity}) ? ball.velocity : Vec2{},
                .invalid = true};
    const double scale = std::max(seconds, 0.0) * stepsPerSecond;
    const Vec2 velocity = ball.velocity * scale;
    if (const std::optional<Vec2> place = coast(walls, ball.position, velocity, ball.radius, near))
        return {.position = *place, .velocity = ball.velocity};
    MovingBody body = MovingBody::ofBall(ball, 0);
    body.velocity = velocity;
    Motion motion = solveAmong(walls, body, end == FlightEnd::FirstBounce, hits);
    motion.velocity = motion.velocity == velocity || motion.invalid ? ball.velocity : motion.velocity / scale;
    return motion;
}

} // namespace carom
