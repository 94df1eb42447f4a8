#include "raycaster/relief.h"

#include <carom/query.h>

#include <map>

namespace carom::raycaster {
namespace {

constexpr double thinnestRoof = 8;

} // namespace

LevelRelief reliefOf(const Level& level) {
    bool isFlat = level.floors.empty();
    // By id. The rises of lifts that share a floor add up.
    std::map<std::uint64_t, double> wallRises, floorRises;
    for (const Mover& mover : level.movers) {
        const double rise = riseOf(mover, 1);
        isFlat = isFlat && rise == 0;
        if (rise <= 0)
            continue;
        for (const WallId id : mover.walls)
            wallRises[id] = rise;
        for (const std::uint64_t id : mover.floors)
            floorRises[id] += rise;
    }
    const auto riseIn = [](const std::map<std::uint64_t, double>& rises, std::uint64_t id) {
        const auto found = rises.find(id);
        return found == rises.end() ? 0 : found->second;
    };
    double tallestWall = 0;
    for (const Wall& wall : level.walls) {
        tallestWall = std::max(tallestWall, wall.height + riseIn(wallRises, wall.id));
        isFlat = isFlat && wall.sill <= 0;
    }
    double highest = tallestWall;
    for (const Floor& floor : level.floors) {
        const double height = floor.height + riseIn(floorRises, floor.id);
        highest =
            std::max({highest, height, floor.ceiling ? *floor.ceiling + thinnestRoof : height + tallestWall});
    }
    return {isFlat, highest};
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
