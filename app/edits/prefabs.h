#pragma once

// A prefab by itself is a level that holds one copy of it, at the origin.

#include "edits/things.h"

namespace carom::editor {

/// The level's prefabs, each by its oldest copy.
std::vector<const Group*> prefabsIn(const Level& level);
Level prefabOf(const EditableLevel& level, const Group& copy);
/// The same for copies that are alike, wherever they are.
Level descriptionOf(const EditableLevel& level, const Group& copy);
/// Any level as a prefab of this name. One that is a prefab already keeps its origin.
Level asPrefab(Level level, const std::string& name);
/// Renames those prefabs of `arriving` whose names `level` has for something else, so that a name links only
/// copies that are alike.
void keepPrefabsApart(Level& arriving, const EditableLevel& level);

} // namespace carom::editor
