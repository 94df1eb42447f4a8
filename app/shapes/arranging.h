#pragma once

// Commands that treat the selection as several shapes, or repeat it.

#include "edits/transforming.h"

namespace carom::editor {

/// The selection in parts: each closed group, each set of joined walls with what lies inside it, and each
/// other thing.
std::vector<Selection> separateShapes(const Draft& draft);

/// Turns and stretches each shape as the transform does, but about its own centre.
void transformEachShape(Draft& draft, const Transform& transform);
/// `share` is 0 for the lower edges along the axis, 0.5 for the middles and 1 for the upper edges.
void alignShapes(Draft& draft, double Vec2::*axis, double share);
/// Leaves the same gap between each shape and the next.
void distributeShapes(Draft& draft, double Vec2::*axis);
/// Moves and stretches the selection so that it has these bounds. It cannot give a flat one depth.
void fitSelectionTo(Draft& draft, const Box& bounds);

/// Adds a copy of the selection for each of the places, and selects all. Linked ones are copies of one
/// prefab.
void repeatSelection(Draft& draft, const std::vector<Transform>& places, bool linked, std::uint32_t layer);
/// What has been done to a duplicate since it was made from `source`. Absent if that is gone.
std::optional<Transform> transformBetween(const EditableLevel& level, const Selection& source,
                                          const Selection& duplicate);

} // namespace carom::editor
