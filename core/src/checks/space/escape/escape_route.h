#pragma once

#include "checks/space/barrier.h"

#include <carom/pace.h>

namespace carom {

/// A short walk from `start` to beyond all the barrier's walls. The start alone if none is found.
std::vector<Vec2> escapeRoute(const Barrier& barrier, Vec2 start, Pace& pace);

} // namespace carom
