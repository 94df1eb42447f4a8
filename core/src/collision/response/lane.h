#pragma once

// A ball between walls that are barely farther apart than it is wide would bounce thousands of times in a
// step. Instead it is run along the lane that they make, like a bead on a wire.

#include "collision/response/contacts.h"

namespace carom {

/// Told of each stop of one move, it notices when the ball rattles, and then steers it until the lane ends.
class LaneGuide {
public:
    /// The whole move is the ball's velocity divided by `rate`.
    LaneGuide(const Obstacles& walls, double radius, double rate);

    /// How the ball goes on from a stop, which it came to over a straight stretch of length `flown`.
    Response respond(const WallContacts& touched, Vec2 centre, Vec2 velocity, double flown);
    /// How it goes on when it has run for `runLength` and met nothing.
    Response resume(Vec2 centre);

    bool isInLane() const { return run_.has_value(); }
    /// How far the lane is known to go on.
    double runLength() const { return run_->length; }
    bool isShort(double flown) const { return flown < near_; }
    /// A stretch shorter than this is a mere rattle, for a ball of this velocity.
    double rattleLength(Vec2 velocity) const;

private:
    /// The nearest wall on each side of the ball.
    using Flanks = std::array<Contact, 2>;
    struct LaneRun {
        Vec2 heading;      ///< Of unit length.
        double along = 0;  ///< The speed of travel.
        double across = 0; ///< The speed to the left of the heading, which the ball keeps for later.
        double length = 0;
    };
    /// Where the ball has stayed, within `tight_`, for its last stops.
    struct Spot {
        Vec2 place;
        int stops = 0;
        int stopsInLane = 0;
    };

    std::optional<Flanks> flanksOf(Vec2 centre, Vec2 heading) const;
    double lengthBetween(const Flanks& flanks, Vec2 centre, Vec2 heading) const;
    std::optional<Vec2> travelBetween(const Flanks& flanks, Vec2 centre, Vec2 velocity, Vec2 tangent) const;
    void noteBounce(const Response& bounced, Vec2 tangent, double flown);
    bool bendsAt(Vec2 centre, Vec2 tangent) const;
    Response follow(const WallContacts& touched, Vec2 centre);
    Response course() const;

    const Obstacles& walls_;
    double radius_;
    double rate_;
    double near_;  ///< Walls this near to the ball's edge flank it, and a stretch below this length is short.
    double tight_; ///< Only a lane that is wider than the ball by less than this is run along.
    int shortStretches_ = 0; ///< In a row.
    /// The wall's tangent at the stop before those, and the ball's speed along it. Rattling round a bend
    /// scatters the velocity, and this recalls where the ball was going.
    Vec2 firstTangent_;
    double firstAlong_ = 0;
    bool wasHeld_ = false; ///< It left the last stop between walls that it touched on both sides.
    Spot spot_;
    std::optional<LaneRun> run_;
};

} // namespace carom
