#include "document/snapping.h"

#include "edits/numbers.h"

#include <carom/inspect.h>

namespace carom::editor {
namespace {

constexpr double snapPixels = 10;

struct SnapTargets {
    std::vector<Vec2> corners;
    std::vector<Segment> walls;
};

SnapTargets targetsNear(const Document& document, Vec2 point, const SnapRules& rules) {
    SnapTargets targets{rules.extraCorners};
    if (!rules.toWalls)
        return targets;
    for (const WallId id : wallsIn(document.world(), Box::around(point, snapPixels * rules.pixel))) {
        const Wall& wall = document.wall(id);
        if (!isOnVisibleLayer(document.level(), wall))
            continue;
        int fixedEnds = 0;
        for (const Vec2 end : {wall.from, wall.to}) {
            if (!rules.isMoving || !rules.isMoving(wall, end)) {
                targets.corners.push_back(end);
                ++fixedEnds;
            }
        }
        if (fixedEnds == 2)
            targets.walls.push_back(segmentOf(wall));
    }
    return targets;
}

/// Null if no item is within reach.
template <typename T>
const T* nearestTarget(const std::vector<T>& items, Vec2 point, const SnapRules& rules) {
    const auto gap = [&](const T& item) { return distance(item, point); };
    const auto nearest = std::ranges::min_element(items, {}, gap);
    return nearest != items.end() && gap(*nearest) <= snapPixels * rules.pixel ? &*nearest : nullptr;
}

/// Slides `point` along the line through `origin` to the nearest grid line that the line crosses steeply.
Vec2 slidToGrid(Vec2 point, Vec2 origin, Vec2 along, double grid) {
    if (grid <= 0 || along == Vec2{})
        return point;
    if (std::abs(along.x) >= std::abs(along.y)) {
        const double x = roundedTo(point.x, grid);
        return {x, origin.y + (x - origin.x) * (along.y / along.x)};
    }
    const double y = roundedTo(point.y, grid);
    return {origin.x + (y - origin.y) * (along.x / along.y), y};
}

Snap snappedToWall(const Segment& wall, Vec2 point, double grid) {
    const Vec2 nearest = closestPoint(wall, point);
    const Vec2 onGrid = slidToGrid(nearest, wall.from, wall.to - wall.from, grid);
    const Vec2 landing = boundsOf(wall).contains(onGrid) ? onGrid : nearest;
    for (const Vec2 end : {wall.from, wall.to}) {
        if (distance(end, landing) <= weldDistance)
            return {end, Snap::Kind::Corner};
    }
    return {landing, Snap::Kind::Wall};
}

Snap snappedFreely(const Document& document, Vec2 point, const SnapRules& rules) {
    const SnapTargets targets = targetsNear(document, point, rules);
    if (const Vec2* corner = nearestTarget(targets.corners, point, rules))
        return {*corner, Snap::Kind::Corner};
    if (const Segment* wall = nearestTarget(targets.walls, point, rules))
        return snappedToWall(*wall, point, rules.grid);
    if (rules.grid > 0)
        return {{roundedTo(point.x, rules.grid), roundedTo(point.y, rules.grid)}, Snap::Kind::Grid};
    return {point};
}

Snap snappedOnRay(const Document& document, Vec2 pointer, Vec2 origin, const SnapRules& rules) {
    const double angle = roundedTo(angleOf(pointer - origin), lockedAngleStep);
    const Vec2 along = directionOf(angle);
    const double reached = dot(pointer - origin, along);
    const Vec2 point = origin + along * reached;

    SnapTargets targets = targetsNear(document, point, rules);
    std::erase_if(targets.corners,
                  [&](Vec2 corner) { return std::abs(cross(corner - origin, along)) > weldDistance; });
    if (const Vec2* corner = nearestTarget(targets.corners, point, rules))
        return {*corner, Snap::Kind::Corner};

    std::vector<Vec2> crossings;
    for (const Segment& wall : targets.walls) {
        if (const auto crossing = crossingOf({origin, point + along * (snapPixels * rules.pixel)}, wall))
            crossings.push_back(*crossing);
    }
    if (const Vec2* crossing = nearestTarget(crossings, point, rules))
        return {*crossing, Snap::Kind::Wall};
    if (rules.grid <= 0)
        return {point};
    // Only right angles and diagonals meet grid points. Other angles get a round length.
    const bool meetsGrid = std::fmod(angle, 45) == 0;
    return {meetsGrid ? slidToGrid(point, origin, along, rules.grid)
                      : origin + along * roundedTo(reached, rules.grid),
            Snap::Kind::Grid};
}

} // namespace

Snap snapped(const Document& document, Vec2 point, const SnapRules& rules) {
    return rules.lockedFrom ? snappedOnRay(document, point, *rules.lockedFrom, rules)
                            : snappedFreely(document, point, rules);
}

} // namespace carom::editor
