#pragma once

// Reading what an export writes under the names of own_names.h. A designer can use them in any map.

#include "formats/roles/foreign.h"
#include "formats/tiled/map/projection.h"
#include "formats/tiled/map/properties.h"

namespace carom::tiled {

/// Gives the level what the map's `carom.settings` and `carom.sharedRules` hold.
void readLevelSettings(const PropertySet& map, Level& level);
/// Whether the object has one of Carom's classes, or is a point with a marker's settings.
bool isOwnThing(const Object& object, const PropertySet& properties);
/// Adds the player, ball, marker, zone or mover that such an object stands for.
void addOwnThing(const Object& object, const PropertySet& properties, const Projection& projection,
                 Vec2 offset, LevelBuilder& builder);
/// Adds a wall for each side, with the id that `carom.ids` has for it.
void addOwnWalls(const ForeignShape& shape, const Node& ids, LevelBuilder& builder);
/// Puts walls in the order of `ids`, and those that it lacks after them by id.
void restoreOrder(std::vector<Wall>& walls, const std::vector<std::int64_t>& ids);

} // namespace carom::tiled
