#pragma once

// Finding the cells that a moving circle sweeps.

#include "collision/geometry/sweep.h"
#include "collision/index/grid.h"

namespace carom {

/// For numbers within ±2^40. Truncation is much quicker than std::floor on plain x86-64.
inline std::int64_t quickFloor(double value) {
    constexpr std::int64_t bias = std::int64_t{1} << 40;
    return static_cast<std::int64_t>(value + bias) - bias;
}

/// Follows a sweep of any length and width through the grid. Lengths here are in cells.
class CellWalk {
public:
    CellWalk(const Grid& grid, const Sweep& sweep)
        : grid_(grid), start_(sweep.start * grid.cellsPerUnit()), move_(sweep.move * grid.cellsPerUnit()),
          reach_(sweep.radius * grid.cellsPerUnit() + cellMargin) {}

    /// Calls `visit(cell, head)` for at least the occupied cells that are swept by the time `horizon`.
    /// Nearer cells tend to come first, and a cell may come twice. Now and then it calls `pause`, which may
    /// lower the horizon.
    template <typename Visit, typename Pause>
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
        if (!walkSlabs(low, high, horizon, visit, pause))
            scanTiles(low, high, horizon, visit);
    }

private:
    /// The fixed-point sum of slopes stays within the margin for this many slabs.
    static constexpr std::int64_t mostCellsWalked = 1 << 20;

    /// Goes along the move's main axis, a row or column at a time. Gives up, and returns false, when the
    /// sweep is so wide or so long and empty that a scan of all tiles is cheaper.
    template <typename Visit, typename Pause>
    bool walkSlabs(Cell low, Cell high, const double& horizon, Visit& visit, Pause& pause) const {
        // Axes and ends are picked by index, as a branch on the direction is mispredicted half the time.
        const std::size_t main = std::abs(move_.y) > std::abs(move_.x) ? 1 : 0;
        const std::size_t side = 1 - main;
        const std::array start{start_.x, start_.y};
        const std::array move{move_.x, move_.y};
        const std::array ends{std::array{low.x, high.x}, std::array{low.y, high.y}};
        const std::size_t backwards = move[main] < 0 ? 1 : 0;
        const int step = 1 - 2 * static_cast<int>(backwards);
        const int firstSlab = ends[main][backwards];
        const double run = std::abs(move[main]);
        const double slope = move[side] / (run + std::numeric_limits<double>::min());
        const double toFirstMiddle = (firstSlab + 0.5 - start[main]) * step;
        const double centre = start[side] + toFirstMiddle * slope;
        const double half = (0.5 + reach_) * std::abs(slope) + reach_;
        if (!(std::abs(centre) + half < 1.5 * farthestCell))
            return false;

        const auto fixed = [](double cells) { return static_cast<std::int64_t>(cells * 0x1p32); };
        std::int64_t top = fixed(centre - half);
        std::int64_t bottom = fixed(centre + half);
        std::int64_t budget = std::min<std::int64_t>(256 + 4 * grid_.cells().tileCount(), mostCellsWalked);
        const std::int64_t slabs = std::int64_t{ends[main][1]} - ends[main][0] + 1;
        for (int i = 0; i < slabs; ++i, top += fixed(slope), bottom += fixed(slope)) {
            const int firstRow = std::max(ends[side][0], static_cast<int>(top >> 32));
            const int lastRow = std::min(ends[side][1], static_cast<int>(bottom >> 32));
            budget -= std::max<std::int64_t>(0, std::int64_t{lastRow} - firstRow) + 1;
            if (budget < 0)
                return false;
            for (std::array place{firstSlab + i * step, firstRow}; place[1] <= lastRow; ++place[1]) {
                const Cell cell{place[main], place[side]};
                visit(cell, grid_.cells().headOf(cell));
            }
            // Few sweeps end in the slab that they start in.
            if (i == 0)
                continue;
            pause();
            if (toFirstMiddle + i + 0.5 - reach_ > run * horizon)
                break;
        }
        return true;
    }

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
