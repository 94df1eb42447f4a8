#pragma once

// What shots and play with buttons have in common.

#include "checks/proof/budget.h"

#include <carom/geometry.h>
#include <carom/recording.h>

#include <random>

namespace carom::balls {

/// The same numbers on every machine.
class Dice {
public:
    /// From 0 up to 1.
    double share() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }
    /// From 0 to `count` - 1.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }

private:
    std::mt19937_64 engine_;
};

/// Plays a step, and charges it by the balls, movers and events that it has. False once the budget is
/// exhausted.
bool playCharged(Game& game, const Input& input, proof::Budget& budget);

/// What is left of a search's work in this level. Little can be learnt from a crowd of balls, so it gets
/// less.
inline std::size_t workIn(const Level& level, std::size_t work) {
    return level.balls.size() > 32 ? work / 10 : work;
}

inline bool isOver(const Situation& situation) {
    return situation.finished || situation.lost;
}

/// Whether the ball is past `bounds`, on a course that will not bring it back.
bool isGone(const Ball& ball, const Box& bounds, const Physics& physics);

/// The steps in which all movers that run by themselves go round once, up to half a minute.
std::uint64_t longestPeriodOf(const Level& level);
/// The steps in which any mover on a button gets to its far end, up to half a minute.
std::uint64_t longestPressOf(const Level& level);

/// Draws the way of a ball, with few points where it is straight. It begins anew if the ball is sent back
/// there.
class BallTrail {
public:
    BallTrail(const Game& game, BodyIndex ball) : ball_(ball), path_{game.positionOf(ball)} {}

    /// After each step.
    void follow(const Game& game);
    const std::vector<Vec2>& path() const { return path_; }

private:
    void add(Vec2 point);

    BodyIndex ball_;
    std::vector<Vec2> path_;
};

/// A run of the real game from the level's start.
struct BallRun {
    InputScript inputs;
    BodyIndex ball = 0; ///< The one that it is about.
};

/// Plays the run. The way of its ball, since that was last sent back to its start.
std::vector<Vec2> pathOf(const BallRun& run, Game game, Pace& pace);

} // namespace carom::balls
