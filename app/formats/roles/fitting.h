#pragma once

// The last steps of an import, which need its walls to be there.

#include "formats/roles/entities.h"

#include <carom/world.h>

namespace carom {

/// A thin door is one wall, and a thick one a box. Each slides into the nearest wall.
void addDoors(Level& level, const World& walls, std::span<const Entity> doors);
/// Moves those that start in walls to the nearest free place. A point often marks a character's feet.
void freeBodies(Level& level, const World& walls);
/// A roomy place near the middle of `area`. With `hasSolids`, the walls' backs are to what is solid.
Vec2 roomyPlace(const Level& level, const World& walls, const Box& area, double radius, bool hasSolids);
/// Gives the level its physics, and its player a speed and a jump that suit its size and the map's cells.
void fitPhysics(Level& level, ImportPhysics physics, double cell);

} // namespace carom
