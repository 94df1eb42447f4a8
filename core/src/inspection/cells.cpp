#include "collision/index/cell_size.h"
#include "collision/index/grid.h"

#include <carom/inspect.h>

#include <bit>

namespace carom {
namespace {

template <typename Visit>
void forEachListIn(const Grid& grid, const Box& area, Visit visit) {
    if (area.isEmpty())
        return;
    grid.cells().forEachIn(
        cellHolding(area.min, grid.cellSize()), cellHolding(area.max, grid.cellSize()),
        [](Cell) { return true; }, visit);
}

/// Sorted, each once. A large share of all slots is sorted faster by marking them.
void sortSlots(std::vector<Slot>& slots, std::size_t slotCount) {
    constexpr std::size_t wordBits = 64;
    if (slots.size() * wordBits * 8 < slotCount) {
        std::ranges::sort(slots);
        slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
        return;
    }
    std::vector<std::uint64_t> marks(slotCount / wordBits + 1);
    for (const Slot slot : slots)
        marks[slot / wordBits] |= std::uint64_t{1} << (slot % wordBits);
    slots.clear();
    for (std::size_t word = 0; word < marks.size(); ++word) {
        for (std::uint64_t bits = marks[word]; bits != 0; bits &= bits - 1)
            slots.push_back(static_cast<Slot>(word * wordBits + std::countr_zero(bits)));
    }
}

std::vector<WallId> idsOf(const Grid& grid, std::vector<Slot> slots) {
    sortSlots(slots, grid.solids().size());
    std::vector<WallId> ids(slots.size());
    std::ranges::transform(slots, ids.begin(), [&](Slot slot) -> WallId { return grid.solids()[slot].id; });
    // Slots are in id order until edits mix them.
    if (!std::ranges::is_sorted(ids))
        std::ranges::sort(ids);
    return ids;
}

} // namespace

Cell cellAt(const World& world, Vec2 point) {
    return cellHolding(point, world.cellSize());
}

Box boundsOf(const World& world, Cell cell) {
    return {cornerOf(cell, world.cellSize()), cornerOf({cell.x + 1, cell.y + 1}, world.cellSize())};
}

std::vector<WallId> wallsIn(const World& world, const Box& area) {
    const Grid& grid = gridOf(world);
    const Cell low = cellAt(world, area.min);
    const Cell high = cellAt(world, area.max);
    std::vector<Slot> slots;
    forEachListIn(grid, area, [&](Cell cell, const Block& head) {
        const bool whollyInside = cell.x > low.x && cell.x < high.x && cell.y > low.y && cell.y < high.y;
        for (std::uint32_t i = 0; i < head.count; ++i) {
            const Slot slot = grid.cells().slotIn(head, i);
            if (whollyInside || clipped(grid.solids()[slot].segment, area))
                slots.push_back(slot);
        }
    });
    return idsOf(grid, std::move(slots));
}

std::vector<WallId> wallsInCell(const World& world, Cell cell) {
    const Grid& grid = gridOf(world);
    const Block& head = grid.cells().headOf(cell);
    std::vector<Slot> slots(head.count);
    for (std::uint32_t i = 0; i < head.count; ++i)
        slots[i] = grid.cells().slotIn(head, i);
    return idsOf(grid, std::move(slots));
}

std::vector<Cell> cellsOfWall(const World& world, WallId id) {
    std::vector<Cell> cells;
    if (const Solid* wall = gridOf(world).find(id))
        forEachPiece(wall->segment, world.cellSize(),
                     [&](Cell cell, const Segment&) { cells.push_back(cell); });
    return cells;
}

void forEachCell(const World& world, const Box& area,
                 const std::function<void(Cell, std::size_t walls)>& visit) {
    forEachListIn(gridOf(world), area, [&](Cell cell, const Block& head) { visit(cell, head.count); });
}

GridStats statsOf(const World& world) {
    GridStats stats{.bytes = gridOf(world).bytes()};
    forEachListIn(gridOf(world), Box::around({}, Box::infinity), [&](Cell cell, const Block& head) {
        ++stats.occupiedCells;
        stats.entries += head.count;
        if (head.count > stats.maxWallsPerCell ||
            (head.count == stats.maxWallsPerCell && cell < stats.fullest)) {
            stats.maxWallsPerCell = head.count;
            stats.fullest = cell;
        }
    });
    return stats;
}

double automaticCellSize(std::span<const Wall> walls) {
    std::vector<Solid> solids;
    solids.reserve(walls.size());
    for (const Wall& wall : walls)
        solids.emplace_back(Solid::of(wall)).id = 1;
    return chooseCellSize(solids);
}

} // namespace carom
