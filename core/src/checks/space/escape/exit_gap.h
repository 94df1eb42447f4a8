#pragma once

#include "checks/space/barrier.h"

#include <carom/pace.h>

namespace carom {

/// Of the gaps that an escape route passes, the one most likely to be the hole in the level's outer wall.
/// Nothing if the walls do not look meant to hold the player, as when it starts beside a room.
std::optional<Gap> exitGap(const Barrier& barrier, const std::vector<Vec2>& route, Pace& pace);

} // namespace carom
