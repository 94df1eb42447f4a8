#pragma once

#include <carom/query.h>

namespace carom {

/// Leaves out the walls of the movers for which `isLeftOut` is true.
WallFilter withoutMovers(const Level& level, bool (*isLeftOut)(const Mover&));

} // namespace carom
