#pragma once

#include "geometry/box.h"

#include <span>

namespace carom {

Box boundsOf(std::span<const Wall> walls);
/// Around the walls, bodies and markers.
Box boundsOf(const Level& level);

} // namespace carom
