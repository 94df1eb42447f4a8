#pragma once

// The same moves as a step makes, bit for bit, with a record of all that they looked at.

#include "collision/inspect.h"

#include <carom/simulation.h>

namespace carom {

/// A wall that a leg would meet if it were the only one.
struct Candidate {
    Hit hit;     ///< `t` is a share of the whole traced move.
    Vec2 centre; ///< The body's, at impact.
    Vec2 onward; ///< The rest of the move after the bounce or slide that this wall alone would give.
};

/// One straight stretch of a move.
struct Leg {
    enum class Kind { Sweep, PushOut };
    Kind kind = Kind::Sweep;
    Vec2 from;
    Vec2 to;
    Vec2 wanted;                       ///< Where it would have ended with no walls.
    std::vector<Cell> cells;           ///< All that the whole wanted stretch sweeps, empty ones too.
    std::vector<WallId> tested;        ///< The walls of those cells, in id order, each once.
    std::vector<Candidate> candidates; ///< Earliest first: the first one is the winner.
    Vec2 velocityBefore;               ///< Units a second.
    Vec2 velocityAfter;
};

struct Trace {
    std::vector<Leg> legs; ///< The first `maxTracedLegs`.
    std::size_t legCount = 0;
    Motion motion;
};
inline constexpr std::size_t maxTracedLegs = 256;
/// A leg that sweeps more cells than this lists the first of them. Its candidates are still complete.
inline constexpr std::size_t maxTracedCells = 4096;

/// One step of the player, in its own mode.
Trace tracePlayer(const World& world, const Player& player, Vec2 move);
/// One step of a ball, or, with more steps, the same flight taken as one long move.
Trace traceBall(const World& world, const Ball& ball, int steps = 1);

} // namespace carom
