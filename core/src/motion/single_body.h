#pragma once

// One body that meets no other: a World's moves, and a game's own bodies.

#include "motion/solver.h"

namespace carom {

using HitSink = std::function<void(const Hit&)>;

/// Where a body under no force ends the step, if it touches no still wall on the way. This spares the solver
/// most bodies, and gives the bits that it would. `near` may be null.
inline std::optional<Vec2> coast(const Obstacles& walls, Vec2 start, Vec2 velocity, double radius,
                                 const Shortlist* near = nullptr) {
    if (!isComputable({start, velocity, radius}))
        return std::nullopt;
    const Chord chord{start, velocity, bodyRadius(radius)};
    const std::optional<Impact> impact = impactFromOpen(walls, {start, chord.move(), chord.radius}, near);
    return impact && !impact->wall ? std::optional(chord.at(stepSeconds)) : std::nullopt;
}

/// Runs the solver for this body alone. A crush counts as `stuck`. `hits` may be null.
Motion solveAlone(MotionSolver& solver, MovingBody& body, MotionSolver::Setup setup, const HitSink* hits);

// These two know still walls only, with no friction, kick, smoothness or passes. `hits` and `near` may be
// null.

/// A slide or a push-out. The result's velocity is the part of `move` that the walls last touched allow.
Motion movePlayer(const Obstacles& walls, const Player& player, Vec2 move, const HitSink* hits,
                  const Shortlist* near = nullptr);

enum class FlightEnd {
    Time,
    /// Or just after the first bounce. A ball that is held or rattles between walls runs on along them, so
    /// calling again always gets on.
    FirstBounce,
};
Motion flyBall(const Obstacles& walls, const Ball& ball, double seconds, FlightEnd end, const HitSink* hits,
               const Shortlist* near = nullptr);

} // namespace carom
