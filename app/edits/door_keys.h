#pragma once

// Keys, as the player collects them.

#include "edits/things.h"

namespace carom::editor {

/// The names of the keys that things give or need, sorted.
QStringList keysIn(const Level& level);

/// Makes the selected doors need the key. With `isSwitch` they also open as soon as it is taken.
void lockSelectedDoors(Draft& draft, const std::string& key, bool isSwitch);
/// Names the key for a new marker, and locks the selected doors with it. With none selected it is a key that
/// some door lacks, or a new one.
std::string keyForSelectedDoors(Draft& draft, bool isSwitch);

} // namespace carom::editor
