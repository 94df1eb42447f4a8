#include "collision/response/moves.h"

#include "collision/response/free_spot.h"
#include "collision/response/grid_joints.h"
#include "collision/response/lane.h"

#include <cassert>
#include <utility>

namespace carom {
namespace {

/// Enough for a ball that crosses its room tens of thousands of times in one step.
constexpr int maxStretches = 100'000;

/// What a move may meet. The default rules nothing out.
struct Outlook {
    bool mayOverlap = true; ///< At the start.
    bool mayHit = true;
};

/// Asks with one search what a flight asks with two. Most moves are short and meet nothing, and need no more.
Outlook outlookOf(const Obstacles& walls, const Sweep& sweep, const Shortlist* near) {
    // A long move is better served by a search that ends at the first hit.
    if (std::abs(sweep.move.x) + std::abs(sweep.move.y) > walls.grid.cellSize())
        return {};
    Outlook outlook{false, false};
    const auto test = [&](const Solid& wall) {
        outlook.mayOverlap =
            outlook.mayOverlap || contactWith(wall, sweep.start).distance <= sweep.radius - tolerance::lift;
        outlook.mayHit = outlook.mayHit || timeOfImpact(wall, sweep) != never;
    };
    if (!near)
        forEachWallNear(walls, sweep, std::ref(test));
    for (const Solid* wall : near ? *near : Shortlist()) {
        if (walls.includes(*wall))
            test(*wall);
    }
    return outlook;
}

/// Sweeps a body from stop to stop until its time is used up.
class Flight {
public:
    enum class Kind { Slide, Bounce, BounceOnce };

    /// The whole move is `velocity / rate`. Dividing by 60 is exact where multiplying by 1/60 is not.
    Flight(const Obstacles& walls, Kind kind, Vec2 velocity, double rate, double radius, MoveLog log)
        : walls_(walls), joints_(walls), kind_(kind), rate_(rate), radius_(bodyRadius(radius)),
          log_(log), course_{velocity, velocity} {
        assert(rate > 0 && isComputable({{}, velocity, radius}));
    }

    Motion from(Vec2 start, const Shortlist* near) {
        position_ = start;
        const Sweep whole = sweepBy(course_.velocity / rate_);
        const Outlook outlook = log_.observer ? Outlook{} : outlookOf(walls_, whole, near);
        if (!outlook.mayOverlap && !outlook.mayHit)
            return {.position = whole.at(1), .velocity = course_.velocity};
        firstNear_ = outlook.mayOverlap ? nullptr : near;
        return fly(outlook.mayOverlap ? leaveWalls() : FreeSpot{start}, start);
    }

private:
    Motion fly(const FreeSpot& spot, Vec2 start) {
        const Vec2 velocity = course_.velocity;
        if (spot.stuck)
            return {.position = start, .velocity = kind_ == Kind::Slide ? Vec2{} : velocity, .stuck = true};
        int stretches = 0;
        while (stretches < maxStretches && advance())
            ++stretches;
        // Give the ball back the speed that it came with. Each bounce rounds the speed, and the same wall
        // always rounds it the same way, so the errors would add up.
        const bool bounced = stretches > 0 || endedAtHit_;
        if (const double speed = bounced && elastic_ ? length(course_.velocity) : 0; speed > 0)
            course_.velocity = course_.velocity * (length(velocity) / speed);
        return {.position = position_,
                .velocity = shownVelocity(),
                .capped = stretches == maxStretches,
                .freed = spot.deepest.wall && distance(spot.position, start) > storageMargin(start, radius_),
                .t = endedAtHit_ ? 1 - left_ : 1};
    }

    Sweep sweepBy(Vec2 move) const { return {position_, move, radius_, &joints_}; }

    FreeSpot leaveWalls() {
        const FreeSpot spot = freeSpotNear(walls_, sweepBy(course_.velocity));
        if (spot.deepest.wall && log_.observer) {
            (*log_.observer)({.wanted = sweepBy({}),
                              .end = spot.position,
                              .velocityBefore = course_.velocity,
                              .velocityAfter = course_.velocity,
                              .push = spot.deepest.hitAt(0)});
        }
        position_ = spot.position;
        return spot;
    }

    /// Goes to the next stop. False when the move is over.
    bool advance() {
        assert(left_ >= 0 && left_ <= 1);
        const double left = left_;
        const double share = guide_ && guide_->isInLane() ? shareToEndOfRun() : left;
        const Sweep sweep = sweepBy(course_.travel / rate_ * share);
        const Shortlist* near = std::exchange(firstNear_, nullptr);
        const Impact impact =
            near ? earliestAmong(*near, walls_, sweep) : earliestImpact(walls_, sweep, cleared());
        const Vec2 before = shownVelocity();
        const auto tellObserver = [&] {
            if (log_.observer)
                (*log_.observer)({sweep, position_, left, share, before, shownVelocity(), cleared()});
        };
        position_ = sweep.at(impact.t);
        if (!impact.wall && share == left) {
            tellObserver();
            return false;
        }
        if (!impact.wall) {
            left_ -= share;
            flown_ += length(sweep.move);
            course_ = guide_->resume(position_);
            tellObserver();
            contacts_.reset();
            return true;
        }

        left_ *= 1 - (share == left ? impact.t : impact.t * share / left);
        const Contacts touched = settleAgainst(*impact.wall);
        const double flown = std::exchange(flown_, 0) + length(sweep.move) * impact.t;
        respondTo(touched, flown);
        tellObserver();
        contacts_ = touched;
        endedAtHit_ = kind_ == Kind::BounceOnce && course_.velocity != before && !rattlesOn(flown);
        return course_.travel != Vec2{} && !endedAtHit_;
    }

