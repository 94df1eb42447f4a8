#pragma once

// Commands on the closed shapes and the lines that the selected walls make.

#include "shapes/carving.h"

namespace carom::editor {

/// Subtracting takes the newer shapes from the oldest. A shape wholly inside another is a hole, and stays
/// one.
void combineSelected(Draft& draft, Combination how);
/// Adds an outline at this distance outside the selected shapes, or with a negative one inside, and selects
/// it.
void offsetSelected(Draft& draft, double distance);
/// Puts solid walls of this thickness in the place of the selected still ones.
void thickenSelected(Draft& draft, const RoomMap& rooms, double thickness);

} // namespace carom::editor
