#pragma once

// The checks reason about circles. For a player that is a box they take the largest circle in it, which gets
// everywhere that the box does. So what that circle cannot do, the box cannot do either. That the box can do
// something is shown only by playing it.

#include <carom/level.h>

namespace carom {

/// The level with that circle as the player's `radius`, and with markers and zones grown so that the circle
/// touches all that the box would. It is not for playing. Nothing if the player is a circle anyway.
std::optional<Level> standInFor(const Level& level);
/// Whether a corner of the box might enter a teleporter that the circle misses. A teleporter cannot be grown,
/// as it might then bar a way.
bool cornerMayTeleport(const Level& level);

} // namespace carom
