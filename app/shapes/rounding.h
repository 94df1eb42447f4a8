#pragma once

#include "edits/things.h"

namespace carom::editor {

enum class CornerCut { Round, Bevel };

/// Cuts the selected corners, and those between selected walls, where exactly two walls meet at an angle.
/// `size` is a radius, or how far back along each wall a bevel starts. One that does not fit is refused.
void cutCorners(Draft& draft, CornerCut cut, double size);

} // namespace carom::editor
