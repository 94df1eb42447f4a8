#pragma once

// The parts of a foreign map, as its reader hands them over.

#include "formats/roles/plan.h"

#include <carom/geometry.h>

namespace carom {

struct ForeignShape {
    std::vector<Vec2> points;
    bool closed = true;
    std::vector<bool> curved; ///< For the side that leaves each point. Empty: none is.
    Wall style;               ///< The settings and properties that its walls get.

    static ForeignShape of(const Box& box) {
        return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
    }
    std::size_t sideCount() const { return closed || points.empty() ? points.size() : points.size() - 1; }
    bool isCurved(std::size_t side) const { return side < curved.size() && curved[side]; }
};

/// An object, an entity, a tile or a drawn shape.
struct ForeignThing {
    std::string name;
    std::string type;
    std::string layer;
    std::vector<ForeignShape> shapes; ///< None for a point.
    Vec2 point;                       ///< Of one that has no shapes.
    Properties properties;
    std::string color;                   ///< Of its type.
    std::vector<TypeField> fields;       ///< That its type is known to have.
    std::string identity;                ///< Its id in the file.
    std::vector<std::string> references; ///< The identities of the things that it refers to.
    std::vector<Vec2> patrol;
    std::optional<Vec2> goal;                       ///< A single place that it names, for its middle.
    bool isPicture = false;                         ///< Its shape only frames an image.
    ImportRole defaultRole = ImportRole::Automatic; ///< What it is if none of its sources has a role.

    Box bounds() const {
        Box box = shapes.empty() ? Box{point, point} : Box();
        for (const ForeignShape& shape : shapes)
            box.include(boundsOf(shape.points));
        return box;
    }
};

/// How the cells of one tile layer lie. Each has an anchor, from which its tile is measured.
struct TileGrid {
    std::vector<Vec2> cell; ///< Its corners from the anchor, clockwise on screen. It is convex.
    Vec2 step;              ///< To the next anchor of a run of tiles.
    Vec2 offset;            ///< Of the whole layer.
    /// Differs from every other layer's. 0 if a cell can hold several tiles.
    std::uint32_t number = 0;

    /// Whether this outline is a cell, and a run of such cells is a box.
    bool isFilledBy(std::span<const Vec2> outline) const {
        const Box box = boundsOf(cell);
        return step == Vec2{box.size().x, 0} &&
               std::ranges::is_permutation(cell, ForeignShape::of(box).points) &&
               std::ranges::is_permutation(cell, outline);
    }
};

/// What a reader knows of its map as a whole.
struct ForeignFrame {
    Box area; ///< Empty if it has no edge.
    Vec2 cellSize{32, 32};
    /// Its shapes are lines that are kept as they were drawn. Otherwise they are solids, and its edge is
    /// likely to be a wall.
    bool isDrawing = false;
    bool isOwn = false;    ///< Carom exported it, so it lacks nothing that would have to be made up.
    bool countsUp = false; ///< Its game is likely to measure y from the bottom.
};

} // namespace carom
