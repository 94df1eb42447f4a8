#include "collision/index/cell_size.h"
#include "collision/search/id_collector.h"

#include <carom/inspect.h>
#include <carom/query.h>

namespace carom {

Cell cellAt(const World& world, Vec2 point) {
    return cellHolding(point, world.cellSize());
}

Box boundsOf(const World& world, Cell cell) {
    return {cornerOf(cell, world.cellSize()), cornerOf({cell.x + 1, cell.y + 1}, world.cellSize())};
}

std::vector<WallId> wallsIn(const World& world, const Box& area) {
    std::vector<WallId> ids;
    if (!area.isEmpty())
        Query(world).overlapBox(area.min, area.max, ids);
    return ids;
}

std::vector<WallId> wallsInCell(const World& world, Cell cell) {
    const Grid& grid = gridOf(world);
    std::vector<WallId> ids;
    IdCollector found(grid, ids);
    grid.cells().forEachSlot(grid.cells().headOf(cell), [&](Slot slot) { found.add(slot); });
    found.finish();
    return ids;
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
    if (area.isEmpty())
        return;
    gridOf(world).cells().forEachIn(CellRange::covering(area, world.cellSize()),
                                    [&](Cell cell, const Block& head) { visit(cell, head.count); });
}

GridStats statsOf(const World& world) {
    GridStats stats{.bytes = gridOf(world).bytes()};
    forEachCell(world, Box::around({}, Box::infinity), [&](Cell cell, std::size_t walls) {
        ++stats.occupiedCells;
        stats.entries += walls;
        if (walls > stats.maxWallsPerCell || (walls == stats.maxWallsPerCell && cell < stats.fullest)) {
            stats.maxWallsPerCell = walls;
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
