#pragma once

#include "edits/things.h"

namespace carom::editor {

/// Call it once the draft has transformed the selection. Each corridor that leaves the selection keeps its
/// width and its direction, by the first of these that fits:
/// - a dead end, or one that leads to another selected room, moves whole;
/// - its ends slide along the walls that they open into, or along its next leg;
/// - it gets a dogleg.
/// If none fits, it stays skewed.
void keepCorridorsStraight(Draft& draft);

} // namespace carom::editor
