#pragma once

#include <carom/query.h>

namespace carom {

/// A mover that has none is just a set of still walls.
inline bool hasMotion(const Mover& mover) {
    return mover.turn != 0 || ((mover.slide != Vec2{} || !mover.stops.empty() || mover.rise != 0) &&
                               mover.when != MoverTrigger::Loop);
}

/// Leaves out the walls of the movers for which `isLeftOut` is true.
WallFilter withoutMovers(const Level& level, const std::function<bool(const Mover&)>& isLeftOut);

} // namespace carom
