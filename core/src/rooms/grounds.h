#pragma once

#include "rooms/subdivision.h"

#include <carom/rooms.h>

namespace carom::rooms {

/// The player's radius, or else one that suits the level's size. Doorways and thick walls are measured by it.
double agentRadiusOf(const Level& level, const Box& bounds);

/// For each face. RoomMap::holdsAfter must know all that these functions read of a level.
std::vector<Ground> groundsOf(const Subdivision& subdivision, const Level& level, bool hasNeighbours);
/// For each face, whether doors, one-way walls and teleporters lead there from the player's.
std::vector<bool> facesLinkedToPlayer(const Subdivision& subdivision, const Level& level);

/// Whether the player is not outside, and most of the outside's walls have a floor on their other side.
bool isOutsideSolid(const Subdivision& subdivision, const Level& level,
                    const std::function<bool(std::uint32_t)>& isFloor);

} // namespace carom::rooms
