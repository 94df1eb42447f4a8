#pragma once

#include "canvas/sketch.h"
#include "document/document.h"

namespace carom::editor {

/// Visible walls, past which they are hairlines without corners or fronts.
inline constexpr std::size_t mostDetailedWalls = 2500;

/// Paints the walls that `sketch`, which draws on `image`, can see. Returns how many there were.
std::size_t paintWalls(Sketch& sketch, QImage& image, const Document& document, bool detailed);

} // namespace carom::editor
