#pragma once

// Keys, as the player collects them.

#include "edits/things.h"

namespace carom::editor {

/// The names of the keys that things give or need, sorted.
QStringList keysIn(const Level& level);

/// Those of the selection that a new key locks: its doors, but for secret ones. A switch can start any mover.
std::vector<const Mover*> lockableMovers(const EditableLevel& level, const Selection& selection,
                                         bool isSwitch);
/// Makes it need the key. With `isSwitch` it also opens as soon as that is taken.
void lockDoor(Draft& draft, const Mover& door, const std::string& key, bool isSwitch);
void lockSelectedDoors(Draft& draft, const std::string& key, bool isSwitch);
/// Names the key for a new marker, and locks the selected doors with it. With none selected it is a key that
/// some door lacks, or a new one.
std::string keyForSelectedDoors(Draft& draft, bool isSwitch);

} // namespace carom::editor
