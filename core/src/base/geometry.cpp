#include <carom/geometry.h>

namespace carom {

Vec2 closestPoint(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const double reach = dot(point - segment.from, along);
    const double lengthSquared = dot(along, along);
    if (reach <= 0)
        return segment.from;
    if (reach >= lengthSquared)
        return segment.to;
    return segment.from + along * reach / lengthSquared;
}

double distance(const Segment& segment, Vec2 point) {
    return distance(closestPoint(segment, point), point);
}

std::optional<Vec2> crossingOf(const Segment& a, const Segment& b) {
    const auto opposite = [](double p, double q) { return (p < 0 && q > 0) || (p > 0 && q < 0); };
    const Vec2 alongA = a.to - a.from;
    const Vec2 alongB = b.to - b.from;
    const double before = cross(alongB, a.from - b.from);
    const double after = cross(alongB, a.to - b.from);
    if (!opposite(before, after) || !opposite(cross(alongA, b.from - a.from), cross(alongA, b.to - a.from)))
        return std::nullopt;
    const Vec2 point = a.from + alongA * before / (before - after);
    // An upright or level wall must stay exactly so when it is split here.
    return Vec2{alongB.x == 0 ? b.from.x : point.x, alongB.y == 0 ? b.from.y : point.y};
}

std::optional<Segment> clipped(const Segment& segment, const Box& box) {
    if (!box.overlaps(boundsOf(segment)))
        return std::nullopt;
    const Vec2 along = segment.to - segment.from;
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (along.*axis == 0)
            continue;
        const double low = (box.min.*axis - segment.from.*axis) / along.*axis;
        const double high = (box.max.*axis - segment.from.*axis) / along.*axis;
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    if (enter > leave)
        return std::nullopt;
    return Segment{segment.from + along * enter, leave == 1 ? segment.to : segment.from + along * leave};
}

bool encloses(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const auto [from, to] = sideOf(polygon, i);
        if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y))
            inside = !inside;
    }
    return inside;
}

Vec2 closestPoint(const Zone& zone, Vec2 point) {
    Vec2 nearest = zone.points.front();
    for (std::size_t i = 0; i < zone.points.size(); ++i) {
        if (const Vec2 other = closestPoint(sideOf(zone.points, i), point);
            distance(other, point) < distance(nearest, point))
            nearest = other;
    }
    return nearest;
}

Box boundsOf(std::span<const Vec2> points) {
    Box bounds;
    for (const Vec2 point : points)
        bounds.include(point);
    return bounds;
}

Box boundsOf(std::span<const Wall> walls) {
    Box bounds;
    for (const Wall& wall : walls)
        bounds.include(Box::spanning(wall.from, wall.to));
    return bounds;
}

Box boundsOf(const Level& level) {
    Box bounds = boundsOf(level.walls);
    if (level.player) {
        const Vec2 half = roundedBoxOf(*level.player).size / 2;
        bounds.include(Box{level.player->position - half, level.player->position + half});
    }
    for (const Ball& ball : level.balls)
        bounds.include(Box::around(ball.position, ball.radius));
    for (const Marker& marker : level.markers)
        bounds.include(marker.position);
    for (const Zone& zone : level.zones)
        bounds.include(boundsOf(zone.points));
    for (const Floor& floor : level.floors)
        bounds.include(boundsOf(floor.points));
    return bounds;
}

} // namespace carom
