#include "motion/crowd/sleep.h"

namespace carom {
namespace {

/// A ball in a pile is calm once it has stayed within this share of its radius for so many steps.
constexpr double calmReach = 0.02;
constexpr int stepsToCalm = stepsPerSecond / 2;
constexpr int sleeping = stepsToCalm + 1;

} // namespace

void markSleepers(std::span<Traveller> balls, const Scenery& scenery, Repose& repose) {
    repose.spots.resize(balls.size());
    for (std::size_t index = 0; index < balls.size(); ++index) {
        Traveller& ball = balls[index];
        Repose::Spot& spot = repose.spots[index];
        if (spot.calmSteps != sleeping)
            continue;
        const bool isUnchanged = ball.chord.start == spot.place && ball.chord.radius == spot.radius;
        repose.mayOverlap = repose.mayOverlap || !isUnchanged;
        ball.asleep = isUnchanged && ball.velocity == Vec2{} &&
                      !(scenery.tracks().anyMoves() && scenery.disturbs(spot.place, spot.radius));
        if (!ball.asleep)
            spot.calmSteps = 0;
    }
}

void lullBalls(std::span<Traveller> balls, Pile* pile, Repose& repose, std::vector<std::uint8_t>& scratch) {
    std::vector<std::uint8_t>& isAstir = scratch;
    isAstir.assign(balls.size(), 0);
    const auto groupOf = [pile](std::uint32_t index) { return pile ? pile->groupOf(index) : index; };
    for (std::uint32_t index = 0; index < balls.size(); ++index) {
        const Traveller& ball = balls[index];
        Repose::Spot& spot = repose.spots[index];
        if (ball.asleep)
            continue;
        const bool hasStopped = !ball.held && !ball.straight && ball.velocity == Vec2{} &&
                                ball.chord.velocity == Vec2{} && ball.acceleration == Vec2{};
        const bool hasStayed = pile && pile->isLinked(index) &&
                               distance(ball.chord.start, spot.place) <= calmReach * ball.chord.radius;
        if (ball.restless || !(hasStopped || hasStayed)) {
            spot.place = ball.chord.start;
            spot.calmSteps = 0;
        } else {
            spot.calmSteps = hasStopped ? stepsToCalm : std::min(spot.calmSteps + 1, stepsToCalm);
        }
        isAstir[groupOf(index)] |= spot.calmSteps < stepsToCalm ? 1 : 0;
    }
    for (std::uint32_t index = 0; index < balls.size(); ++index) {
        if (Traveller& ball = balls[index]; isAstir[groupOf(index)] == 0 && !ball.asleep) {
            ball.velocity = {};
            repose.spots[index] = {ball.chord.start, ball.chord.radius, sleeping};
        }
    }
}

} // namespace carom
