#pragma once

// Adding walls and dropping corners so that they join what is there, with no gap and no hidden duplicate.

#include "document/things.h"

#include <carom/geometry.h>

#include <span>

namespace carom::editor {

struct ChainStyle {
    std::uint32_t layer = 0;
    bool splitsWalls = true; ///< Where the chain ends on or crosses a wall, both get a corner.
    bool smooth = false;     ///< It stands for a curve.
};

/// On the segment, allowing for rounding, and at neither end.
bool liesInside(const Segment& segment, Vec2 point);

/// Adds a wall from each point to the next, but none that has no length or is there already.
void addChain(Draft& draft, std::span<const Vec2> points, const ChainStyle& style);

/// Ends the wall at `point`, and returns the id of a new one for the rest.
WallId splitWall(Draft& draft, WallId id, Vec2 point);

/// Joins corners that the draft has moved to the corners and walls that they landed on.
void weld(Draft& draft, std::span<const Vec2> corners);

} // namespace carom::editor
