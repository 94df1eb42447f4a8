#pragma once

// The shots that a search tries first.

#include "checks/balls/ball_play.h"
#include "checks/balls/compass.h"

namespace carom::balls {

/// The hardest shot that is worth a try: one that crosses the level a few times, if the level allows that.
double topSpeedOf(const Level& level);

/// Turned anticlockwise on screen.
inline Vec2 turned(Vec2 direction, double degrees) {
    return Placement{.heading = directionOf(degrees)}.turned(direction);
}

/// The cue balls that are in play or, in a level that has none, the balls that are best placed. Up to two.
std::vector<BodyIndex> ballsToStrike(const Game& game, std::span<const Lead> leads);

/// Shots with a purpose, the gentler first: at a goal, as far along the way to one as the ball can see, and
/// at the place from which it sends another ball to one.
std::vector<Vec2> aimedShots(const Game& game, BodyIndex ball, std::span<const Lead> leads, double topSpeed);

/// `count` shots all round. A ball that has nowhere to go itself mostly aims at those that have.
std::vector<Vec2> spreadShots(const Game& game, BodyIndex ball, std::span<const Lead> leads, double topSpeed,
                              std::size_t count, Dice& dice);

} // namespace carom::balls
