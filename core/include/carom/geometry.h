#pragma once

// Boxes, segments and grid cells.

#include <carom/level.h>
#include <carom/vec2.h>

#include <algorithm>
#include <compare>
#include <limits>
#include <span>

namespace carom {

/// An axis-aligned rectangle that includes its edges. The default one is empty.
struct Box {
    static constexpr double infinity = std::numeric_limits<double>::infinity();
    Vec2 min{infinity, infinity};
    Vec2 max{-infinity, -infinity};

    static constexpr Box spanning(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    static constexpr Box around(Vec2 centre, double reach) { return Box{centre, centre}.grown(reach); }

    constexpr bool isEmpty() const { return min.x > max.x || min.y > max.y; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) * 0.5; }
    constexpr Box grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr bool contains(Vec2 p) const {
        return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
    }
    /// `inner` is not empty.
    constexpr bool holds(const Box& inner) const {
        return inner.min.x >= min.x && inner.max.x <= max.x && inner.min.y >= min.y && inner.max.y <= max.y;
    }
    constexpr bool overlaps(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    constexpr void include(const Box& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }
    constexpr void include(Vec2 point) { include(Box{point, point}); }
    bool operator==(const Box&) const = default;
};

struct Segment {
    Vec2 from;
    Vec2 to;
    bool operator==(const Segment&) const = default;
};

constexpr Segment segmentOf(const Wall& wall) {
    return {wall.from, wall.to};
}
constexpr Box boundsOf(const Segment& segment) {
    return Box::spanning(segment.from, segment.to);
}

/// The segment's point nearest to `point`. An end comes back exactly.
Vec2 closestPoint(const Segment& segment, Vec2 point);
double distance(const Segment& segment, Vec2 point);
/// Where two segments cross, each passing strictly from one side of the other to its other side.
std::optional<Vec2> crossingOf(const Segment& a, const Segment& b);
/// The part of a segment that lies in a box.
std::optional<Segment> clipped(const Segment& segment, const Box& box);

/// The side that leaves a polygon's point of this index.
inline Segment sideOf(std::span<const Vec2> polygon, std::size_t index) {
    return {polygon[index], polygon[(index + 1) % polygon.size()]};
}
/// By the even-odd rule, where the polygon crosses itself.
bool encloses(std::span<const Vec2> polygon, Vec2 point);
/// The nearest point of its outline. The polygon has some points.
Vec2 closestPoint(const Zone& zone, Vec2 point);

Box boundsOf(std::span<const Vec2> points);
Box boundsOf(std::span<const Wall> walls);
/// Around the walls, bodies, markers, zones and floors.
Box boundsOf(const Level& level);

/// What the game's screen shows with the player at `position`: a frame about it. Nothing without a `screen`.
inline std::optional<Box> cameraFrameOf(const Player& player, Vec2 position) {
    if (!player.screen)
        return std::nullopt;
    return Box{position - *player.screen / 2, position + *player.screen / 2};
}

/// The unit vector at an angle in degrees, anticlockwise on screen from the right. It is exact at right
/// angles, and the same bits from every compiler and library.
Vec2 directionOf(double degrees);

/// Where a mover has taken its walls: turned about the pivot, and then shifted.
struct Placement {
    Vec2 pivot;
    Vec2 shift;
    Vec2 heading{1, 0}; ///< What has become of one unit to the right.

    Vec2 turned(Vec2 direction) const { return direction * heading.x - leftOf(direction) * heading.y; }
    /// A point that was drawn at rest, where it is now.
    Vec2 operator()(Vec2 point) const {
        return (heading == Vec2{1, 0} ? point : pivot + turned(point - pivot)) + shift;
    }
    Segment operator()(const Segment& wall) const { return {(*this)(wall.from), (*this)(wall.to)}; }
    /// Takes points back to where they lie among the walls at rest.
    Placement inverse() const { return {pivot + shift, -shift, {heading.x, -heading.y}}; }
};

/// A straight part of a mover's way, from one stop to the next.
struct RouteLeg {
    double from = 0; ///< The mover's progress at its start.
    double to = 1;
    Segment shifts;

    /// How far a progress of 1 would take it.
    Vec2 course() const { return (shifts.to - shifts.from) / (to - from); }
};
/// The one on which the mover goes on from there, outward or back.
RouteLeg routeLegOf(const Mover& mover, double progress, bool outward);

/// `progress` is 0 at rest and 1 at the far position. A mover that turns for ever goes on past 1.
Placement placementOf(const Mover& mover, double progress);
/// Holds all the places that the mover can take this wall of its own to.
Box sweptBounds(const Mover& mover, const Segment& wall);

/// Of the collision grid. Covers [x, x + 1) × [y, y + 1), times the cell size.
struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const Cell&) const = default;
};

} // namespace carom