    /// The share of the whole move that takes a ball as far as its lane is known to go.
    double shareToEndOfRun() const {
        return std::min(left_, guide_->runLength() * rate_ / length(course_.travel));
    }

    /// The walls touched at the last stop. The course from there was chosen so that they do not block it.
    std::span<const Contact> cleared() const {
        return contacts_ ? contacts_->all() : std::span<const Contact>{};
    }

    /// Finds all that the body touches at a stop, after lifting it if rounding has sunk it into a wall.
    Contacts settleAgainst(const Solid& wall) {
        const double probe = length(course_.velocity) / rate_;
        Contacts touched(wall, position_, radius_, probe, joints_);
        if (touched.gather(walls_) > tolerance::lift) {
            position_ = freeSpotNear(walls_, sweepBy(course_.travel)).position;
            touched = Contacts(wall, position_, radius_, probe, joints_);
            touched.gather(walls_);
        }
        return touched;
    }

    void respondTo(const Contacts& touched, double flown) {
        if (log_.hits)
            touched.report(course_.travel, 1 - left_, *log_.hits);
        if (kind_ == Kind::Slide) {
            // What was asked for is projected afresh at each stop, so earlier walls take nothing from it.
            course_.travel = touched.slide(course_.velocity);
            return;
        }
        if (!guide_)
            guide_.emplace(walls_, radius_, rate_);
        course_ = guide_->respond(touched, position_, course_.velocity, flown);
        elastic_ = elastic_ && course_.elastic;
    }

    /// Whether the bounce just made is one of a rattle. A flight that ended at each of those would get
    /// nowhere.
    bool rattlesOn(double flown) const {
        if (guide_->isInLane())
            return guide_->isShort(flown);
        const Vec2 ahead = normalized(course_.travel) * guide_->rattleLength(course_.travel);
        return earliestImpact(walls_, sweepBy(ahead), cleared()).wall != nullptr;
    }

    Vec2 shownVelocity() const { return kind_ == Kind::Slide ? course_.travel : course_.velocity; }

    const Obstacles& walls_;
    GridJoints joints_;
    Kind kind_;
    double rate_;
    double radius_;
    MoveLog log_;
    Response course_;
    Vec2 position_;
    const Shortlist* firstNear_ = nullptr; ///< For the first stretch.
    double left_ = 1;                      ///< The share of the move still to go.
    double flown_ = 0;                     ///< The length of the runs along a lane since the last stop.
    bool elastic_ = true;
    bool endedAtHit_ = false;
    std::optional<Contacts> contacts_; ///< At the last stop.
    std::optional<LaneGuide> guide_;   ///< Made at a ball's first stop.
};

Motion flyBall(const Obstacles& walls, Flight::Kind kind, const Ball& ball, double seconds, MoveLog log,
               const Shortlist* near = nullptr) {
    if (!isComputable({ball.position, ball.velocity, ball.radius}, seconds)) {
        // A bad velocity is dropped, so that it spreads no further.
        const Vec2 velocity = isComputable({{}, ball.velocity}) ? ball.velocity : Vec2{};
        return {.position = ball.position, .velocity = velocity, .invalid = true};
    }
    const double rate = seconds > 0 ? 1 / seconds : Box::infinity;
    return Flight(walls, kind, ball.velocity, rate, ball.radius, log).from(ball.position, near);
}

} // namespace

Motion slideBody(const Obstacles& walls, const Sweep& sweep, MoveLog log, const Shortlist* near) {
    if (!isComputable(sweep))
        return {.position = sweep.start, .invalid = true};
    return Flight(walls, Flight::Kind::Slide, sweep.move, 1, sweep.radius, log).from(sweep.start, near);
}

Motion bounceBall(const Obstacles& walls, const Ball& ball, double seconds, MoveLog log,
                  const Shortlist* near) {
    return flyBall(walls, Flight::Kind::Bounce, ball, seconds, log, near);
}

Motion flyToFirstHit(const Obstacles& walls, const Ball& ball, double seconds, MoveLog log) {
    return flyBall(walls, Flight::Kind::BounceOnce, ball, seconds, log);
}

Motion movePlayer(const Obstacles& walls, const Player& player, Vec2 move, MoveLog log) {
    const Sweep sweep{player.position, move, player.radius};
    return player.mode == PlayerMode::PushOut ? pushBodyOut(walls, sweep, log) : slideBody(walls, sweep, log);
}

} // namespace carom
