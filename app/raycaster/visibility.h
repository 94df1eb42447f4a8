#pragma once

// What an eye sees of a scene, as data. The scene must hold still while any of it is used.

#include "raycaster/scene.h"

#include <unordered_map>

namespace carom::raycaster {

/// A wall, where it is now.
struct PlacedWall : Scene::WallMaterial {
    Segment place;
    bool isMoving = false;
    double rise = 0;

    /// Units across the texture, from the left.
    double alongAt(const Hit& hit) const;
};

/// Asks the scene about each wall once.
class PlacedWalls {
public:
    /// The scene must outlive it.
    explicit PlacedWalls(Scene& scene) : scene_(scene) {}

    /// It lasts as long as this does.
    const PlacedWall& operator[](WallId id);

private:
    Scene& scene_;
    std::unordered_map<WallId, PlacedWall> walls_;
};

/// Where a column's ray meets a wall.
struct WallSlice {
    Hit hit;
    double depth = 0;
    double height = 0;
    double along = 0; ///< Units across the texture, from the left.
    const Texture* texture = nullptr;
    RowRange rows;   ///< In which it shows.
    RowRange window; ///< In which what is farther off still shows.
};

/// For a flat level. It casts one of the core's rays for a column, which goes on past each wall while the
/// column's window is open.
class ColumnCaster {
public:
    /// The arguments must outlive it.
    ColumnCaster(Scene& scene, const Perspective& view) : scene_(scene), view_(view), walls_(scene) {}

    /// Nearest first. They last until the next call.
    std::span<const WallSlice> cast(int column);

private:
    Scene& scene_;
    const Perspective& view_;
    PlacedWalls walls_;
    std::vector<WallSlice> slices_;
};

/// A ball, an enemy or a marker, as a picture that faces the eye.
struct Sprite {
    double depth = 0;
    double column = 0;
    double radius = 0;
    double foot = 0; ///< Its heights.
    double head = 0;
    double light = 1;
    const Texture* texture = nullptr;
};
/// The nearest few hundred that are in view, farthest first.
std::vector<Sprite> visibleSprites(Scene& scene, const Perspective& view);

/// A zone, which colours the floor.
struct Decal {
    std::span<const Vec2> points;
    Argb color = 0;
    Placement placement; ///< Where a mover has carried the points.
};
std::vector<Decal> visibleDecals(const Scene& scene, const Perspective& view);

} // namespace carom::raycaster
