#pragma once

// What the commands on things and corners share.

#include <carom/editing.h>

#include <QString>

namespace carom::editor {

/// Selected things, past which a drag shows a sample instead of editing live, and an edit shows its progress.
inline constexpr std::size_t largeSelection = 1000;

/// Sorts points by PointOrder and drops repeats.
void sortUnique(std::vector<Vec2>& points);

template <typename T>
Selection selectionOf(std::vector<ThingId> ids) {
    constexpr ThingKind kind = kindOf<T>();
    return Selection::ofThings(kind, std::move(ids));
}

/// Calls `visit` with each selected thing of every kind, all of which exist.
template <typename Visit>
void forEachSelected(const EditableLevel& level, const Selection& selection, Visit visit) {
    forEachKind([&]<typename T>() {
        for (const ThingId id : selection.of(kindOf<T>()))
            visit(*level.find<T>(id));
    });
}

/// Calls `change` on each selected thing of one kind. Joined walls do not follow.
template <typename T>
void changeSelected(Draft& draft, const std::function<void(T&)>& change) {
    const std::vector<ThingId>& ids = draft.selection.of(kindOf<T>());
    for (const ThingId& id : ids) {
        draft.pace().reach(&id - ids.data(), ids.size());
        T thing = *draft.find<T>(id);
        change(thing);
        draft.set(std::move(thing));
    }
}

/// Around the selected corners, and the places of the selected things.
Box selectionBounds(const EditableLevel& level, const Selection& selection);
/// The editable walls that end at `corner`.
std::vector<Wall> editableWallsAt(const Draft& draft, Vec2 corner);
/// Makes the draft fail, for a reason that is translated already.
void refuse(Draft& draft, const QString& reason);

} // namespace carom::editor
