#pragma once

// Looking into a world's grid: for picking, painting, the occupancy overlay and the checks.

#include "collision/cell.h"

#include <carom/world.h>

#include <functional>

namespace carom {

Cell cellAt(const World& world, Vec2 point);
Box boundsOf(const World& world, Cell cell);

/// The walls that pass through `area`, in id order, each once.
std::vector<WallId> wallsIn(const World& world, const Box& area);
/// In id order.
std::vector<WallId> wallsInCell(const World& world, Cell cell);
/// The cells that list this wall.
std::vector<Cell> cellsOfWall(const World& world, WallId id);
/// Visits the occupied cells that overlap `area`, in no set order. A vast area costs no more than the whole
/// grid.
void forEachCell(const World& world, const Box& area,
                 const std::function<void(Cell, std::size_t walls)>& visit);

struct GridStats {
    std::size_t occupiedCells = 0;
    std::size_t entries = 0; ///< The sum of all cells' counts.
    std::size_t maxWallsPerCell = 0;
    Cell fullest;
    std::size_t bytes = 0; ///< All that the world holds: walls and grid.
};
GridStats statsOf(const World& world);

/// The size that a world takes when it is given none.
double automaticCellSize(std::span<const Wall> walls);

} // namespace carom
