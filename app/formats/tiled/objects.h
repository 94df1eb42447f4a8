#pragma once

#include "formats/reading/level_builder.h"
#include "formats/tiled/model.h"

namespace carom::tiled {

/// Where the objects of one layer go.
struct ObjectTarget {
    LevelBuilder& builder;
    const Projection& projection;
    Vec2 offset; ///< On screen.
    /// Gives the index of the layer. Only an object with walls asks for it.
    std::function<std::uint32_t()> layer;
};

/// Adds the walls, marker or body that an object stands for, or counts it as skipped.
void importObject(const Object& object, const ObjectTarget& target);

/// The wall ids in one of Carom's own properties. Empty if it holds anything else.
std::vector<std::int64_t> idsIn(const Node& property);

} // namespace carom::tiled
