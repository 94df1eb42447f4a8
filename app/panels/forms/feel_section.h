#pragma once

#include "panels/forms/section_of.h"

namespace carom::editor {

/// A platformer's feel, in tiles and seconds. It shows while the player or nothing is selected.
Section* makeFeelSection(Document& document, const ActionLookup& action);
/// The level's tile size, while nothing is selected.
Section* makeTileSection(Document& document);

} // namespace carom::editor
