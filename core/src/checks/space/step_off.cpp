#include "checks/space/step_off.h"

#include "checks/space/area_locator.h"

namespace carom {
namespace {

/// Square to and along the nearest walls, which finds doorways and corridors of exact width, and then all
/// round. A wall's front comes before its back.
std::vector<Vec2> directionsToTry(const SegmentTree& walls, Vec2 start, double radius) {
    constexpr std::size_t mostWalls = 16;
    constexpr int compassPoints = 32;
    std::vector<std::pair<double, SegmentTree::Index>> nearest;
    walls.forEachNear({start, start}, 2 * radius, [&](SegmentTree::Index wall) {
        nearest.emplace_back(distance(walls[wall], start), wall);
    });
    std::ranges::sort(nearest);
    nearest.resize(std::min(nearest.size(), mostWalls));

    std::vector<Vec2> directions;
    for (const auto& [away, index] : nearest) {
        const Vec2 along = normalized(walls[index].to - walls[index].from);
        const Vec2 outwards = normalized(start - closestPoint(walls[index], start));
        directions.insert(directions.end(), {leftOf(along), -leftOf(along), along, -along, outwards,
                                             leftOf(outwards), -leftOf(outwards)});
    }
    for (int point = 0; point < compassPoints; ++point)
        directions.push_back(directionOf(-360.0 * point / compassPoints));
    std::erase(directions, Vec2{});
    return directions;
}

/// Where a circle that overlaps `wall` at `from` has just left it, going in the unit `direction`.
Vec2 placePast(const Segment& wall, Vec2 from, Vec2 direction, double radius) {
    double inside = 0;
    double clear = distance(wall.from, wall.to) + 3 * radius;
    for (int halving = 0; halving < 64; ++halving) {
        const double middle = (inside + clear) / 2;
        (distance(wall, from + direction * middle) < radius ? inside : clear) = middle;
    }
    return from + direction * clear;
}

/// A wall that a circle overlaps and that `counts`.
template <typename Counts>
std::optional<SegmentTree::Index> wallUnderCircle(const SegmentTree& walls, Vec2 centre, double radius,
                                                  Counts counts) {
    std::optional<SegmentTree::Index> found;
    walls.anyNear({centre, centre}, radius, [&](SegmentTree::Index wall) {
        if (counts(wall) && distance(walls[wall], centre) < clearanceOf(radius))
            found = wall;
        return found.has_value();
    });
    return found;
}

/// The first place in `direction` that is clear of every wall, unless the player is stopped before it.
std::optional<Vec2> firstClearPlace(const SegmentTree& walls, const World& world, Vec2 start, Vec2 direction,
                                    double radius, Pace& pace) {
    constexpr int mostWallsPassed = 256;
    Vec2 place = start;
    for (int passed = 0; passed < mostWallsPassed; ++passed) {
        pace.tick();
        const auto wall = wallUnderCircle(walls, place, radius, [](SegmentTree::Index) { return true; });
        if (!wall)
            return world.castCircle(start, place - start, radius) ? std::nullopt : std::optional(place);
        place = placePast(walls[*wall], place, direction, radius);
    }
    return std::nullopt;
}

} // namespace

bool overlapsOneWayWall(const FloorPlan& plan, Vec2 centre, double radius) {
    const auto isOneWay = [&](FloorPlan::Index wall) { return plan.wall(wall).oneWay; };
    return wallUnderCircle(plan.segments(), centre, bodyRadius(radius), isOneWay).has_value();
}

std::vector<Vec2> placesToStepOff(const FloorPlan& plan, const World& world, Vec2 start, double radius,
                                  Pace& pace) {
    const double body = bodyRadius(radius);
    std::vector<Vec2> places;
    for (const Vec2 direction : directionsToTry(plan.segments(), start, body)) {
        if (const auto place = firstClearPlace(plan.segments(), world, start, direction, body, pace))
            places.push_back(*place);
    }
    // Coarsely, so that rounding does not choose between the two sides of a wall that the start is on.
    std::ranges::stable_sort(places, {},
                             [&](Vec2 place) { return std::round(distance(start, place) / body * 64); });
    return places;
}

std::vector<Vec2> oneOnEachSide(const SegmentTree& walls, std::span<const Vec2> places) {
    constexpr std::size_t mostSides = 4;
    std::vector<Vec2> kept;
    for (const Vec2 place : places) {
        const auto isPartedFrom = [&](Vec2 other) {
            const Segment between{place, other};
            return walls.anyNear(between, touchMargin,
                                 [&](SegmentTree::Index wall) { return crossesPath(walls[wall], between); });
        };
        if (kept.size() < mostSides && std::ranges::all_of(kept, isPartedFrom))
            kept.push_back(place);
    }
    return kept;
}

} // namespace carom
