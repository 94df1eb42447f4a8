#pragma once

#include <carom/geometry.h>

#include <cstdint>
#include <unordered_map>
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
/// Refuses a point past the limit.
FixedPoint toFixed(Vec2 point);

/// Closed, and clockwise on screen around what is solid.
using Loop = std::vector<FixedPoint>;

/// A sum of edges, in which opposite edges cancel and edges in line join. Adding shapes that only touch
/// leaves their outline, and memory follows that outline rather than the number of shapes.
class Outline {
public:
    void addEdge(FixedPoint from, FixedPoint to);
    void addLoop(const Loop& loop, FixedPoint offset = {});
    void addRectangle(FixedPoint topLeft, FixedPoint bottomRight);
    /// Also merges shapes that overlap. It takes longer, and needs a sum of loops alone.
    void mergeOverlaps();

    std::vector<Loop> loops() const;
    /// In a fixed order. Those of a loop have their front to the open side.
    std::vector<Segment> segments() const;

private:
    /// A place where edges start or stop along one line.
    struct Corner {
        FixedPoint direction; ///< In lowest terms, and pointing right or else down.
        FixedPoint point;
        bool operator==(const Corner&) const = default;
    };
    struct CornerHash {
        std::size_t operator()(const Corner& corner) const;
    };
    struct Edge {
        FixedPoint from;
        FixedPoint to;
        std::int64_t copies = 0;
    };

    void addCorner(const Corner& corner, std::int64_t change);
    std::vector<Edge> edges() const;

    /// How much the count of edges along the direction rises at each corner. Never 0.
    std::unordered_map<Corner, std::int64_t, CornerHash> corners_;
};

} // namespace carom
