#pragma once

#include "document/picking.h"

namespace carom::editor {

/// A zone's force, or the velocity of a launch in the rules of a marker or a zone.
struct Arrow {
    Segment line;
    std::size_t index = 0; ///< Among the thing's values of that role.
};

template <typename T>
std::vector<Arrow> arrowsOf(const T& thing) {
    std::vector<Arrow> arrows;
    std::size_t index = 0;
    const Vec2 middle = boundsOfPlaces(thing).centre();
    forEachValue<Vec2>(thing, FieldRole::Velocity, [&](const FieldInfo&, Vec2 velocity) {
        if (velocity != Vec2{})
            arrows.push_back({{middle, middle + velocity * arrowSeconds}, index});
        ++index;
    });
    return arrows;
}

} // namespace carom::editor
