#pragma once

// Searches for up to `sweepsInGroup` sweeps. Each stage is done for all of them before the next, and starts
// to fetch what that will read.

#include "collision/search/long_search.h"
#include "collision/search/short_search.h"

#include <numeric>

namespace carom {

/// Not an optional, which would be set to zero first.
template <typename T>
union Unmade {
    Unmade() {}
    T made;
};

/// Each list is added to whether or not the entry is wanted, and then counts it or not. A branch would often
/// be guessed wrong.
template <typename Sieve>
void shortlistGroup(const Grid& grid, std::span<const Sweep> sweeps, Shortlists& lists) {
    struct Visit {
        const Block* block;
        std::uint8_t sweep, column, row;
        unsigned lanes;
    };
    std::array<Unmade<typename Sieve::Short>, sweepsInGroup> sieves;
    std::array<Visit, 4 * sweepsInGroup + 1> cells;
    std::size_t cellCount = 0;
    lists.missing = 0;
    for (std::size_t i = 0; i < sweeps.size(); ++i) {
        const ShortPath path = shortPathOf(grid, sweeps[i]);
        if (!path.isValid()) {
            lists.missing |= 1U << i;
            continue;
        }
        const auto& sieve = *std::construct_at(&sieves[i].made, path);
        const int columns = sieve.lastCell().x - sieve.firstCell().x,
                  rows = sieve.lastCell().y - sieve.firstCell().y;
        const auto add = [&](std::uint8_t column, std::uint8_t row, int isWanted) {
            cells[cellCount] = {nullptr, static_cast<std::uint8_t>(i), column, row};
            cellCount += isWanted;
        };
        add(0, 0, 1);
        add(1, 0, columns);
        add(0, 1, rows);
        add(1, 1, columns * rows);
    }
    for (Visit& cell : std::span(cells.data(), cellCount)) {
        const Cell first = sieves[cell.sweep].made.firstCell();
        cell.block = &grid.cells().headOf({first.x + cell.column, first.y + cell.row});
        prefetch(cell.block);
    }

    std::array<Visit, 8 * sweepsInGroup + 1> blocks;
    std::size_t blockCount = 0;
    for (const Visit& cell : std::span(cells.data(), cellCount)) {
        const auto sift = [&](const Block& block, unsigned count) {
            const unsigned lanes = sieves[cell.sweep].made.pass(block, count, cell.column, cell.row);
            blocks[blockCount] = {.block = &block, .sweep = cell.sweep, .lanes = lanes};
            blockCount += lanes != 0;
        };
        sift(*cell.block, cell.block->count);
        if (cell.block->count > Shortlists::mostInCell)
            lists.missing |= 1U << cell.sweep;
        else
            grid.cells().forEachLaterBlock(*cell.block, sift);
    }

    lists.starts.fill(0);
    std::size_t wallCount = 0;
    for (const Visit& block : std::span(blocks.data(), blockCount)) {
        lists.starts[block.sweep + 1] += std::popcount(block.lanes);
        for (unsigned lanes = block.lanes; lanes != 0; lanes &= lanes - 1)
            prefetch(lists.walls[wallCount++] = &grid.solids()[block.block->slot(std::countr_zero(lanes))]);
    }
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
}

template <typename Sieve>
void searchGroup(const Obstacles& walls, std::span<const Sweep> sweeps, std::span<Impact> impacts) {
    struct Search {
        Search(const Obstacles& walls, const Sweep& sweep)
            : test{sweep, walls.filter}, stages(walls.grid, test) {}
        WallTest test;
        LongSearch<Sieve> stages;
    };
    Shortlists lists;
    shortlistGroup<Sieve>(walls.grid, sweeps, lists);
    std::array<Unmade<Search>, sweepsInGroup> searches;
    const auto forEachLong = [&](auto visit) {
        for (std::uint32_t bits = lists.missing; bits != 0; bits &= bits - 1)
            visit(std::countr_zero(bits));
    };
    forEachLong(
        [&](int i) { std::construct_at(&searches[i].made, walls, sweeps[i])->stages.takeFirstCells(); });
    forEachLong([&](int i) { searches[i].made.stages.rankHeads(); });
    forEachLong([&](int i) { searches[i].made.stages.rankTheRest(); });
    for (std::size_t i = 0; i < sweeps.size(); ++i) {
        WallTest test{sweeps[i], walls.filter};
        for (const Solid* wall : lists.of(i).value_or(Shortlist()))
            test(*wall);
        impacts[i] = test.best;
    }
    forEachLong([&](int i) {
        searches[i].made.stages.finish();
        impacts[i] = searches[i].made.test.best;
    });
}

} // namespace carom
