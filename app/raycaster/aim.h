#pragma once

#include "raycaster/scene.h"

namespace carom::raycaster {

/// What a pixel shows, apart from sprites.
struct PixelAim {
    enum class Kind { Sky, Wall, Floor, Ceiling };

    Kind kind = Kind::Sky;
    WallId wall = 0;
    /// A step's face counts as its floor, and the face above an opening as its ceiling.
    FloorIndex floor = noFloor;
    Vec2 point; ///< Within that floor.
};
PixelAim aimAt(Scene& scene, const Perspective& view, int column, int row);

} // namespace carom::raycaster
