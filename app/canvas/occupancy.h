#pragma once

#include "canvas/paint/sketch.h"

#include <carom/world.h>

namespace carom::editor {

/// Shades each of the core's cells by its count of walls. Returns how many cells that was.
std::size_t paintOccupancy(Sketch& sketch, const World& world);

} // namespace carom::editor
