#include "collision/geometry/sweep.h"

#include "collision/geometry/one_way.h"

#include <cassert>

namespace carom {
namespace {

/// In place of a time of entry: it is inside already.
constexpr double fromTheStart = -1;

/// When a centre comes within `radius` of a point, which is seen from its start.
double entryAtEnd(Vec2 end, Vec2 move, double radius) {
    if (dot(end, end) < radius * radius)
        return fromTheStart;
    // The path cuts a chord from the circle round the end, and enters half a chord before its nearest
    // point. Finding the chord from how far the path misses the end keeps its digits on a long grazing
    // move, where the usual quadratic formula cancels to nothing.
    const double miss = cross(end, move);
    const double moveSquared = dot(move, move);
    const double chordSquared = radius * radius * moveSquared - miss * miss;
    const double toward = dot(end, move);
    if (toward <= 0 || chordSquared <= 0)
        return never;
    const double t = (toward - std::sqrt(chordSquared)) / moveSquared;
    return t < 1 ? std::max(t, 0.0) : never;
}

/// A wall as seen from the start of a move, where the numbers are small and keep their digits.
class WallApproach {
public:
    WallApproach(const Solid& wall, const Sweep& sweep)
        : from_(wall.segment.from - sweep.start), to_(wall.segment.to - sweep.start), along_(wall.along()),
          move_(sweep.move), size_(length(along_)) {
        const double side = cross(from_, along_);
        height_ = std::abs(side);
        closing_ = std::copysign(1.0, side) * cross(move_, along_);
    }

    /// When the centre comes within `radius` of the wall: a time, `never`, or `fromTheStart`.
    double entry(double radius) const {
        if (size_ <= tolerance::shortest)
            return entryAtEnd(from_, move_, radius);
        // First find when the centre comes that near to the wall's whole line. If it is beyond an end of the
        // wall by then, only that end can be hit.
        const double clearance = height_ - radius * size_;
        if (clearance >= 0 && !(closing_ > clearance)) // Also for a move that is NaN.
            return never;
        const double t = clearance >= 0 ? clearance / closing_ : 0;
        const double reach = dot(move_ * t - from_, along_);
        if (reach < 0 || reach > dot(along_, along_))
            return entryAtEnd(reach < 0 ? from_ : to_, move_, radius);
        return clearance >= 0 ? t : fromTheStart;
    }

    /// When the centre passes between the wall's ends, if it starts more than `onWall` from the wall's line.
    /// Two walls that share an end put it on the same side of the ray, so no ray slips between them.
    double crossing(double onWall) const {
        const double first = cross(move_, from_);
        const double second = cross(move_, to_);
        const bool between = std::min(first, second) <= 0 && std::max(first, second) >= 0;
        return between && closing_ >= height_ && height_ > onWall * size_ ? height_ / closing_ : never;
    }

private:
    Vec2 from_;
    Vec2 to_;
    Vec2 along_;
    Vec2 move_;
    double size_;
    double height_ = 0;  ///< Of the start over the wall's line, times the wall's length.
    double closing_ = 0; ///< The height that the whole move loses.
};

/// The same for a box. `entry` takes the box's radius, or that less an inset.
class BoxApproach {
public:
    BoxApproach(const Solid& wall, const Sweep& sweep) : wall_(wall), sweep_(sweep) {}

    double entry(double radius) const {
        const BoxShape& box = *sweep_.box;
        const double inset = box.radius - radius;
        const Segment seen{wall_.segment.from - sweep_.start, wall_.segment.to - sweep_.start};
        const BoxPassage passage(seen, wall_.along(), sweep_.move, box, inset);
        if (!passage.happens())
            return never;
        const double t = passage.first < 0 ? fromTheStart : passage.first;
        if (box.isSharp())
            return t;
        // If it has come in by a corner of the outline, only the circle round that corner can be hit.
        const Contact contact = contactWith(wall_, sweep_.at(std::max(t, 0.0)), box);
        if (!contact.atEnd || contact.normal.x == 0 || contact.normal.y == 0)
            return t;
        const Vec2 corner{std::copysign(box.core.x, contact.normal.x),
                          std::copysign(box.core.y, contact.normal.y)};
        return entryAtEnd(contact.point - sweep_.start + corner, sweep_.move, box.corner - inset);
    }

private:
    const Solid& wall_;
    const Sweep& sweep_;
};

/// A wall blocks a path that would sink more than the skin into it, and stops the body where it first
/// touches.
template <typename Approach>
double bodyImpact(const Solid& wall, const Sweep& sweep) {
    const Approach approach(wall, sweep);
    const double sunk = approach.entry(sweep.radius - tolerance::skin);
    if (sunk == never)
        return never;
    if (sunk != fromTheStart)
        return std::clamp(approach.entry(sweep.radius), 0.0, sunk);
    // It starts in the wall, and may go any way but deeper.
    const double inward = -dot(sweep.move, contactWith(wall, sweep.start, sweep.box).normal);
    return inward > tolerance::parallel * length(sweep.move) ? 0 : never;
}

double rayImpact(const Solid& wall, const Sweep& ray, double onWall) {
    const double t = WallApproach(wall, ray).crossing(onWall);
    return t != never && wall.oneWay && dot(ray.move, wall.front()) >= 0 ? never : t;
}

/// How far from a wall rounding may put a point that was computed on it, such as Hit::point.
double roundingOf(const Segment& wall) {
    const auto size = [](Vec2 v) { return std::abs(v.x) + std::abs(v.y); };
    // The point is an end plus a share of the wall, and finding that share takes several roundings.
    return (size(wall.from) + 4 * size(wall.to - wall.from)) * tolerance::doubleShare;
}

} // namespace

double timeOfImpact(const Solid& wall, const Sweep& sweep) {
    assert(sweep.radius == 0 || sweep.radius >= tolerance::pointRadius);
    if (sweep.radius == 0)
        return rayImpact(wall, sweep, roundingOf(wall.segment));
    const double t = sweep.box ? bodyImpact<BoxApproach>(wall, sweep) : bodyImpact<WallApproach>(wall, sweep);
    return wall.oneWay && t != never && !oneWayStops(wall, sweep, t) ? never : t;
}

double timeOfCrossing(const Solid& wall, const Sweep& ray) {
    assert(ray.radius == 0);
    return rayImpact(wall, ray, 0);
}

Hit hitOn(const Solid& wall, const Sweep& sweep, double t) {
    assert(t != never);
    if (sweep.radius > 0)
        return contactWith(wall, sweep.at(t), sweep.box).hitAt(t);
    const Vec2 normal = normalized(leftOf(wall.along()));
    // Looked up, since a branch on the side from which the ray comes would be guessed wrong half the time.
    const double side = std::array{-1.0, 1.0}[dot(normal, sweep.move) < 0 ? 1 : 0];
    return {wall.id, t, closestPoint(wall.segment, sweep.at(t)), normal * side};
}

} // namespace carom
