#pragma once

#include "rooms/wall_graph.h"

#include <carom/pace.h>

namespace carom::rooms {

enum class Openings {
    BetweenLooseEnds, ///< Gaps in a wall, and the open ends of corridors.
    All,              ///< Also the mouths of corridors, which have corners for jambs.
};

/// Adds an edge across each opening up to `widest`. The graph is that of `sides`.
void closeDoorways(WallGraph& graph, std::span<const WallGraph::Side> sides, Openings wanted, double widest,
                   Pace& pace);

} // namespace carom::rooms
