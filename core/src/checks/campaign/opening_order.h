#pragma once

#include "checks/campaign/juncture_graph.h"

namespace carom::proof {

/// By level: with which keys the sure departures of these strict graphs get there from their first nodes, and
/// which it gives. `isReachable` is set only where they do.
std::vector<LevelAccess> openingOrderOf(const Tour& tour, std::span<const JunctureGraph* const> graphs);

} // namespace carom::proof
