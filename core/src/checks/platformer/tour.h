#pragma once

#include "checks/platformer/search/solver.h"
#include "checks/platformer/sights.h"

namespace carom::platformer {

/// Plays to each of the sights that the model does not rule out, and marks those that it gets to. `relief`
/// is null if there is no model.
void tourSights(Sights& sights, Solver& solver, const Relief* relief);

} // namespace carom::platformer
