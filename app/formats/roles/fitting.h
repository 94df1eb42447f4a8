#pragma once

// The last steps of an import, which need its walls to be there.

#include "formats/roles/entities.h"

#include <carom/world.h>

namespace carom {

/// A thin door is one wall, and a thick one a box. Each slides into the nearest wall. A platform is a one-way
/// wall along its top.
void addMovers(Level& level, const World& walls, std::span<const Entity> movers);
/// Moves those that start in walls to the nearest free place. A point often marks a character's feet.
void freeBodies(Level& level, const World& walls);
/// A roomy place near the middle of `area`. With `hasSolids`, the walls' backs are to what is solid.
Vec2 roomyPlace(const Level& level, const World& walls, const Box& area, double radius, bool hasSolids);
/// Gives the level its physics, and its player a speed and a jump that suit its size and the map's cells.
void fitPhysics(Level& level, ImportPhysics physics, double cell);
/// An object's size is often that of its picture. A ladder that is a little narrower shows that the body is
/// too.
Vec2 boxFor(const Level& level, Vec2 size);
/// In place of `fitPhysics`. The level has a player, whose feet stay where they are.
void fitCharacter(Level& level, const SavedCharacter& character, double cell);
/// Gives the springs that have no speed yet that of a jump and a half more than the player's.
void fitSprings(Level& level);
/// If the jump is too low for any exit, it becomes the lowest of a few higher ones that is not. That is a
/// guess of its own.
void raiseJump(Level& level, double cell);
/// In a side view, whoever falls to the map's bottom edge starts again, unless that edge is the ground.
void addPits(Level& level, const World& walls, const ForeignFrame& frame);
inline constexpr std::string_view pitName = "pit";

} // namespace carom
