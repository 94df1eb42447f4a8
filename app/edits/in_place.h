#pragma once

// Commands that change the selected things in place.

#include "edits/things.h"

#include <functional>

namespace carom::editor {

/// A corner between two walls is dissolved; any other takes its walls with it.
void deleteSelection(Draft& draft);
/// Makes one wall of the two that meet at each selected corner, and at each joint of two selected walls.
/// Walls whose settings differ are refused.
void dissolveCorners(Draft& draft);
void splitInHalf(Draft& draft);

/// Lets `change` move the ends of each selected wall. Joined walls follow, so it sees each wall as the ones
/// before it have left it. It is refused if the walls cannot all be as `change` wants them and stay joined.
void reshapeSelectedWalls(Draft& draft, const std::function<void(Wall&)>& change);

} // namespace carom::editor
