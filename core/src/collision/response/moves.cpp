#include "collision/response/moves.h"

#include "collision/response/free_spot.h"

namespace carom {
namespace {

/// Enough for a ball that crosses its room tens of thousands of times in one step.
constexpr int maxStretches = 100'000;

/// Sweeps a body from stop to stop until its time is used up.
class Flight {
public:
    enum class Kind { Slide, Bounce, BounceOnce };

    /// The whole move is `velocity / rate`. Dividing by 60 is exact where multiplying by 1/60 is not.
    Flight(const Obstacles& walls, Kind kind, Vec2 velocity, double rate, double radius, MoveLog log)
        : walls_(walls), kind_(kind), rate_(rate), radius_(bodyRadius(radius)),
          log_(log), course_{velocity, velocity} {}

    Motion from(Vec2 start) {
        const Vec2 velocity = course_.velocity;
        const FreeSpot spot = leaveWalls(start);
        if (spot.stuck)
            return {.position = start, .velocity = kind_ == Kind::Slide ? Vec2{} : velocity, .stuck = true};
        int stretches = 0;
        while (stretches < maxStretches && advance())
            ++stretches;
        // Each bounce rounds the speed, and the same wall always rounds it the same way.
        const bool bounced = stretches > 0 || endedAtHit_;
        if (const double speed = bounced && elastic_ ? length(course_.velocity) : 0; speed > 0)
            course_.velocity = course_.velocity * (length(velocity) / speed);
        return {.position = position_,
                .velocity = shownVelocity(),
                .capped = stretches == maxStretches,
                .freed = spot.deepest.wall != nullptr,
                .t = endedAtHit_ ? 1 - left_ : 1};
    }

private:
    FreeSpot leaveWalls(Vec2 start) {
        position_ = start;
        const FreeSpot spot = freeSpotNear(walls_, position_, radius_);
        if (spot.deepest.wall && log_.observer) {
            (*log_.observer)({{position_, {}, radius_},
                              spot.position,
                              1,
                              course_.velocity,
                              course_.velocity,
                              {},
                              spot.deepest.hitAt(0)});
        }
        position_ = spot.position;
        return spot;
    }

    /// Goes to the next stop. False when the move is over.
    bool advance() {
        const Sweep sweep{position_, course_.travel / rate_ * left_, radius_};
        const std::span<const Contact> cleared = contacts_ ? contacts_->all() : std::span<const Contact>{};
        const Impact impact = earliestImpact(walls_, sweep, cleared);
        const double left = left_;
        const Vec2 before = shownVelocity();
        position_ = sweep.at(impact.t);
        if (!impact.wall) {
            if (log_.observer)
                (*log_.observer)({sweep, position_, left, before, before, cleared});
            return false;
        }
        left_ *= 1 - impact.t;
        const Contacts touched = settleAgainst(*impact.wall);
        respondTo(touched);
        if (log_.observer)
            (*log_.observer)({sweep, position_, left, before, shownVelocity(), cleared});
        contacts_ = touched;
        endedAtHit_ = kind_ == Kind::BounceOnce && course_.velocity != before;
        return course_.travel != Vec2{} && !endedAtHit_;
    }

    Contacts settleAgainst(const Solid& wall) {
        const double probe = length(course_.velocity) / rate_;
        Contacts touched(wall, position_, radius_, probe);
        if (touched.gather(walls_) > tolerance::lift) {
            position_ = freeSpotNear(walls_, position_, radius_).position;
            touched = Contacts(wall, position_, radius_, probe);
            touched.gather(walls_);
        }
        return touched;
    }

    void respondTo(const Contacts& touched) {
        if (log_.hits)
            touched.report(course_.travel, 1 - left_, *log_.hits);
        if (kind_ == Kind::Slide) {
            course_.travel = touched.slide(course_.velocity);
        } else {
            course_ = touched.bounce(course_.velocity);
            elastic_ = elastic_ && course_.elastic;
        }
    }

    Vec2 shownVelocity() const { return kind_ == Kind::Slide ? course_.travel : course_.velocity; }

    Obstacles walls_;
    Kind kind_;
    double rate_;
    double radius_;
    MoveLog log_;
    Response course_;
    Vec2 position_;
    double left_ = 1; ///< The share of the move still to go.
    bool elastic_ = true;
    bool endedAtHit_ = false;
    std::optional<Contacts> contacts_; ///< At the last stop.
};

Motion flyBall(const Obstacles& walls, Flight::Kind kind, const Ball& ball, double seconds, MoveLog log) {
    if (!isComputable({ball.position, ball.velocity, ball.radius}, seconds)) {
        // A bad velocity is dropped, so that it spreads no further.
        const Vec2 velocity = isComputable({{}, ball.velocity}) ? ball.velocity : Vec2{};
        return {.position = ball.position, .velocity = velocity, .invalid = true};
    }
    const double rate = seconds > 0 ? 1 / seconds : Box::infinity;
    return Flight(walls, kind, ball.velocity, rate, ball.radius, log).from(ball.position);
}

} // namespace

Motion slideBody(const Obstacles& walls, const Sweep& sweep, MoveLog log) {
    if (!isComputable(sweep))
        return {.position = sweep.start, .invalid = true};
    return Flight(walls, Flight::Kind::Slide, sweep.move, 1, sweep.radius, log).from(sweep.start);
}

Motion bounceBall(const Obstacles& walls, const Ball& ball, double seconds, MoveLog log) {
    return flyBall(walls, Flight::Kind::Bounce, ball, seconds, log);
}

Motion flyToFirstHit(const Obstacles& walls, const Ball& ball, double seconds, MoveLog log) {
    return flyBall(walls, Flight::Kind::BounceOnce, ball, seconds, log);
}

Motion movePlayer(const Obstacles& walls, const Player& player, Vec2 move, MoveLog log) {
    const Sweep sweep{player.position, move, player.radius};
    return player.mode == PlayerMode::Slide ? slideBody(walls, sweep, log) : pushBodyOut(walls, sweep, log);
}

} // namespace carom
