#pragma once

#include "formats/tiled/map/projection.h"
#include "formats/tiled/map/properties.h"

namespace carom::tiled {

/// Where the walls and points of one layer go, and what they take from it.
struct LayerTarget {
    LevelBuilder& builder;
    ProjectClasses& classes;
    const Projection& projection;
    Vec2 offset;                  ///< On screen.
    const PropertySet& inherited; ///< The settings of the layer and of the groups around it.
    /// Gives the index of the layer. Only walls ask for it.
    std::function<std::uint32_t()> layer;
};

/// Adds the walls, marker or body that an object stands for, or counts it as skipped.
void importObject(const Object& object, const LayerTarget& target);

} // namespace carom::tiled
