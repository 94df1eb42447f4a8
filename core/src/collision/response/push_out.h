#pragma once

#include "collision/search/search.h"

namespace carom {

/// Is told of each push: the wall, and where it leaves the body's centre.
using PushSink = std::function<void(const Hit& hit, Vec2 centre)>;

/// The classic response: the body jumps to the end of the sweep, and is then pushed out of what it overlaps.
Motion pushBodyOut(const Obstacles& walls, const Sweep& sweep, const PushSink& onPush);

} // namespace carom
