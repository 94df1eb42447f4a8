#pragma once

#include "collision/search/sieve.h"
#include "collision/search/wall_test.h"

namespace carom {

inline ShortPath shortPathOf(const Grid& grid, const Sweep& sweep) {
    const double ticksPerUnit = grid.cellsPerUnit() * ticksPerCell;
    // The sweep's ends are rounded to ticks as the pieces' are, so there are two roundings to allow for.
    return {sweep.start * ticksPerUnit, sweep.move * ticksPerUnit,
            sweep.radius * ticksPerUnit + 2 * endRounding};
}

/// Searches for a sweep that is less than a cell wide and tall, as nearly all are. It then lies in two cells
/// by two at most, and no order among them would repay its cost. Returns false for any other sweep.
template <typename Sieve>
bool searchShort(const Grid& grid, WallTest& test) {
    const ShortPath path = shortPathOf(grid, test.sweep);
    if (!path.isValid())
        return false;

    const typename Sieve::Short sieve(path);
    const Cell first = sieve.firstCell();
    const auto searchCell = [&](int column, int row) {
        const auto searchBlock = [&](const Block& block, unsigned count) {
            for (unsigned lanes = sieve.pass(block, count, column, row); lanes != 0; lanes &= lanes - 1)
                test(grid.solids()[block.slot(std::countr_zero(lanes))]);
        };
        const Block& head = grid.cells().headOf({first.x + column, first.y + row});
        searchBlock(head, head.count);
        grid.cells().forEachLaterBlock(head, searchBlock);
    };
    // The first cell, the last, and then the other two of four. Loops over rows and columns would have more
    // branches for the processor to guess wrong.
    searchCell(0, 0);
    const int lastColumn = sieve.lastCell().x - first.x, lastRow = sieve.lastCell().y - first.y;
    if (lastColumn + lastRow > 0) {
        searchCell(lastColumn, lastRow);
        if (lastColumn + lastRow == 2) {
            searchCell(1, 0);
            searchCell(0, 1);
        }
    }
    return true;
}

} // namespace carom
