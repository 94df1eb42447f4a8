#pragma once

// What follows the walls that a draft has changed.

#include "edits/things.h"

namespace carom::editor {

/// A zone or a floor that lies along a moved wall goes with it, or stretches if another wall holds it back.
/// Call it before welding, which cuts the moved walls.
void carryPolygons(Draft& draft);
/// Where walls along a floor's outline were replaced by others, the outline runs along those.
void fitFloors(Draft& draft);
/// A door keeps filling its doorway and sliding clear of it, and a hinge stays on its corner.
void fitMovers(Draft& draft);

} // namespace carom::editor
