#include "motion/movers/moving_box_sweep.h"

#include "motion/movers/moving_sweep.h"

namespace carom {
namespace {

/// For how long a box surely stays clear of a wall.
struct Respite {
    double seconds = Box::infinity;
    bool touches = false; ///< What ends it is a touch that there is already.

    /// Allows for a gap that now grows by `leaving` a second, and may sink to `lowest` once it has touched.
    void heed(double gap, double leaving, double swerve, double lowest) {
        const bool hops = leaving > 0 && leaving * leaving > 2 * swerve * tolerance::skin;
        const bool isTouch = gap <= tolerance::touch && !hops;
        const double room = gap - (isTouch ? lowest : std::min(gap, 0.0));
        const bool isSpent = gap < lowest || (isTouch && room < tolerance::touch / 2 && leaving < 0);
        if (const double time = isSpent ? 0 : timeToClose(room, leaving, swerve); time < seconds)
            *this = {time, isTouch};
    }
};

/// The two stay clear while some axis separates them: the wall's normal, which turns with it, or a fixed one.
Respite respiteOf(const BoxFlight& flight, const Contact& contact, Vec2 centre, const Placement& now,
                  double swerve, double lowest) {
    const Segment& wall = contact.wall->segment;
    const MoverInterval& interval = flight.interval;
    Respite best{0, true};
    const auto offer = [&best](const Respite& respite) {
        best = respite.seconds > best.seconds ? respite : best;
    };

    if (const Vec2 front = normalized(contact.wall->front()); front != Vec2{}) {
        const Vec2 normal = dot(centre - wall.from, front) < 0 ? -front : front;
        Respite respite;
        for (const Vec2 arm : flight.box.coreCorners()) {
            respite.heed(dot(centre - wall.from + arm, normal) - flight.box.corner,
                         dot(flight.velocity - interval.velocityAt(centre + arm, now), normal), swerve,
                         lowest);
        }
        offer(respite);
    }
    const Vec2 away = centre - (wall.from + wall.to) / 2;
    for (const Vec2 axis :
         {Vec2{std::copysign(1.0, away.x), 0}, Vec2{0, std::copysign(1.0, away.y)}, contact.normal}) {
        Respite respite;
        for (const Vec2 end : {wall.from, wall.to}) {
            const Vec2 velocity = interval.velocityAt(end, now);
            respite.heed(dot(centre - end, axis) - flight.box.extentAlong(axis),
                         dot(flight.velocity - velocity, axis),
                         std::abs(interval.spin()) * distance(velocity, interval.drift()), lowest);
        }
        offer(respite);
    }
    return best;
}

/// By conservative advancement, as for a circle.
double timeOfTurningTouch(const BoxFlight& flight, const Solid& drawn, const Joints& joints) {
    const auto& [interval, box, start, velocity, from, to] = flight;
    const double swerve = interval.swerveOf(
        farthestFromPivot(interval, start, velocity, from, to) + length(box.core), velocity);
    double time = from;
    std::optional<double> touchedAt;
    double lowest = 0;
    for (int looks = 0; looks < mostLooks; ++looks) {
        const Placement now = interval.placementAt(time);
        const Solid wall = placed(drawn, now);
        const Vec2 centre = start + velocity * (time - from);
        const Contact contact = contactWith(wall, centre, box);
        const double gap = contact.distance - box.radius;
        if (wall.oneWay && gap < -storageMargin(contact.point, box.radius))
            return Box::infinity;
        if (looks == 0)
            lowest = std::min(-tolerance::skin, gap - tolerance::touch);

        const Respite respite = respiteOf(flight, contact, centre, now, swerve, lowest);
        touchedAt = respite.touches ? touchedAt.value_or(time) : std::optional<double>();
        if (respite.seconds == 0) {
            const Vec2 spot = centre + armOf(contact, centre, box, interval, now);
            const PlacedJoints here(joints, now);
            const Sweep onward{centre, (velocity - interval.velocityAt(spot, now)) * stepSeconds, box.radius,
                               &here, &box};
            return !wall.oneWay || oneWayStops(wall, onward, 0) ? touchedAt.value_or(time) : Box::infinity;
        }
        time += respite.seconds;
        if (!(time < to))
            return Box::infinity;
    }
    return touchedAt.value_or(time);
}

} // namespace

Vec2 armOf(const Contact& contact, Vec2 centre, const BoxShape& box, const MoverInterval& interval,
           const Placement& now) {
    Vec2 best = contact.point;
    if (interval.spin() != 0) {
        const Segment& wall = contact.wall->segment;
        for (const Vec2 arm : box.coreCorners()) {
            // The nearest point to each corner in turn, which is an end where the wall stops short of it.
            const Vec2 point = closestPoint(wall, centre + arm);
            if (dot(contact.point - point, contact.normal) <= tolerance::overlap &&
                dot(interval.velocityAt(point, now) - interval.velocityAt(best, now), contact.normal) > 0 &&
                contactWith(point, centre, box).distance <= contact.distance + tolerance::overlap)
                best = point;
        }
    }
    return best + contact.normal * (box.corner + contact.distance - box.radius) - centre;
}

double BoxFlight::timeOfTouch(const Solid& drawn, const Joints& joints) const {
    if (interval.spin() != 0)
        return timeOfTurningTouch(*this, drawn, joints);
    const Placement now = interval.placementAt(from);
    const PlacedJoints here(joints, now);
    const double t = timeOfImpact(
        placed(drawn, now), {start, (velocity - interval.drift()) * (to - from), box.radius, &here, &box});
    const double time = from + (to - from) * t;
    return t != never && time < to ? time : Box::infinity;
}

} // namespace carom
