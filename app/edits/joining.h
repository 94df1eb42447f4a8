#pragma once

// Adding walls and dropping corners so that they join what is there, with no gap and no hidden duplicate.

#include "edits/things.h"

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
/// Returns the new walls.
std::vector<WallId> addChain(Draft& draft, std::span<const Vec2> points, const ChainStyle& style);
/// The same for one wall, whose pieces all have its settings.
std::vector<WallId> addJoined(Draft& draft, Wall wall, bool splitsWalls);

/// An existing corner that differs from `point` by rounding alone, or else `point`.
Vec2 existingCorner(const Draft& draft, Vec2 point);
/// The segment's ends, and between them, in order, each point where it meets a wall, and those of `more` that
/// lie on it.
std::vector<Vec2> jointsAlong(const Draft& draft, const Segment& added, std::span<const Vec2> more = {});
/// Adds the wall, unless a plain one on its layer has the same ends. Returns its id, or 0.
WallId addUnlessPresent(Draft& draft, const Wall& added);
/// Gives each wall that passes through the point a corner there. Those of a closed copy of a prefab are left
/// alone, unless `inCopiesToo`.
void splitWallsThrough(Draft& draft, Vec2 point, bool inCopiesToo = false);

/// Ends the wall at `point`, and returns the id of a new one for the rest.
WallId splitWall(Draft& draft, WallId id, Vec2 point);

/// Joins corners that the draft has moved to the corners and walls that they landed on.
void weld(Draft& draft, std::span<const Vec2> corners);

} // namespace carom::editor
