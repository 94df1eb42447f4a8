#pragma once

#include <carom/geometry.h>

#include <cstdint>
#include <span>
#include <vector>

namespace carom {

/// A point in millionths of a unit, where sums and comparisons are exact.
struct FixedPoint {
    std::int64_t x = 0;
    std::int64_t y = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted comparison.
    auto operator<=>(const FixedPoint&) const = default;
    FixedPoint operator+(FixedPoint other) const { return {x + other.x, y + other.y}; }
};
/// A power of ten, so that the decimals that a designer typed come back unchanged.
inline constexpr double fixedPerUnit = 1e6;
/// Refuses a point past the limit.
FixedPoint toFixed(Vec2 point);
Vec2 fromFixed(FixedPoint point);

/// The endless line through two points that differ. It is the same for any two points on it, in any order.
struct FixedLine {
    FixedLine(FixedPoint a, FixedPoint b);
    FixedPoint direction;     ///< In lowest terms, and pointing right or else down.
    std::uint64_t offset = 0; ///< A cross product. It may wrap around, and still tells parallel lines apart.
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted comparison.
    auto operator<=>(const FixedLine&) const = default;
};

/// Closed, and clockwise on screen around what is solid.
using Loop = std::vector<FixedPoint>;

/// A sum of edges, in which opposite edges cancel and edges in line join. Adding shapes that only touch
/// leaves their outline. It is meant for some thousands of edges: ShapeMerger takes any number.
class Outline {
public:
    struct Edge {
        FixedPoint from;
        FixedPoint to;
        std::int64_t copies = 0;
    };

    void addEdge(FixedPoint from, FixedPoint to);
    void addLoop(std::span<const FixedPoint> loop);
    void add(const Outline& other);
    /// Also merges shapes that overlap. It takes longer, and needs a sum of loops alone.
    void mergeOverlaps();

    /// By line, and then along it. Those of a loop have their front to the open side.
    std::vector<Edge> edges();
    std::vector<Loop> loops();

private:
    /// A place where edges start or stop along one line.
    struct Corner {
        FixedLine line;
        FixedPoint point;
        std::int64_t change = 0; ///< How much the count of edges along the line's direction rises here.
    };

    std::vector<Corner> corners_;
};

/// Positive when clockwise on screen.
double doubleAreaOf(std::span<const Vec2> points);

} // namespace carom
