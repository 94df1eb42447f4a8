#pragma once

#include "checks/platformer/search/solver.h"
#include "checks/platformer/sights.h"

namespace carom::platformer {

/// Plays to each of the sights that the model does not rule out, and marks those that it gets to. `terrain`
/// is null if there is no model.
void tourSights(Sights& sights, Solver& solver, const Terrain* terrain);

} // namespace carom::platformer
