#include "checks/space/escape/waypoints.h"

namespace carom {
namespace {

/// Units. A walk keeps this much more than the radius from a corner, where there is room.
constexpr double elbowRoom = 1e-3;
/// In radii: an octagon reaches 1.083 from its centre, and another wall's circle may reach towards it.
constexpr double polygonRange = 2.2;

/// The directions of the walls that end at `corner`, from there.
std::vector<Vec2> wallsLeaving(const SegmentTree& walls, Vec2 corner) {
    std::vector<Vec2> directions;
    walls.forEachNear({corner, corner}, touchMargin, [&](SegmentTree::Index index) {
        const auto [from, to] = walls[index];
        if ((from == corner) != (to == corner))
            directions.push_back(normalized((from == corner ? to : from) - corner));
    });
    return directions;
}

/// Turns clockwise on screen, with no direction twice.
void sortByAngle(std::vector<Vec2>& directions) {
    std::ranges::sort(directions, {}, [](Vec2 direction) { return std::atan2(direction.y, direction.x); });
    const auto same = [](Vec2 a, Vec2 b) { return distance(a, b) < 1e-12; };
    directions.erase(std::unique(directions.begin(), directions.end(), same), directions.end());
}

/// Of the directions of a corner's walls, the two beside an opening of more than a half turn. None if
/// there is no such opening, and so no way round the corner.
std::vector<Vec2> outermostOf(std::vector<Vec2> directions) {
    sortByAngle(directions);
    for (std::size_t i = 0; i < directions.size(); ++i) {
        const Vec2 next = directions[(i + 1) % directions.size()];
        if (cross(directions[i], next) < 0 || directions.size() == 1)
            return {directions[i], next};
    }
    return {};
}

} // namespace

std::vector<Vec2> waypointsAround(const Barrier& barrier, const FloorPlan::Corner& corner, Vec2 start,
                                  Pace& pace) {
    constexpr double diagonal = 0.7071067811865476;
    const SegmentTree& walls = barrier.plan().segments();
    const Vec2 centre = corner.position;
    const std::vector<Vec2> leaving = outermostOf(wallsLeaving(walls, centre));
    if (leaving.empty() && corner.ends > 0)
        return {};
    double offset = barrier.radius() + elbowRoom;
    const double range = polygonRange * offset;

    std::vector<Vec2> sides; // The outward normals of the polygon's sides.
    const auto addSidesAlong = [&](Vec2 along) {
        sides.insert(sides.end(), {leftOf(along), -leftOf(along)});
    };
    for (const Vec2 along : {Vec2{1, 0}, Vec2{0, 1}, Vec2{diagonal, diagonal}, Vec2{diagonal, -diagonal}})
        addSidesAlong(along);
    std::ranges::for_each(leaving, addSidesAlong);
    for (const Gap& gap : exposedGapsFrom(barrier.plan(), corner, range, pace)) {
        const Vec2 towards = normalized(gap.across.to - centre);
        if (gap.width() >= 2 * barrier.clearance()) {
            sides.push_back(towards);
            offset = std::min(offset, gap.width() / 2);
        } else if (gap.width() > touchMargin) {
            addSidesAlong(towards);
        }
    }
    if (centre != start && distance(centre, start) < range)
        sides.push_back(normalized(start - centre));

    std::erase_if(sides, [&](Vec2 side) {
        pace.tick();
        return std::ranges::any_of(leaving, [&](Vec2 along) { return dot(side, along) > 1e-9; });
    });
    sortByAngle(sides);

    std::vector<Vec2> waypoints;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Vec2 a = sides[i];
        const Vec2 b = sides[(i + 1) % sides.size()];
        if (cross(a, b) <= 0 || dot(a, b) < 0.5)
            continue;
        const Vec2 point = centre + (a + b) * (offset / (1 + dot(a, b)));
        if (!walls.anyWithin(point, barrier.clearance()))
            waypoints.push_back(point);
    }
    return waypoints;
}

} // namespace carom
