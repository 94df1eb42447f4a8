#include "raycaster/relief.h"

#include <carom/query.h>

namespace carom::raycaster {
namespace {

constexpr double thinnestRoof = 8;

} // namespace

Relief reliefOf(const Level& level) {
    bool isFlat = level.floors.empty();
    double tallestWall = 0;
    for (const Wall& wall : level.walls) {
        tallestWall = std::max(tallestWall, wall.height);
        isFlat = isFlat && wall.sill <= 0;
    }
    double highest = tallestWall;
    for (const Floor& floor : level.floors)
        highest = std::max({highest, floor.height + tallestWall, floor.ceiling.value_or(0) + thinnestRoof});
    double doorRise = 0;
    for (const Mover& mover : level.movers) {
        const double rise = riseOf(mover, 1);
        isFlat = isFlat && rise == 0;
        // The rises of lifts that share a floor add up.
        if (mover.floors.empty())
            doorRise = std::max(doorRise, rise);
        else
            highest += std::max(rise, 0.0);
    }
    return {isFlat, highest + doorRise};
}

WallHeights wallHeightsOf(const Wall& wall, const FloorBeside& one, const FloorBeside& other,
                          bool fillsOpening) {
    const auto headOver = [&](Heights heights) {
        return heights.ceiling < Box::infinity ? heights.ceiling : heights.floor + wall.height;
    };
    if (fillsOpening) {
        const Heights opening{std::max(one.heights.floor, other.heights.floor),
                              std::min(one.heights.ceiling, other.heights.ceiling)};
        return {opening.floor, opening.floor, headOver(opening)};
    }
    // The outer wall of a room belongs to the room, and not to the ground outside.
    const Heights first = (one.floor == noFloor ? other : one).heights;
    const Heights second = (other.floor == noFloor ? one : other).heights;
    return {std::min(one.heights.floor, other.heights.floor), std::max(first.floor, second.floor),
            std::max(headOver(first), headOver(second))};
}

std::array<FloorBeside, 2> floorsBeside(const Segment& line, const FloorFinder& floorAt) {
    const Vec2 middle = (line.from + line.to) / 2;
    const Vec2 front = leftOf(normalized(line.to - line.from)) * onBorder;
    return {floorAt(middle + front), floorAt(middle - front)};
}

double eavesOf(const Segment& border, double ceiling, const World& world,
               const std::function<const Wall&(WallId)>& wallOf, const FloorFinder& floorAt) {
    std::vector<WallId> walls;
    for (const Vec2 end : {border.from, border.to})
        Query(world).overlapCircle(end, onBorder, walls);
    double top = walls.empty() ? ceiling + thinnestRoof : ceiling;
    for (const WallId id : walls) {
        const Wall& wall = wallOf(id);
        const auto [front, back] = floorsBeside(segmentOf(wall), floorAt);
        top = std::max(top, wallHeightsOf(wall, front, back, false).head);
    }
    return top;
}

} // namespace carom::raycaster
