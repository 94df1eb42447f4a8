#pragma once

// Taking things out of one level and putting them into another: copy, paste, duplicate and import.

#include "edits/transforming.h"
#include "edits/wiring.h"

namespace carom::editor {

/// The selected things as a level of their own, with its movers, its whole groups, its types and the level's
/// rules that it needs. `within` is the open group.
Level partOf(const EditableLevel& level, const Selection& selection, ThingId within);

std::size_t thingCount(const Level& level);

/// Adds all of `other`, placed by `move`, and selects it. Layers are matched by name, and shown; what would
/// go to a locked one goes to `currentLayer`. A player is taken only if the level has none, and a type only
/// if it has none of that name. References among what is added lead to the copies. Returns
/// the copies of the things whose ids the level lacks, as it does those that were cut from it.
Heirs merge(Draft& draft, const Level& other, const Transform& move, std::uint32_t currentLayer);

} // namespace carom::editor
