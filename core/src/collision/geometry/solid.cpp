#include "collision/geometry/solid.h"

namespace carom {

Contact contactWith(const Solid& wall, Vec2 centre) {
    const Vec2 along = wall.along();
    const Vec2 offset = centre - wall.segment.from;
    const double size = length(along);
    const double reach = dot(offset, along);
    const double lengthSquared = dot(along, along);
    if (size > tolerance::shortest && reach >= 0 && reach <= lengthSquared) {
        // The wall's own direction gives a better normal than the short way to the centre does.
        const Vec2 front = wall.front();
        const double height = dot(offset, front);
        return {&wall, wall.segment.from + along * reach / lengthSquared, front / (height < 0 ? -size : size),
                std::abs(height) / size, false};
    }
    const Vec2 end = reach <= 0 ? wall.segment.from : wall.segment.to;
    const double gap = distance(centre, end);
    return {&wall, end, gap > tolerance::shortest ? (centre - end) / gap : Vec2{0, -1}, gap, true};
}

bool isSolidFor(const Contact& contact, double radius) {
    return !contact.wall->oneWay || (dot(contact.normal, contact.wall->front()) > 0 &&
                                     contact.distance >= radius - tolerance::overlap);
}

} // namespace carom
