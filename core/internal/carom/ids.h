#pragma once

#include <carom/level.h>

namespace carom {

/// Clears the ids that would not be saved, so that a game gets the same level before a save as after it.
void forgetUnnamedIds(Level& level);

} // namespace carom
