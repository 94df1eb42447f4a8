#include "collision/response/lane.h"

#include <cassert>

namespace carom {
namespace {

/// A ball that would bounce more often than this in one move, with next to no room, rattles.
constexpr int mostRattles = 256;
/// A ball that stops this often in a lane without getting anywhere is caged.
constexpr int mostStopsOnTheSpot = 32;
/// The cosine of the sharpest bend that is followed, about 65°. A sharper one is a dead end.
constexpr double sharpestBend = 0.42;
/// A ball that goes along a lane with less than this share of its speed is not going anywhere yet.
constexpr double slowShare = 0.1;

bool isSpringy(const std::array<Contact, 2>& flanks) {
    return flanks[0].wall->bounce == 1 && flanks[1].wall->bounce == 1;
}

/// How far the ball can go from one flank to the other, where it is.
double roomBetween(const std::array<Contact, 2>& flanks, double radius) {
    return flanks[0].distance + flanks[1].distance - 2 * radius;
}

/// How much wider than the ball the space between two walls' lines is. Absent unless they are parallel.
std::optional<double> slackOf(const std::array<Contact, 2>& flanks, Vec2 centre, double radius) {
    const Vec2 first = normalized(flanks[0].wall->along());
    const Vec2 second = normalized(flanks[1].wall->along());
    if (first == Vec2{} || second == Vec2{} || std::abs(cross(first, second)) > tolerance::roughlyParallel)
        return std::nullopt;
    return std::abs(cross(first, centre - flanks[0].point)) +
           std::abs(cross(second, centre - flanks[1].point)) - 2 * radius;
}

} // namespace

LaneGuide::LaneGuide(const Obstacles& walls, double radius, double rate)
    : walls_(walls), radius_(radius), rate_(rate), near_(radius / 4 + 4 * tolerance::storage),
      tight_(near_ / 4) {
    assert(radius >= tolerance::pointRadius && rate > 0);
}

double LaneGuide::rattleLength(Vec2 velocity) const {
    return std::min(tight_, length(velocity) / rate_ / mostRattles);
}

Response LaneGuide::respond(const WallContacts& touched, Vec2 centre, Vec2 velocity, double flown) {
    if (distance(centre, spot_.place) > tight_)
        spot_ = {centre};
    ++spot_.stops;
    if (run_)
        return follow(touched, centre);

    const Response bounced = touched.bounce(velocity);
    const Vec2 tangent = leftOf(touched.all()[0].normal);
    noteBounce(bounced, tangent, flown);
    // Neither bouncing nor running along has led anywhere: the ball is caged.
    if (spot_.stops > 2 * mostRattles)
        return {bounced.velocity, {}, bounced.elastic};
    // A ball that touches both sides is held, and the contacts have already sent it along them.
    if (shortStretches_ == 0 || wasHeld_)
        return bounced;

    const std::optional<Flanks> flanks = flanksOf(centre, tangent);
    const std::optional<Vec2> wanted =
        flanks ? travelBetween(*flanks, centre, bounced.velocity, tangent) : std::nullopt;
    if (!wanted)
        return bounced;
    // If a third wall that the ball touches bars the way, it bounces off that first.
    if (distance(touched.slide(*wanted), *wanted) > tolerance::sameDirection * length(*wanted))
        return bounced;
    shortStretches_ = 0;
    // So many bounces off a wall that is at all dead leave no speed across the lane.
    if (!isSpringy(*flanks))
        return {*wanted, *wanted, false};

    const double along = length(*wanted);
    const Vec2 heading = dot(*wanted, tangent) < 0 ? -tangent : tangent;
    const double across = std::sqrt(std::max(0.0, dot(bounced.velocity, bounced.velocity) - along * along));
    run_ = LaneRun{heading, along, heading == tangent ? across : -across,
                   lengthBetween(*flanks, centre, heading)};
    Response response = course();
    response.elastic = bounced.elastic;
    return response;
}

void LaneGuide::noteBounce(const Response& bounced, Vec2 tangent, double flown) {
    const bool isFirstStop = firstTangent_ == Vec2{};
    shortStretches_ = isShort(flown) && !isFirstStop ? shortStretches_ + 1 : 0;
    if (shortStretches_ == 0 || !bounced.elastic) {
        // A held ball has not turned with its lane, so its speed along it is still that of the stop before.
        const double turn = dot(firstTangent_, tangent);
        const bool bends = wasHeld_ && bounced.elastic && std::abs(turn) > sharpestBend;
        firstAlong_ = bends ? std::copysign(1.0, turn) * firstAlong_ : dot(bounced.velocity, tangent);
        firstTangent_ = tangent;
    }
    wasHeld_ = bounced.travel != bounced.velocity;
}

/// The velocity with which to run along the tangent, if the ball rattles.
std::optional<Vec2> LaneGuide::travelBetween(const Flanks& flanks, Vec2 centre, Vec2 velocity,
                                             Vec2 tangent) const {
    const double speed = length(velocity);
    const double turn = dot(firstTangent_, tangent);
    const double recalled = std::abs(turn) < sharpestBend
                                ? dot(velocity, tangent)
                                : std::clamp(turn < 0 ? -firstAlong_ : firstAlong_, -speed, speed);

    // Between parallel walls, and round a bend, the number of bounces can be foreseen. A straight lane that
    // fits exactly is left out: it holds a ball, which bounces only in its mouth.
    const std::optional<double> slack = slackOf(flanks, centre, radius_);
    const double room = slack.value_or(roomBetween(flanks, radius_));
    const double rattle = rattleLength(leftOf(tangent) * cross(velocity, tangent));
    if (room > -tolerance::skin && room < rattle && isSpringy(flanks) &&
        ((slack && room > tolerance::touch) || bendsAt(centre, tangent)))
        return tangent * recalled;

    // Elsewhere they are counted.
    if (shortStretches_ < mostRattles || roomBetween(flanks, radius_) > tight_)
        return std::nullopt;
    // The angle between the flanks, positive if they draw apart along the tangent.
    const double opening = dot(flanks[0].normal + flanks[1].normal, tangent);
    if (std::abs(recalled) > slowShare * speed || std::abs(opening) <= tolerance::sameDirection ||
        !isSpringy(flanks))
        return tangent * recalled;
    // Each bounce turns a pinched ball a little towards the wider side, until it shoots out there.
    return tangent * (opening < 0 ? -speed : speed);
}

/// Whether, from a little behind the ball to a little ahead of it, both flanks turn gently the same way and
/// leave it room to pass.
bool LaneGuide::bendsAt(Vec2 centre, Vec2 tangent) const {
    const std::optional<Flanks> behind = flanksOf(centre - tangent * (radius_ / 2), tangent);
    const std::optional<Flanks> ahead = flanksOf(centre + tangent * (radius_ / 2), tangent);
    if (!behind || !ahead ||
        std::min(roomBetween(*behind, radius_), roomBetween(*ahead, radius_)) < -tolerance::skin)
        return false;
    const auto turnOf = [&](std::size_t side) {
        const Vec2 from = normalized((*behind)[side].wall->along());
        const Vec2 to = normalized((*ahead)[side].wall->along());
        const double sine = dot(from, to) < 0 ? cross(to, from) : cross(from, to);
        return std::abs(sine) > tolerance::roughlyParallel && std::abs(sine) < sharpestBend ? sine : 0;
    };
    return turnOf(0) * turnOf(1) > 0;
}

/// Turns with the lane at a stop in it, or turns back at its dead end.
Response LaneGuide::follow(const WallContacts& touched, Vec2 centre) {
    LaneRun& run = *run_;
    const Vec2 velocity = course().velocity;
    const double kept = touched.restitution(run.heading);
    const Vec2 onward = touched.slide(run.heading);
    const bool isDeadEnd = length(onward) < sharpestBend;
    const std::optional<Flanks> flanks = flanksOf(centre, isDeadEnd ? run.heading : normalized(onward));
    if (!flanks || !isSpringy(*flanks) || (kept < 1 && !isDeadEnd)) {
        run_.reset();
        return touched.bounce(velocity);
    }

    const Vec2 heading = normalized(isDeadEnd ? touched.slide(-run.heading) : onward);
    if (heading == Vec2{} || ++spot_.stopsInLane > mostStopsOnTheSpot)
        return {velocity, {}};

    run.heading = heading;
    run.along *= kept;
    run.length = lengthBetween(*flanks, centre, heading);
    // Point the speed across into the wall, so that the next move starts with a stop on this tangent.
    run.across = std::copysign(run.across, -dot(leftOf(heading), touched.all()[0].normal));
    Response response = course();
    response.elastic = kept == 1;
    return response;
}

Response LaneGuide::resume(Vec2 centre) {
    assert(run_);
    const Response running = course();
    const std::optional<Flanks> flanks = flanksOf(centre, run_->heading);
    if (flanks && isSpringy(*flanks)) {
        run_->length = lengthBetween(*flanks, centre, run_->heading);
        return running;
    }
    run_.reset();
    firstTangent_ = {};
    return {running.velocity, running.velocity};
}

Response LaneGuide::course() const {
    const Vec2 travel = run_->heading * run_->along;
    return {travel + leftOf(run_->heading) * run_->across, travel};
}

std::optional<LaneGuide::Flanks> LaneGuide::flanksOf(Vec2 centre, Vec2 heading) const {
    // Of two walls that are touched at the corner that they share, the one along the heading is the flank.
    const auto rank = [&](const Contact& contact) {
        return std::pair(contact.distance, -std::abs(dot(heading, normalized(contact.wall->along()))));
    };
    Flanks flanks;
    forEachContact(walls_, centre, radius_ + near_, [&](const Contact& contact) {
        const double side = cross(heading, contact.normal);
        Contact& flank = flanks[side > 0 ? 1 : 0];
        if (std::abs(side) < sharpestBend || (flank.wall && contact.distance > flank.distance) ||
            !isSolidFor(contact, radius_))
            return;
        if (!flank.wall || rank(contact) < rank(flank) ||
            (rank(contact) == rank(flank) && liesBefore(*contact.wall, *flank.wall)))
            flank = contact;
    });
    return flanks[0].wall && flanks[1].wall ? std::optional(flanks) : std::nullopt;
}

/// How far the ball can run before it passes the end of a flank, or one has drawn away from it.
double LaneGuide::lengthBetween(const Flanks& flanks, Vec2 centre, Vec2 heading) const {
    double known = Box::infinity;
    for (const Contact& flank : flanks) {
        const Segment& wall = flank.wall->segment;
        known = std::min(known, std::max(dot(wall.from - centre, heading), dot(wall.to - centre, heading)));
        if (const double widening = dot(heading, flank.normal); widening > 0)
            known = std::min(known, near_ / widening);
    }
    return std::max(known, near_);
}

} // namespace carom
