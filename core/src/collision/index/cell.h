#pragma once

#include <carom/geometry.h>

#include <cassert>
#include <compare>

namespace carom {

/// No wall lies in a cell farther from the origin than this.
inline constexpr double farthestCell = 1 << 30;
/// In cells. A search goes this much farther than it must, which covers rounding even in the farthest cell.
inline constexpr double cellMargin = 1.0 / 1024;

/// Rounds down a number within ±2^40, but may round up one that is within 2^-12 of the next whole number.
/// A bias makes it positive, so that truncating it rounds down: on plain x86-64 std::floor is a slow call.
inline std::int64_t quickFloor(double value) {
    constexpr std::int64_t bias = std::int64_t{1} << 40;
    assert(std::abs(value) < bias);
    return static_cast<std::int64_t>(value + bias) - bias;
}

/// The column or row that holds a coordinate. Those far outside any level, and NaN, share the outermost.
inline std::int32_t cellIndex(double coordinate, double cellSize) {
    const double cells = std::min(farthestCell + 1, std::max(-farthestCell - 1, coordinate / cellSize));
    const auto whole = static_cast<std::int32_t>(cells);
    return whole - (cells < whole ? 1 : 0);
}

inline Cell cellHolding(Vec2 point, double cellSize) {
    return {cellIndex(point.x, cellSize), cellIndex(point.y, cellSize)};
}

inline Vec2 cornerOf(Cell cell, double cellSize) {
    return {cell.x * cellSize, cell.y * cellSize};
}

/// A rectangle of cells that includes both its corners.
struct CellRange {
    Cell low;
    Cell high;

    static CellRange covering(const Box& box, double cellSize) {
        return {cellHolding(box.min, cellSize), cellHolding(box.max, cellSize)};
    }
    /// The cells that are in both.
    CellRange within(const CellRange& other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }
    bool isEmpty() const { return low.x > high.x || low.y > high.y; }
    bool operator==(const CellRange&) const = default;
};

/// Calls `visit(cell, piece)` for exactly the cells that hold a point of `wall`, which must not run
/// leftwards. It goes column by column, and in each from the row where the wall enters to that where it
/// leaves.
template <typename Visit>
void forEachPiece(const Segment& wall, double cellSize, Visit visit) {
    assert(wall.from.x <= wall.to.x);
    const Vec2 along = wall.to - wall.from;
    const Box bounds = boundsOf(wall);
    const Cell last = cellHolding(wall.to, cellSize);
    const int down = along.y > 0 ? 1 : 0;
    Vec2 entered = wall.from;
    for (Cell cell = cellHolding(wall.from, cellSize);; ++cell.x) {
        // Products come before quotients, so that a snapped wall meets a cell's corner exactly.
        Vec2 exit = wall.to;
        std::int32_t nextRow = last.y;
        std::int32_t exitRow = last.y;
        if (cell.x != last.x) {
            exit.x = (cell.x + 1) * cellSize;
            exit.y = std::clamp(wall.from.y + along.y * (exit.x - wall.from.x) / along.x, bounds.min.y,
                                bounds.max.y);
            nextRow = cellIndex(exit.y, cellSize);
            // A wall that leaves by a cell's bottom right corner has no point in the cell below.
            exitRow = nextRow > cell.y && exit.y == nextRow * cellSize ? nextRow - 1 : nextRow;
        }
        for (; cell.y != exitRow; cell.y += exitRow > cell.y ? 1 : -1) {
            const double y = (cell.y + down) * cellSize;
            const double x = wall.from.x + along.x * (y - wall.from.y) / along.y;
            const Vec2 crossed{std::min(std::max(x, entered.x), exit.x), y};
            visit(cell, Segment{entered, crossed});
            entered = crossed;
        }
        visit(cell, Segment{entered, exit});
        if (cell.x == last.x)
            return;
        entered = exit;
        cell.y = nextRow;
    }
}

} // namespace carom
