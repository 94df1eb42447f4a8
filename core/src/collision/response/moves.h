#pragma once

// The ways to move a body.

#include "collision/response/contacts.h"

#include <carom/simulation.h>

namespace carom {

/// One straight stretch of a move, as an observer is told of it.
struct Stretch {
    Sweep wanted;
    Vec2 end;
    double left = 1;  ///< The share of the whole move that was still to go at its start.
    double share = 1; ///< The share that `wanted` covers. It is all that is left, but for a ball in a lane.
    Vec2 velocityBefore;
    Vec2 velocityAfter;
    std::span<const Contact> cleared; ///< Touched at its start, and known not to block it.
    std::optional<Hit> push;          ///< Set if a wall pushed the body out, and nothing was swept.
    /// What ended it in a game, where that may be a moving wall, or the body `other`.
    std::optional<Hit> met;
    std::optional<BodyIndex> other;
};

/// Who is told of a move. Either may be absent, and then costs nothing.
struct MoveLog {
    const HitSink* hits = nullptr;
    const std::function<void(const Stretch&)>* observer = nullptr;
};

/// The velocity of a slide, in its result and for its observer, is a displacement: the part of the whole move
/// that the walls last touched allow. It is zero for a body that is stuck. The shortlist of the whole move
/// saves a search.
Motion slideBody(const Obstacles& walls, const Sweep& sweep, MoveLog log, const Shortlist* near = nullptr);
Motion bounceBall(const Obstacles& walls, const Ball& ball, double seconds, MoveLog log,
                  const Shortlist* near = nullptr);
/// Ends at the first hit that changes the ball's velocity, with the velocity after it and its time in
/// Motion::t. A ball that is held or rattles between walls runs on along them, so calling again always gets
/// on.
Motion flyToFirstHit(const Obstacles& walls, const Ball& ball, double seconds, MoveLog log);
/// Jumps to the end of the sweep, and is then pushed out.
Motion pushBodyOut(const Obstacles& walls, const Sweep& sweep, MoveLog log);
/// In the player's own mode.
Motion movePlayer(const Obstacles& walls, const Player& player, Vec2 move, MoveLog log);

} // namespace carom
