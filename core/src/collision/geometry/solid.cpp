#include "collision/geometry/solid.h"

#include <cassert>

namespace carom {

bool liesBefore(const Solid& a, const Solid& b) {
    const auto keyOf = [](const Solid& wall) {
        const auto& [from, to] = wall.segment;
        return std::tuple<double, double, double, double, int, double, WallId>(
            from.x, from.y, to.x, to.y, wall.oneWay ? 1 + wall.reversed : 0, wall.bounce, wall.id);
    };
    return keyOf(a) < keyOf(b);
}

Contact contactWith(const Solid& wall, Vec2 centre) {
    const Vec2 along = wall.along();
    const Vec2 offset = centre - wall.segment.from;
    const double size = length(along);
    // How far along the wall the centre lies, times the wall's length.
    const double reach = dot(offset, along);
    const double lengthSquared = dot(along, along);
    if (size > tolerance::shortest && reach >= 0 && reach <= lengthSquared) {
        // The normal is taken from the wall's direction. The way from the nearest point to the centre may be
        // very short, and would then be mostly rounding.
        const Vec2 front = wall.front();
        const double height = dot(offset, front);
        return {&wall, wall.segment.from + along * reach / lengthSquared, front / (height < 0 ? -size : size),
                std::abs(height) / size, false};
    }
    const Vec2 end = reach <= 0 ? wall.segment.from : wall.segment.to;
    const double gap = distance(centre, end);
    return {&wall, end, gap > tolerance::shortest ? (centre - end) / gap : Vec2{0, -1}, gap, true};
}

double storageMargin(Vec2 place, double radius) {
    const double farthest = std::max(std::abs(place.x), std::abs(place.y)) + radius;
    const double rounding = std::max(tolerance::storage, farthest * tolerance::floatShare);
    // A small body that is half way through a wall must not count as standing on it.
    return std::max(tolerance::overlap, std::min(rounding, radius / 4));
}

bool isSolidFor(const Contact& contact, double radius) {
    assert(contact.wall && radius > 0);
    return !contact.wall->oneWay || (dot(contact.normal, contact.wall->front()) > 0 &&
                                     contact.distance >= radius - storageMargin(contact.point, radius));
}

} // namespace carom
