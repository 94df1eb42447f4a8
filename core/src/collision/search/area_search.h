#pragma once

// The walls in an area, and the nearest one. No answer depends on the cell size, and one-way walls count from
// both sides.

#include "collision/search/search.h"

#include <vector>

namespace carom {

/// In id order, each once. The box may be infinite.
void appendWallsInBox(const Obstacles& walls, const Box& box, std::vector<WallId>& ids);
/// In no set order, each once. It stops soon after `found` has more than `most`, which should be few.
void appendSomeWallsInBox(const Obstacles& walls, const Box& box, std::size_t most,
                          std::vector<const Solid*>& found);
/// In id order, each once. The radius may be infinite.
void appendWallsInCircle(const Obstacles& walls, Vec2 centre, double radius, std::vector<WallId>& ids);

/// Of the walls no farther than `within` the nearest, and of those the lowest id. Its wall is null if there
/// is none.
Contact nearestContact(const Obstacles& walls, Vec2 point, double within);

} // namespace carom
