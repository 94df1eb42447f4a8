#pragma once

// The checks reason about circles. For a player that is a box they take the largest circle in it, which gets
// everywhere that the box does. So what that circle cannot do, the box cannot do either. That the box can do
// something is shown only by playing it.

#include <carom/level.h>

namespace carom {

/// A level for that circle. It is not for playing.
struct StandIn {
    /// The markers and zones that help the player are grown, so that the circle touches all that the box
    /// would.
    Level level;
    /// The box may touch something that the circle misses, and that was not grown since it might then bar a
    /// way.
    bool mayMissAWay = false;
};

/// Nothing if the player is a circle anyway.
std::optional<StandIn> standInFor(const Level& level);

} // namespace carom
