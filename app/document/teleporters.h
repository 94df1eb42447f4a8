#pragma once

#include "document/document.h"

namespace carom::editor {

/// For a zone that becomes a teleporter: a place beside it and inside the level, with room for the player.
/// Failing that, the player's start, or the zone's own middle.
Vec2 firstDestinationOf(const Document& document, const Zone& zone);

} // namespace carom::editor
