#pragma once

// What the commands on things and corners share.

#include <carom/editing.h>

#include <QString>

namespace carom::editor {

/// Units. Points nearer than this are meant to be the same: above rounding noise, below any deliberate gap.
inline constexpr double weldDistance = 1e-6;

/// Selected things, past which a drag shows a sample instead of editing live, and an edit shows its progress.
inline constexpr std::size_t largeSelection = 1000;

/// Sorts points by PointOrder and drops repeats.
void sortUnique(std::vector<Vec2>& points);

template <typename T>
Selection selectionOf(std::vector<ThingId> ids) {
    constexpr ThingKind kind = kindOf<T>();
    return Selection::ofThings(kind, std::move(ids));
}

/// The things, but not the corners, that any of the parts has.
Selection unionOf(const std::vector<Selection>& parts);

bool isOnVisibleLayer(const Level& level, const auto& thing) {
    return layerAt(level.layers, thing.layer).visible;
}
bool isOnEditableLayer(const Level& level, const auto& thing) {
    return isEditable(layerAt(level.layers, thing.layer));
}

/// Round the thing's position, ends or points.
Box boundsOfPlaces(const auto& thing) {
    Box bounds;
    forEachValue<Vec2>(thing, FieldRole::Place, [&](const FieldInfo&, Vec2 place) { bounds.include(place); });
    return bounds;
}

/// Calls `visit` with the thing, if the level has it.
template <typename Visit>
void visitThing(const EditableLevel& level, ThingRef ref, Visit visit) {
    forEachKind([&]<typename T>() {
        if (const T* thing = ref.kind == kindOf<T>() ? level.find<T>(ref.id) : nullptr)
            visit(*thing);
    });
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
/// Round where the walls that the draft has changed or removed used to be.
Box oldBoundsOfChangedWalls(const Draft& draft);
/// The floors round those places, in id order.
std::vector<const Floor*> floorsAtChangedWalls(const Draft& draft);
/// The end that is not at `corner`.
inline Vec2 otherEnd(const Wall& wall, Vec2 corner) {
    return wall.from == corner ? wall.to : wall.from;
}
/// Positive for a polygon that runs clockwise on screen.
double signedAreaOf(std::span<const Vec2> points);
/// Drops the points at which a polygon goes straight on or straight back, among those that `mayGo`.
void dropStraightPoints(std::vector<Vec2>& points, const std::function<bool(Vec2)>& mayGo);
/// The polygon with a point at each of the corners that lies on it. One that is nearly a point of it takes
/// that one's place.
std::vector<Vec2> withCornersOn(std::span<const Vec2> points, std::span<const Vec2> corners);
/// Twice as wide as the player.
double usualDoorWidth(const Level& level);
/// The editable walls that end at `corner`.
std::vector<Wall> editableWallsAt(const Draft& draft, Vec2 corner);
/// Whether an editable wall joins the two corners.
bool hasWallBetween(const Draft& draft, Vec2 corner, Vec2 other);
/// Makes the draft fail, for a reason that is translated already.
void refuse(Draft& draft, const QString& reason);

/// Whether anything but corners is selected.
inline bool hasThings(const Selection& selection) {
    return selection.count() > selection.corners.size();
}

/// Gives the level this type, unless it has one of that name.
inline void adoptType(Draft& draft, const ThingType& type) {
    if (std::ranges::count(draft.types(), type.name, &ThingType::name) == 0)
        draft.setType(type.name, type);
}

/// The first of "base", "base 2", "base 3"… that is not taken.
std::string numberedName(const std::string& base, const std::function<bool(const std::string&)>& isTaken);
/// The same, unlike the name of any of `items`.
template <typename T>
std::string unusedName(const std::vector<T>& items, const std::string& base) {
    return numberedName(
        base, [&](const std::string& name) { return std::ranges::count(items, name, &T::name) > 0; });
}

} // namespace carom::editor
