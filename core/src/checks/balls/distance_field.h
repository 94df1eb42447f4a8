#pragma once

#include "checks/proof/budget.h"

#include <carom/geometry.h>

namespace carom::balls {

/// How far it is from anywhere to the nearest goal, round the walls, on a grid. It only guides a search, so
/// no verdict rests on it.
class DistanceField {
public:
    /// Cells are `radius` wide, or wider in a large area.
    DistanceField(const Box& area, double radius);

    // First these say what is where.
    void block(const Segment& wall, bool oneWay, proof::Budget& budget);
    /// A way through the polygon counts as far longer.
    void shun(std::span<const Vec2> polygon, proof::Budget& budget);
    /// The polygon leads straight to `destination`.
    void link(std::span<const Vec2> polygon, Vec2 destination, proof::Budget& budget);
    /// It may be a single point.
    void addGoal(std::span<const Vec2> polygon, proof::Budget& budget);
    /// Then this works out the distances.
    void spread(proof::Budget& budget);

    /// Infinite where no way leads to a goal.
    double at(Vec2 point) const {
        const std::size_t cell = cellAt(point);
        return distances_[cell] + (area_.contains(point) ? 0 : distance(point, centreOf(cell)));
    }
    /// The middles of the cells on the way from there, up to a goal or a link.
    std::vector<Vec2> wayFrom(Vec2 point) const;

private:
    /// Bits of a cell: the sides by which it cannot be left, and whether it is shunned.
    static constexpr std::uint8_t right = 1;
    static constexpr std::uint8_t left = 2;
    static constexpr std::uint8_t down = 4;
    static constexpr std::uint8_t up = 8;
    static constexpr std::uint8_t shunned = 16;

    /// Of the last cell whose middle is not past `offset` from the corner.
    int indexBefore(double offset, int count) const {
        return static_cast<int>(std::clamp(std::floor(offset / size_), 0.0, count - 1.0));
    }
    std::size_t cellOf(int column, int row) const {
        return static_cast<std::size_t>(row) * columns_ + column;
    }
    std::size_t cellAt(Vec2 point) const {
        const Vec2 offset = point - area_.min + Vec2{size_, size_} / 2;
        return cellOf(indexBefore(offset.x, columns_), indexBefore(offset.y, rows_));
    }
    Vec2 centreOf(std::size_t cell) const;
    /// Those whose middle is in it or, if it is too small for that, the one that it is in.
    std::vector<std::size_t> cellsIn(std::span<const Vec2> polygon, proof::Budget& budget) const;
    bool leads(int column, int row, int across, int along) const;

    Box area_; ///< Its corner is the middle of the first cell.
    double size_;
    int columns_;
    int rows_;
    std::vector<std::uint8_t> cells_;
    std::vector<std::pair<std::size_t, std::size_t>> links_; ///< To a cell, from one.
    std::vector<float> distances_;
    std::vector<std::uint32_t> next_; ///< By cell: its neighbour on the way, or itself.
};

} // namespace carom::balls
