#pragma once

#include "formats/tiled/map/model.h"
#include "formats/tiled/map/projection.h"

namespace carom::tiled {

/// The farthest that a chain strays from the ellipse or capsule that it stands for, in pixels.
inline constexpr double curveTolerance = 0.25;

/// False for a point, a text and a shape of no size.
bool hasOutline(const Object& object);
bool isCurved(const Object& object);
/// The outline of an object that is not a tile, on screen.
TiledShape shapeOf(const Object& object, const QTransform& toScreen);
/// The collision shapes of a tile drawn at `size`, from the anchor of its cell.
std::vector<TiledShape> shapesOf(const TileUse& use, Vec2 size);
/// The collision shapes of a tile object, on screen.
std::vector<TiledShape> shapesOf(const Object& object, const TileUse& use, const Projection& projection);

} // namespace carom::tiled
