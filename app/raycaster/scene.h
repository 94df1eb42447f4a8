#pragma once

#include "raycaster/lighting.h"
#include "raycaster/relief.h"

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
    virtual const LevelRelief& relief() const = 0;
    /// Of the level's floors. It may be null if there are none.
    virtual const FloorMap* floors() const { return game().floors(); }
    /// Null for the ground outside all floors.
    virtual const Floor* floorOf(FloorIndex floor) const {
        return floor >= 0 && floor < std::ssize(level().floors) ? &level().floors[floor] : nullptr;
    }
    /// With its lifts where they are now.
    virtual Heights heightsOf(FloorIndex floor) const { return game().heightsOf(floor); }
    /// Whether the point is inside a pillar or a thick wall.
    virtual bool isSolidAt(Vec2 point) = 0;

    virtual WallMaterial wallMaterial(WallId id) = 0;
    virtual const Texture* ballTexture(std::size_t index) = 0;
    virtual MarkerMaterial markerMaterial(std::size_t index) = 0;
    virtual double markerRadius(std::size_t index) const = 0;
    virtual std::optional<Argb> zoneColor(std::size_t index) const = 0;
    /// The image of one of the level's floors, or of its ceiling. Without one it has a pattern.
    virtual const Texture* floorImage(FloorIndex floor, bool ofCeiling) = 0;
    /// Lets a floor and its ceiling stand out.
    virtual std::optional<Lighting> floorHighlight(FloorIndex /*floor*/) const { return std::nullopt; }
    /// Lets a wall stand out at this point.
    virtual Lighting highlighted(Lighting plain, const Hit& /*point*/) const { return plain; }

    FloorIndex floorAt(Vec2 point) const { return floors() ? floors()->floorAt(point) : noFloor; }
    FloorBeside floorBeside(Vec2 point) const {
        const FloorIndex floor = floorAt(point);
        return {floor, heightsOf(floor)};
    }
    /// That of the highest floor that a circle overlaps.
    double heightUnder(Vec2 centre, double radius) const {
        double highest = floors() ? -Box::infinity : 0;
        if (floors())
            floors()->forEachUnder(centre, radius, [&](FloorIndex floor) {
                highest = std::max(highest, heightsOf(floor).floor);
            });
        return highest;
    }
};

} // namespace carom::raycaster
