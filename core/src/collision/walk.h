#pragma once

// Finding the cells that a moving circle sweeps. Lengths here are in cells.

#include "collision/grid.h"
#include "collision/sweep.h"

namespace carom {

class CellWalk {
public:
    CellWalk(const Grid& grid, const Sweep& sweep)
        : cells_(grid.cells()), start_(sweep.start * grid.cellsPerUnit()),
          move_(sweep.move * grid.cellsPerUnit()), reach_(sweep.radius * grid.cellsPerUnit() + margin) {
        const Box swept = Box::spanning(start_, start_ + move_).grown(reach_);
        const Box& extent = grid.extent();
        // Written so that NaN visits nothing.
        if (!swept.overlaps(extent))
            return;
        low_ = {floorOf(std::max(swept.min.x, extent.min.x)), floorOf(std::max(swept.min.y, extent.min.y))};
        high_ = {floorOf(std::min(swept.max.x, extent.max.x)), floorOf(std::min(swept.max.y, extent.max.y))};
    }

    /// Calls `visit(cell, list)` for at least the occupied cells that are swept by the time `horizon`, which
    /// `visit` may lower. Nearer cells tend to come first, and a cell may come twice.
    template <typename Visit>
    void run(const double& horizon, Visit visit) const {
        if (std::int64_t{high_.x} - low_.x < 2 && std::int64_t{high_.y} - low_.y < 2) {
            for (Cell cell = low_; cell.y <= high_.y; ++cell.y) {
                for (cell.x = low_.x; cell.x <= high_.x; ++cell.x)
                    visit(cell, cells_.listOf(cell));
            }
        } else if (!walkSlabs(horizon, visit)) {
            scanTiles(horizon, visit);
        }
    }

private:
    /// Covers rounding, even in the farthest cell.
    static constexpr double margin = 1.0 / 1024;

    /// Truncation is a floor for positive numbers, and much quicker than std::floor on plain x86-64.
    static std::int32_t floorOf(double cells) {
        constexpr std::int64_t bias = std::int64_t{1} << 31;
        return static_cast<std::int32_t>(static_cast<std::int64_t>(cells + bias) - bias);
    }

    /// Goes along the move's main axis, a row or column at a time. Gives up, and returns false, when the
    /// sweep is so wide or so long and empty that a scan of all tiles is cheaper.
    template <typename Visit>
    bool walkSlabs(const double& horizon, Visit& visit) const {
        const bool upright = std::abs(move_.y) > std::abs(move_.x);
        const auto turned = [upright](auto p) { return upright ? decltype(p){p.y, p.x} : p; };
        const Vec2 start = turned(start_);
        const Vec2 move = turned(move_);
        const Cell low = turned(low_);
        const Cell high = turned(high_);
        const int step = move.x < 0 ? -1 : 1;
        const double run = std::abs(move.x);
        const double slope = run > 0 ? move.y / run : 0;
        std::int64_t budget = 256 + 4 * static_cast<std::int64_t>(cells_.tileCount());
        const int end = (step > 0 ? high.x : low.x) + step;
        for (int slab = step > 0 ? low.x : high.x; slab != end; slab += step) {
            const double middle = (slab + 0.5 - start.x) * step;
            const double enter = std::max(0.0, middle - 0.5 - reach_);
            const double leave = std::min(run * horizon, middle + 0.5 + reach_);
            if (enter > run * horizon)
                break;
            const double first = start.y + std::min(enter * slope, leave * slope) - reach_;
            const double last = start.y + std::max(enter * slope, leave * slope) + reach_;
            const int top = floorOf(std::min<double>(high.y, std::max<double>(low.y, first)));
            const int bottom = floorOf(std::max<double>(low.y, std::min<double>(high.y, last)));
            budget -= std::int64_t{bottom} - top + 1;
            if (budget < 0)
                return false;
            for (int row = top; row <= bottom; ++row) {
                const Cell cell = turned(Cell{slab, row});
                visit(cell, cells_.listOf(cell));
            }
        }
        return true;
    }

    template <typename Visit>
    void scanTiles(const double& horizon, Visit& visit) const {
        const auto isSwept = [&](Cell first) {
            const Vec2 middle = cornerOf(first, 1) + Vec2{0.5, 0.5} * CellTable::tileEdge;
            return distance(Segment{start_, start_ + move_ * horizon}, middle) <=
                   reach_ + CellTable::tileEdge;
        };
        cells_.forEachIn(low_, high_, isSwept, visit);
    }

    const CellTable& cells_;
    Vec2 start_;
    Vec2 move_;
    double reach_;
    Cell low_{0, 0};
    Cell high_{-1, -1};
};

} // namespace carom
