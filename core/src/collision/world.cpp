#include "collision/index/grid.h"

#include <carom/world.h>

namespace carom {

World::World() : World(std::span<const Wall>{}) {}
World::World(const Level& level) : World(level.walls, level.cellSize) {}
World::World(std::span<const Wall> walls, std::optional<double> cellSize)
    : grid_(std::make_unique<Grid>(walls, cellSize)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

bool World::addWall(const Wall& wall) {
    return grid_->add(wall);
}

bool World::moveWall(WallId id, Vec2 from, Vec2 to) {
    return grid_->move(id, from, to);
}

bool World::removeWall(WallId id) {
    return grid_->remove(id);
}

std::size_t World::wallCount() const {
    return grid_->wallCount();
}

double World::cellSize() const {
    return grid_->cellSize();
}

} // namespace carom
