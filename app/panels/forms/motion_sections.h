#pragma once

// The inspector's sections for what makes a level move.

#include "panels/forms/section_of.h"

namespace carom::editor {

/// The level's physics, shown while nothing is selected.
Section* makePhysicsSection(Document& document);
/// The selected walls' movers.
Section* makeMoverSection(Document& document, const ActionLookup& action);
/// The key of each button that the selection, or else the level, has a use for.
Section* makeKeysSection(Document& document);

} // namespace carom::editor
