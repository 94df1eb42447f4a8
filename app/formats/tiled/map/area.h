#pragma once

#include "formats/tiled/map/projection.h"

#include <carom/geometry.h>

namespace carom::tiled {

/// On screen, round all the cells of a map, or of an infinite one's chunks. Empty if it has none.
Box areaOf(const Node& map, const Projection& projection);

} // namespace carom::tiled
