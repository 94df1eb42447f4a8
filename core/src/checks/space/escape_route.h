#pragma once

#include "checks/space/barrier.h"

namespace carom {

/// A short walk from the barrier's start to beyond all its walls. The start alone if none is found.
std::vector<Vec2> escapeRoute(const Barrier& barrier, Pace& pace);

} // namespace carom
