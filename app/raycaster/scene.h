#pragma once

#include "raycaster/lighting.h"

#include <carom/game.h>

namespace carom::raycaster {

/// A game, and how its things look. The editor has one, and so has a web page. A thing that has no texture or
/// colour is not drawn. An index is a place in the level's list, or the game's for a ball.
class Scene {
public:
    struct WallMaterial {
        const Wall* wall = nullptr;
        const Texture* texture = nullptr;
        bool isContinuous = false; ///< Its pattern goes on into the next wall of the same line.
    };
    struct MarkerMaterial {
        const Texture* texture = nullptr;
        bool isOwnImage = false; ///< The designer's, which stands on the floor in its own proportions.
    };

    virtual ~Scene() = default;

    virtual const Level& level() const = 0;
    virtual const Game& game() const = 0;
    /// No wall is higher.
    virtual double tallestWall() const = 0;
    /// Whether the point is inside a pillar or a thick wall.
    virtual bool isSolidAt(Vec2 point) = 0;

    virtual WallMaterial wallMaterial(WallId id) = 0;
    virtual const Texture* ballTexture(std::size_t index) = 0;
    virtual MarkerMaterial markerMaterial(std::size_t index) = 0;
    virtual double markerRadius(std::size_t index) const = 0;
    virtual std::optional<Argb> zoneColor(std::size_t index) const = 0;
    /// Lets a wall stand out at this point.
    virtual Lighting highlighted(Lighting plain, const Hit& /*point*/) const { return plain; }
};

} // namespace carom::raycaster
