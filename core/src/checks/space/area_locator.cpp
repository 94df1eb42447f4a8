#include "checks/space/area_locator.h"

namespace carom {

bool crossesPath(const Segment& edge, const Segment& path) {
    const auto parts = [](const Segment& line, const Segment& ends) {
        const Vec2 along = line.to - line.from;
        return (cross(along, ends.from - line.from) > 0) != (cross(along, ends.to - line.from) > 0);
    };
    if (!parts(path, edge))
        return false;
    const Vec2 along = path.to - path.from;
    const Vec2 way = edge.to - edge.from;
    const double slant = cross(along, way);
    if (slant * slant > 1e-12 * dot(along, along) * dot(way, way))
        return parts(edge, path);
    // The path runs along the edge, so that rounding alone decides on which sides its own ends are.
    const double before = cross(along, edge.from - path.from);
    const Vec2 crossing = edge.from + way * (before / (before - cross(along, edge.to - path.from)));
    return dot(crossing - path.from, along) > 0 && dot(crossing - path.to, along) < 0;
}

double shareAtCrossing(const Segment& edge, const Segment& path) {
    const Vec2 along = edge.to - edge.from;
    return cross(along, edge.from - path.from) / cross(along, path.to - path.from);
}

AreaId AreaLocator::at(Vec2 point) const {
    return borders_.size() > 0 ? along({point, {borders_.bounds().min.x - 1, point.y}}) : 0;
}

AreaId AreaLocator::along(const Segment& path) const {
    AreaId id = 0;
    borders_.forEachNear(path, touchMargin, [&](SegmentTree::Index border) {
        if (crossesPath(borders_[border], path))
            id ^= ofBorder(border);
    });
    return id;
}

AreaId AreaLocator::Probe::at(Vec2 point) {
    const SegmentTree::Index here = areas_.borders_.neighbourhoodOf(point);
    auto nearby = tested_.lower_bound(here);
    if (nearby != tested_.begin() &&
        (nearby == tested_.end() || here - std::prev(nearby)->first < nearby->first - here))
        --nearby;
    const AreaId id =
        tested_.empty() ? areas_.at(point) : nearby->second.id ^ areas_.along({nearby->second.point, point});
    // A point on a border could be taken for either side, and later ones must not inherit that.
    if (!areas_.borders_.anyWithin(point, touchMargin))
        tested_[here] = {point, id};
    return id;
}

} // namespace carom
