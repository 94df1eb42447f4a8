#include "motion/crowd/sleep.h"

namespace carom {
namespace {

/// A ball in a pile is calm once it has stayed within this share of its radius for so many steps.
constexpr double calmReach = 0.02;
constexpr int stepsToCalm = stepsPerSecond / 2;
constexpr int sleeping = stepsToCalm + 1;

/// Slower than it would be after a step of falling, and still where it was.
bool staysAt(const MovingBody& ball, Vec2 place, double slow) {
    const Vec2 moved = ball.chord.start - place;
    const double reach = calmReach * ball.chord.radius;
    return dot(moved, moved) <= reach * reach && dot(ball.velocity, ball.velocity) <= slow * slow;
}

double slowSpeed(const Physics& physics) {
    return leaningSpeed(physics) / 4;
}

} // namespace

void markSleepers(std::span<MovingBody> balls, const Physics& physics, const Colliders& colliders,
                  SolverCache& cache) {
    const double slow = slowSpeed(physics);
    for (MovingBody& ball : balls) {
        SolverCache::Rest& rest = cache.rests[ball.body];
        if (rest.calmSteps != sleeping) {
            ball.calm = rest.calmSteps == stepsToCalm && staysAt(ball, rest.place, slow);
            continue;
        }
        const bool isUnchanged = ball.chord.start == rest.place && ball.chord.radius == rest.radius;
        cache.mayOverlap = cache.mayOverlap || !isUnchanged;
        ball.calm = ball.asleep =
            isUnchanged && ball.velocity == Vec2{} &&
            !(colliders.tracks().anyMoves() && colliders.disturbs(rest.place, rest.radius));
        if (!ball.asleep)
            rest.calmSteps = 0;
    }
}

void updateSleep(std::span<MovingBody> balls, const Physics& physics, const Pile* pile, SolverCache& cache,
                 std::vector<std::uint8_t>& scratch) {
    assert(balls.size() <= cache.rests.size());
    std::vector<std::uint8_t>& flags = scratch;
    flags.assign(balls.size(), 0);
    if (pile)
        pile->forEachPair([&](std::uint32_t a, std::uint32_t b) { flags[a] = flags[b] = 1; });
    const double slow = slowSpeed(physics);
    for (std::uint32_t index = 0; index < balls.size(); ++index) {
        MovingBody& ball = balls[index];
        SolverCache::Rest& rest = cache.rests[ball.body];
        if (ball.asleep)
            continue;
        const bool hasStopped = !ball.held && !ball.straight && ball.velocity == Vec2{} &&
                                ball.chord.velocity == Vec2{} && ball.acceleration == Vec2{};
        const bool hasStayed = flags[index] != 0 && staysAt(ball, rest.place, slow);
        if (ball.restless || !(hasStopped || hasStayed)) {
            rest.place = ball.chord.start;
            rest.calmSteps = 0;
        } else {
            rest.calmSteps = hasStopped ? stepsToCalm : std::min(rest.calmSteps + 1, stepsToCalm);
        }
        ball.calm = rest.calmSteps == stepsToCalm;
    }

    // A calm ball stays awake beside one that is not.
    flags.assign(balls.size(), 0);
    if (pile) {
        pile->forEachPair([&](std::uint32_t a, std::uint32_t b) {
            flags[a] |= balls[b].calm ? 0 : 1;
            flags[b] |= balls[a].calm ? 0 : 1;
        });
    }
    for (std::uint32_t index = 0; index < balls.size(); ++index) {
        if (MovingBody& ball = balls[index]; ball.calm && flags[index] == 0 && !ball.asleep) {
            ball.velocity = {};
            cache.rests[ball.body] = {ball.chord.start, ball.chord.radius, sleeping};
        }
    }
}

} // namespace carom
