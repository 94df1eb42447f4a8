#pragma once

#include "rooms/wall_graph.h"

#include <carom/pace.h>

namespace carom::rooms {

enum class Openings {
    BetweenLooseEnds, ///< Gaps in a wall, and the open ends of corridors.
    All,              ///< Also the mouths of corridors, which have corners for jambs.
};

/// Adds an edge across each opening up to `widest`.
void closeDoorways(WallGraph& graph, Openings wanted, double widest, Pace& pace);

} // namespace carom::rooms
