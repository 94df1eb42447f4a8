#pragma once

#include "collision/cell.h"
#include "collision/hash_index.h"

#include <array>

namespace carom {

/// A wall's place in the grid's array of walls.
using Slot = std::uint32_t;

/// Eight of a cell's walls in one cache line: for each, its slot and a rough copy of the piece that lies in
/// the cell. Most walls are ruled out from that copy, without being read.
struct alignas(64) Block {
    static constexpr unsigned lanes = 8;
    static constexpr double ticks = 255; ///< The pieces' unit of length: this many make a cell's edge.

    std::array<std::uint8_t, lanes> fromX, fromY, toX, toY;
    std::array<Slot, lanes> slots;
};

/// A cell's walls, in consecutive blocks.
struct CellList {
    std::uint32_t firstBlock = 0;
    std::uint32_t count = 0;
};

/// The lists of all occupied cells. Square tiles of cells are found by hashing, so memory follows the walls
/// and not their extent, and neighbouring cells are still neighbours in memory.
class CellTable {
public:
    static constexpr int tileBits = 3;
    static constexpr int tileEdge = 1 << tileBits;

    /// `piece` is in ticks from the cell's corner.
    void add(Cell cell, Slot slot, const Segment& piece);
    void remove(Cell cell, Slot slot);
    /// Puts the blocks in the order of their cells, with no room to spare.
    void pack();

    CellList listOf(Cell cell) const { return tiles_[index_.find(tileKey(cell))][placeInTile(cell)]; }
    const Block* blocksOf(CellList list) const { return &blocks_[list.firstBlock]; }
    Slot slotIn(CellList list, std::uint32_t i) const {
        return blocksOf(list)[i / Block::lanes].slots[i % Block::lanes];
    }
    std::size_t tileCount() const { return index_.size(); }
    std::size_t bytes() const;

    /// Calls `visit(cell, list)` for the occupied cells from `low` to `high`, both included, in the tiles
    /// whose first cell `wanted` accepts. It costs no more than the range, and no more than the table.
    template <typename Wanted, typename Visit>
    void forEachIn(Cell low, Cell high, Wanted wanted, Visit visit) const {
        const auto scan = [&](std::uint32_t tile) {
            const Cell first = origins_[tile];
            if (tile == 0 || !wanted(first))
                return;
            for (int y = std::max(low.y, first.y); y <= std::min(high.y, first.y + tileEdge - 1); ++y) {
                for (int x = std::max(low.x, first.x); x <= std::min(high.x, first.x + tileEdge - 1); ++x) {
                    if (const CellList list = tiles_[tile][placeInTile({x, y})]; list.count > 0)
                        visit(Cell{x, y}, list);
                }
            }
        };
        const std::int64_t columns = (high.x >> tileBits) - (low.x >> tileBits) + 1;
        const std::int64_t rows = (high.y >> tileBits) - (low.y >> tileBits) + 1;
        if (columns * rows > std::ssize(tiles_)) {
            for (std::uint32_t tile = 1; tile < tiles_.size(); ++tile)
                scan(tile);
            return;
        }
        for (int y = low.y & -tileEdge; y <= high.y; y += tileEdge) {
            for (int x = low.x & -tileEdge; x <= high.x; x += tileEdge)
                scan(index_.find(tileKey({x, y})));
        }
    }

private:
    using Tile = std::array<CellList, tileEdge * tileEdge>;

    static std::uint64_t tileKey(Cell cell) {
        return std::uint64_t{static_cast<std::uint32_t>(cell.y >> tileBits)} << 32U |
               static_cast<std::uint32_t>(cell.x >> tileBits);
    }
    static std::size_t placeInTile(Cell cell) {
        return (cell.y & (tileEdge - 1)) * tileEdge + (cell.x & (tileEdge - 1));
    }
    void resize(CellList& list, std::uint32_t count);
    void dropTile(std::uint32_t tile);

    HashIndex index_;
    /// Tile 0 stays empty and stands for every absent one, so a look-up needs no branch. So does block 0.
    std::vector<Tile> tiles_ = std::vector<Tile>(1);
    std::vector<Cell> origins_ = std::vector<Cell>(1);
    std::vector<Block> blocks_ = std::vector<Block>(1);
    /// A list owns 2^n blocks. Here are the first blocks of unused runs, by n.
    std::array<std::vector<std::uint32_t>, 32> freeRuns_;
};

} // namespace carom
