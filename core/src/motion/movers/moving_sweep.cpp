#include "motion/movers/moving_sweep.h"

#include <cassert>

namespace carom {

double timeToClose(double room, double leaving, double swerve) {
    const double root = std::sqrt(leaving * leaving + 2 * swerve * room);
    if (leaving < 0)
        return 2 * room / (root - leaving);
    return swerve > 0 ? (leaving + root) / swerve : Box::infinity;
}

double farthestFromPivot(const MoverInterval& interval, Vec2 start, Vec2 velocity, double from, double to) {
    const Vec2 arm = start - interval.mover->pivot - interval.placementAt(from).shift;
    return std::max(length(arm), length(arm + (velocity - interval.drift()) * (to - from)));
}

RelativePath::RelativePath(const MoverInterval& interval, Vec2 start, Vec2 velocity, double radius,
                           double from, double to)
    : interval_(interval), start_(start), velocity_(velocity), radius_(radius), from_(from), to_(to),
      first_(at(from)) {
    assert(from <= to && radius > 0);
    farthest_ = farthestFromPivot(interval, start, velocity, from, to);
    swerve_ = interval.swerveOf(farthest_, velocity);
}

RelativePath::Moment RelativePath::at(double time) const {
    const Placement now = interval_.placementAt(time);
    const Placement back = now.inverse();
    const Vec2 centre = start_ + velocity_ * (time - from_);
    return {back(centre), back.turned(velocity_ - interval_.velocityAt(centre, now))};
}

Sweep RelativePath::cover() const {
    const double bulge = swerve_ * (to_ - from_) * (to_ - from_) / 8;
    if (bulge > farthest_)
        return {interval_.mover->pivot, {}, farthest_ + radius_};
    return {first_.centre, at(to_).centre - first_.centre, radius_ + bulge};
}

// Conservative advancement: go on by a time in which the circle surely stays clear, and look again. As with a
// still wall, only a path that would sink more than the skin is blocked, and it stops where it first touched.
double RelativePath::timeOfTouch(const Solid& wall, const Joints& joints) const {
    double time = from_;
    std::optional<double> touchedAt;
    double lowest = 0; // The gap to which it may sink from there.
    for (int looks = 0; looks < mostLooks; ++looks) {
        const Moment now = looks == 0 ? first_ : at(time);
        const Contact contact = contactWith(wall, now.centre);
        const double gap = contact.distance - radius_;
        const double leaving = dot(now.velocity, contact.normal);
        if (wall.oneWay && gap < -storageMargin(contact.point, radius_))
            return Box::infinity;

        const bool hops = leaving > 0 && leaving * leaving > 2 * swerve_ * tolerance::skin;
        if (gap > tolerance::touch || hops) {
            touchedAt.reset();
            lowest = std::min(gap, 0.0);
        } else if (!touchedAt) {
            touchedAt = time;
            lowest = std::min(-tolerance::skin, gap - tolerance::touch);
        }
        if (touchedAt && gap - lowest < tolerance::touch / 2 && leaving < 0) {
            const Sweep onward{now.centre, now.velocity * stepSeconds, radius_, &joints};
            return !wall.oneWay || oneWayStops(wall, onward, 0) ? *touchedAt : Box::infinity;
        }
        time += timeToClose(std::max(gap - lowest, 0.0), leaving, swerve_);
        if (!(time < to_))
            return Box::infinity;
    }
    return touchedAt.value_or(time);
}

} // namespace carom
