#include "collision/search.h"

#include "collision/filter.h"
#include "collision/walk.h"

#include <bit>

namespace carom {
namespace {

/// Calls `test(wall)` for the walls that the sweep may touch by the time `horizon`, which `test` may lower.
template <typename Filter, typename Test>
void searchWith(const Grid& grid, const Sweep& sweep, const double& horizon, Test test) {
    // A piece's end is up to 0.71 ticks off. The share of the radius covers the rounding of floats.
    constexpr double roundingTicks = 0.75;
    constexpr double roundingShare = 1.0001;
    const double ticksPerUnit = grid.cellsPerUnit() * Block::ticks;
    const double size = length(sweep.move);
    const Vec2 direction = size > tolerance::shortest ? sweep.move / size : Vec2{1, 0};
    const Vec2 start = sweep.start * ticksPerUnit;
    const double ticks = size * ticksPerUnit;
    LaneQuery query{static_cast<float>(direction.x), static_cast<float>(direction.y),
                    static_cast<float>(sweep.radius * ticksPerUnit * roundingShare + roundingTicks)};

    CellWalk(grid, sweep).run(horizon, [&](Cell cell, CellList list) {
        const Vec2 corner = cornerOf(cell, Block::ticks) - start;
        const double startU = -dot(direction, corner);
        query.cornerV = static_cast<float>(cross(direction, corner));
        query.startU = static_cast<float>(startU);
        const Block* block = grid.cells().blocksOf(list);
        for (unsigned left = list.count;; left -= Block::lanes, ++block) {
            query.endU = static_cast<float>(startU + ticks * horizon);
            unsigned passed = Filter::pass(*block, std::min(left, Block::lanes), query);
            for (; passed != 0; passed &= passed - 1)
                test(grid.solids()[block->slots[std::countr_zero(passed)]]);
            if (left <= Block::lanes)
                break;
        }
    });
}

template <typename Test>
void searchGrid(const Grid& grid, const Sweep& sweep, const double& horizon, Test test) {
#ifdef CAROM_AVX2
    if (Avx2Filter::isSupported())
        return searchWith<Avx2Filter>(grid, sweep, horizon, test);
#endif
    searchWith<ScalarFilter>(grid, sweep, horizon, test);
}

} // namespace

Impact earliestImpact(const Grid& grid, const Sweep& sweep, std::span<const Contact> cleared) {
    Impact best;
    searchGrid(grid, sweep, best.t, [&](const Solid& wall) {
        if (&wall == best.wall)
            return;
        const double t = timeOfImpact(wall, sweep);
        const bool earlier = t < best.t || (t == best.t && (!best.wall || wall.id < best.wall->id));
        if (earlier && std::ranges::find(cleared, &wall, &Contact::wall) == cleared.end())
            best = {&wall, t};
    });
    return best;
}

void forEachWallNear(const Grid& grid, const Sweep& sweep, const std::function<void(const Solid&)>& visit) {
    searchGrid(grid, sweep, 1.0, std::cref(visit));
}

} // namespace carom
