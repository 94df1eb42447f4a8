#pragma once

#include "collision/index/grid.h"
#include "collision/search/sieve.h"
#include "collision/search/wall_test.h"

namespace carom {

/// Searches for a ray, from each cell to the next. So few pieces of a cell lie across a line that testing
/// them all costs less than ranking them. It gives up, and returns false, where the ray grazes a cell that it
/// does not enter, and after so many cells that another search may be cheaper. Lengths here are in cells.
template <typename Sieve>
bool searchRay(const Grid& grid, WallTest& test) {
    constexpr int mostCells = 128;
    const Vec2 start = test.sweep.start * grid.cellsPerUnit();
    const Vec2 move = test.sweep.move * grid.cellsPerUnit();
    const Vec2 speed{std::abs(move.x), std::abs(move.y)};
    if (!(std::abs(start.x) + std::abs(start.y) < farthestCell / 2 && speed.x + speed.y > cellMargin &&
          speed.x + speed.y < farthestCell))
        return false;
    Cell cell{static_cast<std::int32_t>(quickFloor(start.x)), static_cast<std::int32_t>(quickFloor(start.y))};
    const Block* head = &grid.cells().headOf(cell);
    prefetch(head);
    const auto isInside = [](double share) { return std::abs(share - 0.5) < 0.5 - cellMargin; };
    if (!isInside(start.x - cell.x) || !isInside(start.y - cell.y))
        return false;

    // Its larger part is 1, which spares a square root.
    const Vec2 direction = move / std::max(speed.x, speed.y);
    const typename Sieve::Ray sieve(direction);
    const Vec2 axis = direction * (ticksPerCell * RayRule::stepsPerTick);
    const Cell step{move.x < 0 ? -1 : 1, move.y < 0 ? -1 : 1};
    // How far the start is from the borders ahead.
    Vec2 ahead{0.5 + (cell.x + 0.5 - start.x) * step.x, 0.5 + (cell.y + 0.5 - start.y) * step.y};
    for (int visited = 0; visited < mostCells; ++visited) {
        // The next cell is fetched while this one is tested.
        const double lead = ahead.y * speed.x - ahead.x * speed.y;
        const int across = lead > 0 ? 1 : 0;
        const Cell next{cell.x + across * step.x, cell.y + (1 - across) * step.y};
        const Block* nextHead = &grid.cells().headOf(next);
        prefetch(nextHead);

        // The pieces' ends were rounded down, by half a tick on average.
        const Vec2 corner = cornerOf(cell, 1) - start + Vec2{0.5, 0.5} / ticksPerCell;
        const RayRule rule(dot(axis, corner), cross(axis, corner));
        const auto testBlock = [&](const Block& block, unsigned count) {
            for (unsigned lanes = sieve.pass(block, count, rule); lanes != 0; lanes &= lanes - 1)
                test(grid.solids()[block.slot(std::countr_zero(lanes))]);
        };
        testBlock(*head, head->count);
        grid.cells().forEachLaterBlock(*head, testBlock);

        const Vec2 left = ahead - speed * test.best.t;
        if (std::min(left.x, left.y) > cellMargin)
            return true;
        // Where it leaves, it must be clear of the cell's corners.
        const double outward = std::array{speed.y, speed.x}[across];
        if (!(std::abs(std::abs(lead) - 0.5 * outward) < (0.5 - cellMargin) * outward))
            return false;
        ahead = ahead + Vec2{static_cast<double>(across), static_cast<double>(1 - across)};
        cell = next;
        head = nextHead;
    }
    return false;
}

} // namespace carom
