#pragma once

// Commands that change the selected things in place.

#include "document/draft.h"

#include <functional>

namespace carom::editor {

/// A corner between two walls is dissolved; any other takes its walls with it.
void deleteSelection(Draft& draft);
/// Makes one wall of the two that meet at each selected corner, and at each joint of two selected walls.
void dissolveCorners(Draft& draft);
void splitInHalf(Draft& draft);
/// Opens a gap of exactly `width` in each selected wall that is long enough, as near to `place` as it fits,
/// or else in the middle.
void cutDoorways(Draft& draft, double width, std::optional<Vec2> place);

/// For settings and direction. Joined walls do not follow.
void changeSelectedWalls(Draft& draft, const std::function<void(Wall&)>& change);
/// For ends. Joined walls follow, and `change` sees each wall as the ones before it have left it.
void reshapeSelectedWalls(Draft& draft, const std::function<void(Wall&)>& change);

} // namespace carom::editor
