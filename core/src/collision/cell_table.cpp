#include "collision/cell_table.h"

#include <bit>

namespace carom {
namespace {

std::uint32_t blocksFilledBy(std::uint32_t count) {
    return (count + Block::lanes - 1) / Block::lanes;
}

std::uint32_t blocksOwnedBy(std::uint32_t count) {
    return count == 0 ? 0 : std::bit_ceil(blocksFilledBy(count));
}

std::uint8_t nearestTick(double ticks) {
    return static_cast<std::uint8_t>(std::clamp(ticks + 0.5, 0.0, Block::ticks));
}

} // namespace

void CellTable::add(Cell cell, Slot slot, const Segment& piece) {
    std::uint32_t tile = index_.find(tileKey(cell));
    if (tile == 0) {
        tile = static_cast<std::uint32_t>(tiles_.size());
        tiles_.emplace_back();
        origins_.push_back({cell.x & -tileEdge, cell.y & -tileEdge});
        index_.insert(tileKey(cell), tile);
    }
    CellList& list = tiles_[tile][placeInTile(cell)];
    const std::uint32_t place = list.count;
    resize(list, place + 1);
    Block& block = blocks_[list.firstBlock + place / Block::lanes];
    const unsigned lane = place % Block::lanes;
    block.fromX[lane] = nearestTick(piece.from.x);
    block.fromY[lane] = nearestTick(piece.from.y);
    block.toX[lane] = nearestTick(piece.to.x);
    block.toY[lane] = nearestTick(piece.to.y);
    block.slots[lane] = slot;
}

void CellTable::remove(Cell cell, Slot slot) {
    const std::uint32_t tile = index_.find(tileKey(cell));
    CellList& list = tiles_[tile][placeInTile(cell)];
    Block* block = &blocks_[list.firstBlock];
    const Block& lastBlock = block[(list.count - 1) / Block::lanes];
    const unsigned lastLane = (list.count - 1) % Block::lanes;
    while (std::ranges::count(block->slots, slot) == 0)
        ++block;
    const auto lane = std::ranges::find(block->slots, slot) - block->slots.begin();
    for (const auto ticks : {&Block::fromX, &Block::fromY, &Block::toX, &Block::toY})
        (block->*ticks)[lane] = (lastBlock.*ticks)[lastLane];
    block->slots[lane] = lastBlock.slots[lastLane];
    resize(list, list.count - 1);
    if (list.count == 0 && std::ranges::all_of(tiles_[tile], [](CellList other) { return other.count == 0; }))
        dropTile(tile);
}

void CellTable::resize(CellList& list, std::uint32_t count) {
    const std::uint32_t owned = blocksOwnedBy(list.count);
    const std::uint32_t needed = blocksOwnedBy(count);
    if (needed != owned) {
        std::uint32_t first = 0;
        if (needed > 0) {
            std::vector<std::uint32_t>& runs = freeRuns_[std::countr_zero(needed)];
            if (runs.empty()) {
                first = static_cast<std::uint32_t>(blocks_.size());
                blocks_.resize(blocks_.size() + needed);
            } else {
                first = runs.back();
                runs.pop_back();
            }
            std::copy_n(&blocks_[list.firstBlock], std::min(owned, needed), &blocks_[first]);
        }
        if (owned > 0)
            freeRuns_[std::countr_zero(owned)].push_back(list.firstBlock);
        list.firstBlock = first;
    }
    list.count = count;
}

void CellTable::dropTile(std::uint32_t tile) {
    index_.erase(tileKey(origins_[tile]));
    if (tile + 1 != tiles_.size()) {
        tiles_[tile] = tiles_.back();
        origins_[tile] = origins_.back();
        index_.erase(tileKey(origins_[tile]));
        index_.insert(tileKey(origins_[tile]), tile);
    }
    tiles_.pop_back();
    origins_.pop_back();
}

void CellTable::pack() {
    std::size_t total = 1;
    for (const Tile& tile : tiles_) {
        for (const CellList list : tile)
            total += blocksOwnedBy(list.count);
    }
    std::vector<Block> packed(1);
    packed.reserve(total);
    for (Tile& tile : tiles_) {
        for (CellList& list : tile) {
            const Block* blocks = blocksOf(list);
            list.firstBlock = list.count == 0 ? 0 : static_cast<std::uint32_t>(packed.size());
            packed.insert(packed.end(), blocks, blocks + blocksOwnedBy(list.count));
        }
    }
    blocks_ = std::move(packed);
    freeRuns_ = {};
    tiles_.shrink_to_fit();
}

std::size_t CellTable::bytes() const {
    std::size_t total = index_.bytes() + tiles_.capacity() * sizeof(Tile) +
                        origins_.capacity() * sizeof(Cell) + blocks_.capacity() * sizeof(Block);
    for (const std::vector<std::uint32_t>& runs : freeRuns_)
        total += runs.capacity() * sizeof(std::uint32_t);
    return total;
}

} // namespace carom
