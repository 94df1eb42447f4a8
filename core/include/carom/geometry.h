#pragma once

// Boxes, segments and grid cells.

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

Box boundsOf(std::span<const Wall> walls);
/// Around the walls, bodies and markers.
Box boundsOf(const Level& level);

/// Of the collision grid. Covers [x, x + 1) × [y, y + 1), times the cell size.
struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const Cell&) const = default;
};

} // namespace carom
