#include "collision/geometry/sweep.h"

namespace carom {
namespace {

/// A wall as seen from the start of a move, where the numbers are small and keep their digits.
class Approach {
public:
    static constexpr double inside = -1;

    Approach(const Solid& wall, const Sweep& sweep)
        : from_(wall.segment.from - sweep.start), to_(wall.segment.to - sweep.start), along_(wall.along()),
          move_(sweep.move), size_(length(along_)) {
        const double side = cross(from_, along_);
        height_ = std::abs(side);
        closing_ = std::copysign(1.0, side) * cross(move_, along_);
    }

    /// When the centre comes within `radius` of the wall: a time, `never`, or `inside` from the start.
    double entry(double radius) const {
        if (size_ <= tolerance::shortest)
            return entryAtEnd(from_, radius);
        const double clearance = height_ - radius * size_;
        if (clearance >= 0 && closing_ <= clearance)
            return never;
        const double t = clearance >= 0 ? clearance / closing_ : 0;
        const double reach = dot(move_ * t - from_, along_);
        if (reach < 0 || reach > dot(along_, along_))
            return entryAtEnd(reach < 0 ? from_ : to_, radius);
        return clearance >= 0 ? t : inside;
    }

    /// Two walls that share an end put it on the same side of the ray, so no ray slips between them.
    double crossing() const {
        const double first = cross(move_, from_);
        const double second = cross(move_, to_);
        const bool between = std::min(first, second) <= 0 && std::max(first, second) >= 0;
        return between && height_ > 0 && closing_ >= height_ ? height_ / closing_ : never;
    }

private:
    double entryAtEnd(Vec2 end, double radius) const {
        if (dot(end, end) < radius * radius)
            return inside;
        // The usual discriminant cancels to nothing on a long grazing move. The cross product does not.
        const double miss = cross(end, move_);
        const double moveSquared = dot(move_, move_);
        const double chordSquared = radius * radius * moveSquared - miss * miss;
        const double toward = dot(end, move_);
        if (toward <= 0 || chordSquared <= 0)
            return never;
        const double t = (toward - std::sqrt(chordSquared)) / moveSquared;
        return t < 1 ? std::max(t, 0.0) : never;
    }

    Vec2 from_;
    Vec2 to_;
    Vec2 along_;
    Vec2 move_;
    double size_;
    double height_ = 0;  ///< Of the start over the wall's line, times the wall's length.
    double closing_ = 0; ///< The height that the whole move loses.
};

double circleImpact(const Solid& wall, const Sweep& sweep) {
    const Approach approach(wall, sweep);
    const double sunk = approach.entry(sweep.radius - tolerance::skin);
    if (sunk == never)
        return never;
    if (sunk != Approach::inside)
        return std::clamp(approach.entry(sweep.radius), 0.0, sunk);
    const double inward = -dot(sweep.move, contactWith(wall, sweep.start).normal);
    return inward > tolerance::parallel * length(sweep.move) ? 0 : never;
}

bool comesFromFront(const Solid& wall, const Sweep& sweep, double t) {
    const Vec2 front = wall.front();
    if (sweep.radius == 0)
        return dot(sweep.move, front) < 0;
    const Contact contact = contactWith(wall, sweep.at(t));
    // A body that runs into an end along the wall comes from the side.
    const double sideways = contact.atEnd ? tolerance::sameDirection * length(sweep.move) * length(front) : 0;
    return isSolidFor(contact, sweep.radius) && dot(sweep.move, front) < -sideways;
}

} // namespace

double timeOfImpact(const Solid& wall, const Sweep& sweep) {
    const double t = sweep.radius == 0 ? Approach(wall, sweep).crossing() : circleImpact(wall, sweep);
    return wall.oneWay && t != never && !comesFromFront(wall, sweep, t) ? never : t;
}

Hit hitOn(const Solid& wall, const Sweep& sweep, double t) {
    if (sweep.radius > 0)
        return contactWith(wall, sweep.at(t)).hitAt(t);
    const Vec2 normal = normalized(leftOf(wall.along()));
    return {wall.id, t, closestPoint(wall.segment, sweep.at(t)),
            dot(normal, sweep.move) < 0 ? normal : -normal};
}

} // namespace carom
