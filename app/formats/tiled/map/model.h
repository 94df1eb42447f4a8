#pragma once

// The parts of a Tiled map, with templates and tile ids resolved.

#include "formats/reading/tree.h"

#include <carom/vec2.h>

#include <map>

namespace carom::tiled {

/// What an object is, apart from its geometry.
struct Traits {
    std::string_view name;
    std::string_view type;     ///< Its class.
    std::vector<Node> sources; ///< Of properties: its templates, and last the object itself.
};

struct TiledShape {
    std::vector<Vec2> points;
    bool closed = true;
    bool mirrored = false; ///< Flips have swapped its left and right.
};

/// Why a tileset or template is not there. Null if it is.
using MissingFile = const Error*;

struct Tile {
    Vec2 size;
    std::vector<TiledShape> shapes;  ///< In the pixels of the tile's image.
    std::vector<Traits> shapeTraits; ///< One for each shape.
    std::string_view type;
    Node node;                     ///< Absent for a tile with nothing of its own.
    MissingFile missing = nullptr; ///< It may have shapes that cannot be known.
};

struct Tileset {
    Node node;
    Vec2 offset;
    std::optional<Vec2> anchor;         ///< Of a tile object, as shares of its size from the top left.
    bool fitsCell = false;              ///< Tiles in a layer are scaled to the map's cell.
    bool keepsAspect = false;           ///< A scaled tile is centred rather than stretched.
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
    double turn = 0; ///< Degrees clockwise about its centre, after the flips. Only hexagonal maps have any.
    std::int64_t index = 0; ///< In its tileset.
};

struct Object {
    enum class Kind { Rectangle, Ellipse, Capsule, Polygon, Polyline, Point, Text };
    Kind kind = Kind::Rectangle;
    Traits traits;
    Vec2 position;
    Vec2 size;
    double rotation = 0; ///< Degrees, clockwise about `position`.
    Node points;         ///< Of a polygon or polyline.
    std::optional<TileUse> tile;
    MissingFile missing = nullptr; ///< A template without which its shape is not known.
};

} // namespace carom::tiled
