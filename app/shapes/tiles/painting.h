#pragma once

// What the brush does to a level. Each function looks only at what lies near the stroke, and leaves movers
// alone.

#include "edits/things.h"
#include "shapes/tiles/solid_map.h"

namespace carom::editor {

struct GroundStroke {
    Rings pieces; ///< They may overlap.
    bool isSolid = true;
    std::uint32_t layer = 0; ///< Of the new walls.
    Rings spared;            ///< This stays as it is.
};

/// Makes the pieces solid or open, in the level and in `solids`. Walls that no longer bound anything go, and
/// new ones face the open side and are merged with those in line with them.
void paintGround(Draft& draft, SolidMap& solids, const GroundStroke& stroke);
/// Adds the parts of the wall that no other covers, merged with those in line with them.
void paintWall(Draft& draft, const Wall& wall);

/// Adds zones like `model`, merged with those that touch them and differ only in their points.
void paintZoneTiles(Draft& draft, const Zone& model, const Rings& pieces);
/// Cuts the pieces out of the zones for which `counts` is true.
void eraseZoneTiles(Draft& draft, const Rings& pieces, const std::function<bool(const Zone&)>& counts);

} // namespace carom::editor
