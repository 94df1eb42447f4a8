#pragma once

#include "rooms/faces.h"

#include <carom/rooms.h>

namespace carom::rooms {

/// The player's, or else one that suits the level's size. Doorways and thick walls are measured by it.
double walkerRadiusOf(const Level& level, const Box& bounds);

/// For each face.
std::vector<Ground> groundsOf(const Faces& plan, const Level& level);
/// For each face, whether doors, one-way walls and teleporters lead there from the player's.
std::vector<bool> facesLinkedToPlayer(const Faces& plan, const Level& level);

} // namespace carom::rooms
