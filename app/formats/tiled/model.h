#pragma once

// The parts of a Tiled map, with templates and tile ids resolved.

#include "formats/reading/tree.h"

#include <carom/vec2.h>

#include <QTransform>

#include <map>

namespace carom::tiled {

struct TiledShape {
    std::vector<Vec2> points;
    bool closed = true;
};

struct Tile {
    Vec2 size;
    std::vector<TiledShape> shapes; ///< In the pixels of the tile's image.
    Node node;                      ///< Absent for a tile with nothing of its own.
};

struct Tileset {
    Vec2 offset;
    std::optional<Vec2> anchor;         ///< Of a tile object, as shares of its size from the top left.
    bool fitsCell = false;              ///< Tiles in a layer are scaled to the map's cell.
    bool keepsAspect = false;           ///< A scaled tile is centred rather than stretched.
    std::int64_t count = 0;             ///< Ids below this exist, and so do those in `tiles`.
    std::map<std::int64_t, Tile> tiles; ///< By id.
    Tile plainTile;                     ///< Stands for all the others.
};

/// A tile as a cell or an object uses it.
struct TileUse {
    const Tileset* tileset = nullptr;
    const Tile* tile = nullptr;
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false;
};

struct Object {
    enum class Kind { Rectangle, Ellipse, Capsule, Polygon, Polyline, Point, Text };
    Kind kind = Kind::Rectangle;
    std::string_view name;
    std::string_view type;
    Vec2 position;
    Vec2 size;
    double rotation = 0; ///< Degrees, clockwise about `position`.
    Node points;         ///< Of a polygon or polyline.
    std::optional<TileUse> tile;
    std::vector<Node> sources; ///< Its templates, and last the object itself.
};

/// How a map's cells and objects appear on screen.
struct Projection {
    std::string_view orientation = "orthogonal";
    Vec2 cellSize;
    QTransform toScreen; ///< From the coordinates of objects.

    bool isometric() const { return orientation == "isometric"; }
};

} // namespace carom::tiled
