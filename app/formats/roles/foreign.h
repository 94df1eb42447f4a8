#pragma once

// The parts of a foreign map, as its reader hands them over.

#include <carom/geometry.h>

namespace carom {

struct ForeignShape {
    std::vector<Vec2> points;
    bool closed = true;
    std::vector<bool> curved; ///< For the side that leaves each point. Empty: none is.

    static ForeignShape of(const Box& box) {
        return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
    }
    std::size_t sideCount() const { return closed || points.empty() ? points.size() : points.size() - 1; }
    bool isCurved(std::size_t side) const { return side < curved.size() && curved[side]; }
};

/// An object, an entity or a drawn shape.
struct ForeignThing {
    std::string name;
    std::string type;
    std::string layer;
    std::vector<ForeignShape> shapes; ///< None for a point.
    Vec2 point;                       ///< Of one that has no shapes.
    Properties properties;
    std::string color;             ///< Of its type.
    std::vector<TypeField> fields; ///< That its type is known to have.
    std::string identity;          ///< By which other things' references name it.
    std::vector<Vec2> patrol;
    bool isPicture = false; ///< Its shape only frames an image.

    Box bounds() const {
        Box box = shapes.empty() ? Box{point, point} : Box();
        for (const ForeignShape& shape : shapes)
            box.include(boundsOf(shape.points));
        return box;
    }
};

} // namespace carom
