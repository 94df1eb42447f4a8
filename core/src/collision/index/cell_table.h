#pragma once

#include "base/hash_table.h"
#include "collision/index/block.h"
#include "collision/index/cell.h"

#include <cassert>

namespace carom {

/// The pieces of wall in each occupied cell.
///
/// Square tiles of cells are found by hashing, so memory follows the walls and not their extent. A tile is
/// little more than one bit a cell, so all tiles stay in the processor's cache, and reading a cell waits for
/// memory once: for its first block, which is called its head.
class CellTable {
public:
    static constexpr int tileBits = 3;
    static constexpr int tileEdge = 1 << tileBits;

    static CellRange tileFrom(Cell first) {
        return {first, {first.x + tileEdge - 1, first.y + tileEdge - 1}};
    }

    struct Listing {
        Cell cell;
        Piece piece;
    };

    CellTable() = default;
    explicit CellTable(std::span<const Listing> listings);

    void add(const Listing& listing);
    /// The cell must list the slot.
    void remove(Cell cell, Slot slot);

    /// All empty cells share one block with no pieces. `isEmpty` knows it by its address, without reading it.
    const Block& headOf(Cell cell) const { return heads_[tiles_.find(tileKey(cell)).headOf(cell)]; }
    bool isEmpty(const Block& head) const { return &head == &heads_[0]; }

    /// Harmless for a cell with no later block.
    void prefetchLaterBlock(const Block& head) const { prefetch(&later_[head.more]); }
    /// Calls `visit(block, count)` for the blocks of a cell after its head. The count is of the pieces in
    /// that block and those after it, so it may be more than 8.
    template <typename Visit>
    void forEachLaterBlock(const Block& head, Visit visit) const {
        for (std::uint32_t done = Block::lanes; done < head.count; done += Block::lanes)
            visit(later_[head.more + done / Block::lanes - 1], head.count - done);
    }
    /// Calls `visit(slot)` for each wall of a cell.
    template <typename Visit>
    void forEachSlot(const Block& head, Visit visit) const {
        const auto visitBlock = [&](const Block& block, unsigned count) {
            for (unsigned lane = 0; lane < std::min(count, Block::lanes); ++lane)
                visit(block.slot(lane));
        };
        visitBlock(head, head.count);
        forEachLaterBlock(head, visitBlock);
    }

    std::size_t tileCount() const { return tiles_.size(); }
    std::size_t bytes() const { return tiles_.entries().size_bytes() + heads_.bytes() + later_.bytes(); }

    /// Calls `visit(cell, head)` for the occupied cells of a range. It costs no more than the range, and no
    /// more than the table.
    template <typename Visit>
    void forEachIn(const CellRange& range, Visit visit) const {
        forEachIn(
            range, [](Cell) { return true; }, visit);
    }
    /// The same, but only in the tiles whose first cell `wanted` accepts.
    template <typename Wanted, typename Visit>
    void forEachIn(const CellRange& range, Wanted wanted, Visit visit) const {
        if (range.isEmpty())
            return;
        const auto scan = [&](Cell first, const Patch& tile) {
            if (!tile)
                return;
            const CellRange part = range.within(tileFrom(first));
            if (part.isEmpty() || !wanted(first))
                return;
            for (std::uint64_t left = tile.occupied & Patch::bitsOf(part); left != 0; left &= left - 1) {
                const int place = std::countr_zero(left);
                const Cell cell{first.x + place % tileEdge, first.y + place / tileEdge};
                visit(cell, heads_[tile.firstHead + tile.cellsBefore(cell)]);
            }
        };
        // Read the whole table or look up each tile of the range, whichever is fewer.
        const Cell low = range.low, high = range.high;
        const std::int64_t columns = (high.x >> tileBits) - (low.x >> tileBits) + 1;
        const std::int64_t rows = (high.y >> tileBits) - (low.y >> tileBits) + 1;
        if (columns * rows > std::ssize(tiles_.entries())) {
            for (const auto& entry : tiles_.entries())
                scan(firstCellOf(entry.key), entry.value);
            return;
        }
        // `& -tileEdge` rounds down to the first cell of a tile.
        for (int y = low.y & -tileEdge; y <= high.y; y += tileEdge) {
            for (int x = low.x & -tileEdge; x <= high.x; x += tileEdge)
                scan({x, y}, tiles_.find(tileKey({x, y})));
        }
    }

private:
    /// What is kept of a tile.
    struct Patch {
        std::uint64_t occupied = 0;  ///< One bit a cell, row by row.
        std::uint32_t firstHead = 0; ///< The occupied cells' heads follow in the same order.

        explicit operator bool() const { return occupied != 0; }
        static std::uint64_t bitOf(Cell cell) {
            return std::uint64_t{1} << ((cell.y & (tileEdge - 1)) * tileEdge + (cell.x & (tileEdge - 1)));
        }
        static std::uint64_t bitsOf(const CellRange& range) {
            assert(!range.isEmpty() && tileKey(range.low) == tileKey(range.high));
            // One bit less a lower one is the lower one and all between them.
            const std::uint64_t firstRow = 2 * bitOf({range.high.x, range.low.y}) - bitOf(range.low);
            std::uint64_t bits = 0;
            for (int row = 0; row <= range.high.y - range.low.y; ++row)
                bits |= firstRow << (row * tileEdge);
            return bits;
        }
        std::uint32_t cellCount() const { return std::popcount(occupied); }
        std::uint32_t cellsBefore(Cell cell) const { return std::popcount(occupied & (bitOf(cell) - 1)); }
        /// 0 for an empty cell: by multiplying, since a branch would be unpredictable.
        std::uint32_t headOf(Cell cell) const {
            return (firstHead + cellsBefore(cell)) *
                   static_cast<std::uint32_t>((occupied & bitOf(cell)) != 0);
        }
    };

    /// The row and the column of the cell's tile, as the halves of one number.
    static std::uint64_t tileKey(Cell cell) {
        return std::uint64_t{static_cast<std::uint32_t>(cell.y >> tileBits)} << 32U |
               static_cast<std::uint32_t>(cell.x >> tileBits);
    }
    static Cell firstCellOf(std::uint64_t key) {
        return {static_cast<std::int32_t>(key) * tileEdge, static_cast<std::int32_t>(key >> 32U) * tileEdge};
    }
    Slot slotIn(const Block& head, std::uint32_t i) const {
        assert(i < head.count);
        return (i < Block::lanes ? head : later_[head.more + i / Block::lanes - 1]).slot(i % Block::lanes);
    }
    Block& blockHolding(Block& head, std::uint32_t i);
    void setCount(Block& head, std::uint32_t count);
    void append(Block& head, const Piece& piece);
    void store(Cell cell, const Patch& tile);

    HashTable<Patch> tiles_;
    BlockPool heads_;
    BlockPool later_;
};

} // namespace carom
