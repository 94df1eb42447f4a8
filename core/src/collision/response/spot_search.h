#pragma once

#include "collision/search/search.h"

namespace carom {

/// The nearest place, less than `reach` from `centre`, where a circle overlaps no wall and to which its
/// centre can go straight without crossing one. `overlapped` is a wall that the circle is in now.
std::optional<Vec2> nearestRoom(const Obstacles& walls, Vec2 centre, BodyShape body, double reach,
                                const Solid& overlapped);

} // namespace carom
