#include "motion/crowd/sleep.h"

namespace carom {
namespace {

/// A ball in a pile is calm once it has stayed within this share of its radius for so many steps.
constexpr double calmReach = 0.02;
constexpr int stepsToCalm = stepsPerSecond / 2;
constexpr int sleeping = stepsToCalm + 1;

} // namespace

void markSleepers(std::span<MovingBody> balls, const Colliders& colliders, SolverCache& cache) {
    for (MovingBody& ball : balls) {
        SolverCache::Rest& rest = cache.rests[ball.body];
        if (rest.calmSteps != sleeping)
            continue;
        const bool isUnchanged = ball.chord.start == rest.place && ball.chord.radius == rest.radius;
        cache.mayOverlap = cache.mayOverlap || !isUnchanged;
        ball.asleep = isUnchanged && ball.velocity == Vec2{} &&
                      !(colliders.tracks().anyMoves() && colliders.disturbs(rest.place, rest.radius));
        if (!ball.asleep)
            rest.calmSteps = 0;
    }
}

void updateSleep(std::span<MovingBody> balls, Pile* pile, SolverCache& cache,
                 std::vector<std::uint8_t>& scratch) {
    assert(balls.size() <= cache.rests.size());
    std::vector<std::uint8_t>& isActive = scratch;
    isActive.assign(balls.size(), 0);
    const auto groupOf = [pile](std::uint32_t index) { return pile ? pile->groupOf(index) : index; };
    for (std::uint32_t index = 0; index < balls.size(); ++index) {
        const MovingBody& ball = balls[index];
        SolverCache::Rest& rest = cache.rests[ball.body];
        if (ball.asleep)
            continue;
        const bool hasStopped = !ball.held && !ball.straight && ball.velocity == Vec2{} &&
                                ball.chord.velocity == Vec2{} && ball.acceleration == Vec2{};
        const bool hasStayed = pile && pile->isLinked(index) &&
                               distance(ball.chord.start, rest.place) <= calmReach * ball.chord.radius;
        if (ball.restless || !(hasStopped || hasStayed)) {
            rest.place = ball.chord.start;
            rest.calmSteps = 0;
        } else {
            rest.calmSteps = hasStopped ? stepsToCalm : std::min(rest.calmSteps + 1, stepsToCalm);
        }
        isActive[groupOf(index)] |= rest.calmSteps < stepsToCalm ? 1 : 0;
    }
    for (std::uint32_t index = 0; index < balls.size(); ++index) {
        if (MovingBody& ball = balls[index]; isActive[groupOf(index)] == 0 && !ball.asleep) {
            ball.velocity = {};
            cache.rests[ball.body] = {ball.chord.start, ball.chord.radius, sleeping};
        }
    }
}

} // namespace carom
