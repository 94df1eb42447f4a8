#pragma once

// What will happen if nothing changes. It all comes from a copy of the game, so it is what the playtest will
// do. In a crowd, only the nearest few balls are taken along.

#include <carom/inspect.h>

namespace carom::editor {

/// The body must exist.
RoundedBox shapeOfBody(const Game& game, BodyIndex body);

struct PathAhead {
    std::vector<Vec2> points;         ///< Of the centre, from the start.
    std::vector<std::size_t> bounces; ///< The places in `points` of its hits and meetings.
};

/// The path of a ball for its next bounces, and some seconds at most. It ends where a rule sends the ball
/// elsewhere. It takes the place of the game's ball
/// that has its id, if there is one.
PathAhead pathAhead(const Game& game, const Ball& ball, std::size_t bounces);

struct HitAhead {
    Leg leg;   ///< Its candidates' times are in steps from now.
    Game then; ///< Its movers are where they will be.
};
/// The next hit or meeting of the player or a ball, and the walls that lie farther on. It looks half a second
/// ahead for the player, and a second for a ball.
std::optional<HitAhead> hitAhead(const Game& game, BodyIndex body);

struct JumpArc {
    enum class End { InAir, Landed, Teleported };
    std::vector<Vec2> points;
    End end = End::InAir;
};
/// A platformer's full running jump from a point, or from a floor just under it, until it lands or a zone
/// sends it elsewhere. `way` is 1 for a jump to the right, and -1 to the left.
JumpArc jumpFrom(const Game& game, Vec2 point, double way);
/// The same with each air jump at the top of the one before, and then the dash, locked or not.
JumpArc longestJumpFrom(const Game& game, Vec2 point, double way);

} // namespace carom::editor
