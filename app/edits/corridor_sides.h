#pragma once

// Finding the corridors whose mouths a draft has moved with the selection.

#include "edits/things.h"

namespace carom::editor {

/// One of the parallel walls of a corridor.
struct CorridorSide {
    Vec2 oldMouth;
    Vec2 along; ///< Of unit length, away from the mouth, as it was.
    /// The chain that leads from the mouth, as it is now. There is one more corner than there are walls.
    std::vector<Vec2> corners;
    std::vector<WallId> walls;
    std::size_t straight = 1;      ///< How many of the walls were in line.
    bool reachesSelection = false; ///< Its last corner is on a selected wall.

    Vec2 shift() const { return corners.front() - oldMouth; }
};

/// Calls `visit` with each corridor's sides, from right to left. There are two, or more if its walls are
/// thick. `visit` may change the draft.
void forEachLeavingCorridor(Draft& draft, const std::function<void(std::vector<CorridorSide>)>& visit);

/// The other walls at one of a wall's corners. Doors, one-way walls, fences and windows do not count.
std::vector<Wall> solidWallsBeyond(const Draft& draft, WallId wall, Vec2 corner);
/// Whether a wall leaves the side's mouth in this direction.
bool mouthTurnsTowards(const Draft& draft, const CorridorSide& side, Vec2 direction);

} // namespace carom::editor
