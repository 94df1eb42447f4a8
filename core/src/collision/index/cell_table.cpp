#include "collision/index/cell_table.h"

namespace carom {

CellTable::CellTable(std::span<const Listing> listings) {
    // First find the occupied cells, so that each tile gets its run of heads once and none has to move.
    HashTable<std::uint64_t> occupied;
    for (const Listing& listing : listings) {
        const std::uint64_t known = occupied.find(tileKey(listing.cell));
        if ((known & Patch::bitOf(listing.cell)) == 0)
            occupied.set(tileKey(listing.cell), known | Patch::bitOf(listing.cell));
    }
    std::size_t room = 0;
    for (const auto& entry : occupied.entries())
        room += entry.value == 0 ? 0 : std::bit_ceil(Patch{entry.value}.cellCount());
    heads_.reserve(room);
    for (const auto& entry : occupied.entries()) {
        if (const Patch tile{entry.value})
            store(firstCellOf(entry.key), {tile.occupied, heads_.resize(0, 0, tile.cellCount())});
    }

    // A listing's head is looked up and prefetched 32 turns before its piece is put in. The listings come in
    // no order, so each would otherwise wait for memory.
    std::array<Block*, 32> ahead{};
    for (std::size_t i = 0; i < listings.size() + ahead.size(); ++i) {
        Block*& head = ahead[i % ahead.size()];
        if (i >= ahead.size())
            append(*head, listings[i - ahead.size()].piece);
        if (i < listings.size()) {
            head = &heads_[tiles_.find(tileKey(listings[i].cell)).headOf(listings[i].cell)];
            prefetch(head);
        }
    }
    later_.trim();
}

void CellTable::add(const Listing& listing) {
    const Cell cell = listing.cell;
    Patch tile = tiles_.find(tileKey(cell));
    if (tile.headOf(cell) == 0) {
        // The tile's heads stay in the order of its cells, so those after the new one move up.
        const std::uint32_t count = tile.cellCount();
        tile = {tile.occupied | Patch::bitOf(cell), heads_.resize(tile.firstHead, count, count + 1)};
        Block* const heads = &heads_[tile.firstHead];
        std::copy_backward(heads + tile.cellsBefore(cell), heads + count, heads + count + 1);
        heads[tile.cellsBefore(cell)] = {};
        store(cell, tile);
    }
    append(heads_[tile.headOf(cell)], listing.piece);
}

void CellTable::remove(Cell cell, Slot slot) {
    const Patch tile = tiles_.find(tileKey(cell));
    assert(tile.headOf(cell) != 0);
    Block& head = heads_[tile.headOf(cell)];
    std::uint32_t place = 0;
    while (slotIn(head, place) != slot)
        ++place;
    // The last piece fills the hole. A cell that is left empty gives up its head.
    const std::uint32_t last = head.count - 1;
    blockHolding(head, place).put(place % Block::lanes, blockHolding(head, last).piece(last % Block::lanes));
    setCount(head, last);
    if (last > 0)
        return;
    const std::uint32_t count = tile.cellCount();
    std::copy(&head + 1, &heads_[tile.firstHead] + count, &head);
    store(cell, {tile.occupied & ~Patch::bitOf(cell), heads_.resize(tile.firstHead, count, count - 1)});
}

Block& CellTable::blockHolding(Block& head, std::uint32_t i) {
    return i < Block::lanes ? head : later_[head.more + i / Block::lanes - 1];
}

void CellTable::setCount(Block& head, std::uint32_t count) {
    const auto laterBlocks = [](std::uint32_t pieces) { return (std::max(pieces, 1U) - 1) / Block::lanes; };
    if (laterBlocks(count) != laterBlocks(head.count))
        head.more = later_.resize(head.more, laterBlocks(head.count), laterBlocks(count));
    head.count = count;
}

void CellTable::append(Block& head, const Piece& piece) {
    const std::uint32_t place = head.count;
    setCount(head, place + 1);
    blockHolding(head, place).put(place % Block::lanes, piece);
}

void CellTable::store(Cell cell, const Patch& tile) {
    if (!tile)
        return tiles_.erase(tileKey(cell));
    tiles_.set(tileKey(cell), tile);
    // Keep the table at most a third full, so that nearly every look-up ends at its first entry.
    tiles_.reserve(2 * tiles_.size());
}

} // namespace carom
