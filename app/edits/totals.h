#pragma once

// Rules that want all of something go on wanting all of it.

#include "edits/things.h"

namespace carom::editor {

/// How many markers give this key.
std::size_t giversOf(const Level& level, std::string_view key);
std::size_t objectBallsOf(const Level& level);

/// An exit that wanted every coin, and a table that was won with every object ball, follow those that the
/// draft adds or removes.
void followTotals(Draft& draft);

} // namespace carom::editor
