#pragma once

// Describing things in words, and finding them by words or by similarity.

#include "document/document.h"

namespace carom::editor {

/// Its own name, or else its kind and its id. Empty if there is no such thing.
QString nameOf(const EditableLevel& level, ThingRef thing);
/// What it is, such as "Door · needs red".
QString summaryOf(const EditableLevel& level, ThingRef thing);
/// Where a link to it ends. Absent if there is no such thing.
std::optional<Vec2> placeOf(const EditableLevel& level, ThingRef thing);
/// A mover is selected through its walls.
Selection selectionFor(const EditableLevel& level, ThingRef thing);

struct Found {
    std::vector<ThingRef> things;
    bool isCutShort = false;
};
/// The things in whose name, sort, layer or properties each of the words occurs.
Found findThings(const EditableLevel& level, const QString& words, std::size_t most);

/// All on editable layers that is of the same type, or else has the same settings, as something selected.
Selection sameAsSelected(const Document& document);

} // namespace carom::editor
