// Fast balls in closed rooms: none may get out, and none may change its speed.

#include "bench/engines/engine.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "support/generated.h"

#include <carom/simulation.h>

#include <cstdio>

namespace carom::bench {
namespace {

constexpr double escapeRadius = 8;
constexpr std::size_t escapeBalls = 1000;

/// Within 50 radii of the origin. `speed` is in radii a step.
std::vector<Ball> launchedBalls(double speed) {
    generated::Random random(3);
    std::vector<Ball> balls(escapeBalls);
    for (Ball& ball : balls) {
        ball = {random.within(Box::around({}, 35 * escapeRadius)),
                random.direction() * (speed * escapeRadius * stepsPerSecond), escapeRadius};
    }
    return balls;
}

/// Prints a row. True if no ball got out or changed its speed by a billionth.
bool holdsBalls(const char* name, decltype(&caromArena) arenaOf, const std::vector<Wall>& room, double speed,
                int steps) {
    const std::vector<Ball> launched = launchedBalls(speed);
    const std::unique_ptr<Arena> arena = arenaOf({.balls = launched, .walls = room});
    const double seconds = secondsOf([&] { run(*arena, steps); });
    const std::vector<Ball> landed = arena->balls();
    int escaped = 0;
    int offSpeed = 0;
    double worstDrift = 0;
    for (std::size_t i = 0; i < landed.size(); ++i) {
        const double drift = std::abs(length(landed[i].velocity) / length(launched[i].velocity) - 1);
        escaped += generated::encloses(room, landed[i].position) ? 0 : 1;
        offSpeed += drift > 0.01 ? 1 : 0;
        worstDrift = std::max(worstDrift, drift);
    }
    std::printf(
        "%-10s %7g radii a step: %4d escaped, %4d off speed by 1%%, worst drift %7.1e, %5.0f ns a ball-step\n",
        name, speed, escaped, offSpeed, worstDrift, seconds * 1e9 / escapeBalls / steps);
    return escaped == 0 && worstDrift < 1e-9;
}

} // namespace

bool starSection(const Options& options) {
    const std::vector<Wall> star = generated::starRoom(escapeRadius);
    const int steps = options.quick ? 100 : 1000;
    const bool held = holdsBalls("Carom", caromArena, star, 20, steps);
    holdsBalls("Box2D", box2dArena, star, 20, steps);
    holdsBalls("Chipmunk", chipmunkTreeArena, star, 20, steps);
    return held;
}

bool soakSection(const Options& options) {
    const std::vector<Wall> star = generated::starRoom(escapeRadius);
    std::vector<Wall> square;
    generated::addRoom(square, Box::around({}, 64 * escapeRadius));
    const int steps = options.quick ? 100 : 10'000;
    const std::array speeds{0.25, 2.0, 20.0, 150.0, 1000.0};
    bool held = true;
    for (const double speed : speeds) {
        held = holdsBalls("star", caromArena, star, speed, steps) && held;
        held = holdsBalls("square", caromArena, square, speed, steps) && held;
    }
    std::printf("%zu ball-steps: %s\n", 2 * speeds.size() * escapeBalls * steps,
                held ? "all held" : "FAILED");
    return held;
}

} // namespace carom::bench
