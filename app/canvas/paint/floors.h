#pragma once

#include "canvas/paint/sketch.h"
#include "looks/heights.h"

#include <carom/editing.h>

namespace carom::editor {

/// With more sides of floors in view, their borders are not marked.
inline constexpr std::size_t maxMarkedSides = 2400;

/// Shades the floors in view, which the sketch paints on `image`. Returns those that it has shaded.
std::vector<const Floor*> shadeFloors(QImage& image, const Camera& camera, const Theme& theme,
                                      const EditableLevel& level);
/// Marks the borders between these floors where no wall stands on them, by what the player can do there.
void paintBorders(Sketch& sketch, const EditableLevel& level, std::span<const Floor* const> floors);
QPen penOf(BorderMark::Kind kind, const Theme& theme);

} // namespace carom::editor
