#pragma once

#include "canvas/paint/paint_context.h"
#include "canvas/paint/sketch.h"

namespace carom::editor {

/// Visible walls, past which they are hairlines without corners or fronts.
inline constexpr std::size_t maxDetailedWalls = 2500;

/// Paints the walls that `sketch`, which draws on `image`, can see. Returns how many there were. In a
/// playtest, movers' walls are only a trace of where they were drawn.
std::size_t paintWalls(Sketch& sketch, QImage& image, const PaintContext& context, bool detailed);
/// With their corners and fronts.
void paintInDetail(Sketch& sketch, const std::vector<const Wall*>& walls, const QColor& color);

} // namespace carom::editor
