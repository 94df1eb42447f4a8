#pragma once

#include "formats/roles/entities.h"

#include <carom/pace.h>

namespace carom {

/// Names the keys, and works out which key or switch opens each door: by a reference between the two, or else
/// by their names and properties. A door whose lock cannot be worked out stays locked, with a note.
void matchLocks(std::span<Entity> entities, LevelBuilder& builder, Pace& pace);

} // namespace carom
