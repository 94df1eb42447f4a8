#pragma once

#include "level/progress.h"

#include <carom/level.h>

namespace carom {

/// What sample sweeps of the level's own bodies cost at one cell size, counted and not timed.
struct CellSizeCost {
    double cellSize = 0;
    double cellsVisited = 0; ///< Mean for one sweep.
    double wallsTested = 0;  ///< Mean for one sweep.
    double cost = 0;         ///< The two together, in wall tests.
};

/// Tries powers of two around the automatic size. Cheapest first; empty without walls or when cancelled.
std::vector<CellSizeCost> compareCellSizes(const Level& level, const Progress& progress = {});

} // namespace carom
