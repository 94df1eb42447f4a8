#pragma once

// Finding the cells that a moving circle sweeps.

#include "collision/geometry/sweep.h"
#include "collision/index/grid.h"

namespace carom {

/// Follows a sweep of any length and width through the grid. Lengths here are in cells.
class CellWalk {
public:
    CellWalk(const Grid& grid, const Sweep& sweep)
        : grid_(grid), start_(sweep.start * grid.cellsPerUnit()), move_(sweep.move * grid.cellsPerUnit()),
          reach_(sweep.radius * grid.cellsPerUnit() + cellMargin) {}

    /// Calls `visit(cell, head)` for at least the occupied cells that are swept by the time `horizon`.
    /// Nearer cells tend to come first, and a cell may come twice. Now and then it calls `pause`, which may
    /// lower the horizon. One that `resumes` may leave out what a walk with a horizon of 0 has visited.
    template <bool resumes = false, typename Visit, typename Pause>
    void run(const double& horizon, Visit visit, Pause pause) const {
        const Box swept = Box::spanning(start_, start_ + move_).grown(reach_);
        const Box& extent = grid_.extent();
        if (!swept.overlaps(extent) || !std::isfinite(move_.x + move_.y))
            return;
        const auto index = [](double cells) { return static_cast<std::int32_t>(quickFloor(cells)); };
        const Cell low{index(std::max(swept.min.x, extent.min.x)),
                       index(std::max(swept.min.y, extent.min.y))};
        const Cell high{index(std::min(swept.max.x, extent.max.x)),
                        index(std::min(swept.max.y, extent.max.y))};
        if (!walkSlabs<resumes>(low, high, horizon, visit, pause)) [[unlikely]]
            scanTiles(low, high, horizon, visit);
    }

private:
    /// The rounding of the slope, summed over this many slabs, stays within the margin.
    static constexpr std::int64_t mostCellsWalked = 1 << 20;

    /// Cuts the grid into slabs one cell thick, across the axis along which the sweep moves farther: columns
    /// for a sweep that runs mostly sideways. It takes the slabs in order, and in each the few cells, here
    /// called rows, that the sweep covers. Gives up, and returns false, when the sweep is so wide or so long
    /// and empty that a scan of all tiles is cheaper.
    template <bool resumes, typename Visit, typename Pause>
    bool walkSlabs(Cell low, Cell high, const double& horizon, Visit& visit, Pause& pause) const {
        // Index 0 is x and 1 is y. Indexing lets one loop serve all eight kinds of direction, with no branch
        // for the processor to guess wrong.
        const std::size_t main = std::abs(move_.y) > std::abs(move_.x) ? 1 : 0;
        const std::size_t side = 1 - main;
        const std::array start{start_.x, start_.y};
        const std::array move{move_.x, move_.y};
        const std::array ends{std::array{low.x, high.x}, std::array{low.y, high.y}};
        const std::size_t backwards = std::array{move_.x < 0, move_.y < 0}[main] ? 1 : 0;
        const int step = 1 - 2 * static_cast<int>(backwards);
        const int firstSlab = ends[main][backwards];
        const double run = std::max(std::abs(move_.x), std::abs(move_.y));
        const double slope = move[side] / (run + std::numeric_limits<double>::min());
        // In the first slab the sweep covers the rows within `half` of `centre`.
        const double toFirstMiddle = (firstSlab + 0.5 - start[main]) * step;
        const double centre = start[side] + toFirstMiddle * slope;
        const double half = (0.5 + reach_) * std::abs(slope) + reach_;
        if (!(std::abs(centre) + half < 1.5 * farthestCell))
            return false;

        // Counted in 2^-32 of a cell, so that stepping is an addition and rounding down a shift.
        const auto fixed = [](double cells) { return static_cast<std::int64_t>(cells * 0x1p32); };
        std::int64_t top = fixed(centre - half);
        std::int64_t bottom = fixed(centre + half);
        const std::int64_t rise = fixed(slope);
        // A scan of all tiles costs about as much as visiting this many cells.
        std::int64_t budget = std::min<std::int64_t>(256 + 4 * grid_.cells().tileCount(), mostCellsWalked);
        const std::int64_t slabs = std::int64_t{ends[main][1]} - ends[main][0] + 1;
        const std::int64_t rows = std::int64_t{ends[side][1]} - ends[side][0] + 1;
        const std::int64_t costOfSlab = 1 + std::min(rows, (bottom >> 32) - (top >> 32) + 1);
        const Cell nextRow{static_cast<int>(main), static_cast<int>(side)};
        for (int i = 0; i < slabs; ++i, top += rise, bottom += rise) {
            const int firstRow = std::max(ends[side][0], static_cast<int>(top >> 32));
            const int lastRow = std::min(ends[side][1], static_cast<int>(bottom >> 32));
            budget -= costOfSlab;
            if (budget < 0)
                return false;
            const int slab = firstSlab + i * step;
            Cell cell{slab * nextRow.y + firstRow * nextRow.x, slab * nextRow.x + firstRow * nextRow.y};
            if (!resumes || i > 1) {
                for (int row = firstRow; row <= lastRow; ++row, cell.x += nextRow.x, cell.y += nextRow.y)
                    visit(cell, grid_.cells().headOf(cell));
            }
            // Few sweeps end in the slab that they start in, so the first two are taken together.
            if (i == 0)
                continue;
            pause();
            // Stop if the circle gets to the next slab only after the horizon.
            if (toFirstMiddle + i + 0.5 - reach_ > run * horizon)
                break;
        }
        return true;
    }

    /// Visits all cells of the tiles near the sweep, in no order.
    template <typename Visit>
    void scanTiles(Cell low, Cell high, const double& horizon, Visit& visit) const {
        const auto isSwept = [&](Cell first) {
            const Vec2 middle = cornerOf(first, 1) + Vec2{0.5, 0.5} * CellTable::tileEdge;
            return distance(Segment{start_, start_ + move_ * horizon}, middle) <=
                   reach_ + CellTable::tileEdge;
        };
        grid_.cells().forEachIn({low, high}, isSwept, visit);
    }

    const Grid& grid_;
    Vec2 start_;
    Vec2 move_;
    double reach_;
};

} // namespace carom
