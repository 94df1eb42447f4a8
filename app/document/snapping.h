#pragma once

#include "document/document.h"

namespace carom::editor {

/// Degrees between the angles that Shift allows.
inline constexpr double lockedAngleStep = 15;

/// Where a point will land, and on what.
struct Snap {
    enum class Kind { Free, Grid, Wall, Corner };
    Vec2 point;
    Kind kind = Kind::Free;
};

struct SnapRules {
    double pixel = 1;    ///< Units.
    double grid = 0;     ///< Units. 0 is no grid.
    bool toWalls = true; ///< And to corners.
    /// Keeps the point at a multiple of `lockedAngleStep` from here.
    std::optional<Vec2> lockedFrom;
    /// Corners that are not in the level yet.
    std::vector<Vec2> extraCorners;
    /// True for the ends of walls that move with the pointer, which must not attract it. May be empty.
    std::function<bool(const Wall&, Vec2 end)> isMoving;
};

/// Tries corners, then walls, then the grid. Hidden layers do not attract; locked ones do.
Snap snapped(const Document& document, Vec2 point, const SnapRules& rules);

} // namespace carom::editor
