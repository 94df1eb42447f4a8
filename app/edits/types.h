#pragma once

// The designer's types, and the built-in ones.

#include "edits/things.h"

namespace carom::editor {

/// The names of the icons that a type can have, with their translated titles.
std::vector<std::pair<std::string, QString>> typeIcons();

/// The types in the palette: the built-in ones, or the level's own that replace them, and then the level's
/// others. A built-in one joins the level only when it is used.
std::vector<ThingType> offeredTypes(const Level& level);
std::optional<ThingType> offeredType(const Level& level, const std::string& name);

/// Adds a marker of this type and selects it. A key or a switch goes with the doors that were selected.
void placeTyped(Draft& draft, const ThingType& type, Marker marker);
/// Whether touching it does anything.
inline bool isTouchable(const Marker& marker) {
    return marker.exit || !marker.gives.empty() || !marker.rules.empty();
}
/// A marker with no type is touched only at its centre, so one that does anything gets this radius.
void keepTouchable(Marker& marker, double radius = ThingType().size / 2);
/// The palette's first type of enemy.
ThingType enemyTypeOf(const Level& level);
/// As changeSelected. A marker with no type that becomes a key or an exit also gets a radius.
void changeSelectedMarkers(Draft& draft, const std::function<void(Marker&)>& change);
/// The selected markers or zones get this type, or with no name none.
template <typename T>
void retypeSelected(Draft& draft, const std::string& name);
/// Takes over another level's types. One of the same name is replaced, and its things follow.
void takeTypes(Draft& draft, const std::vector<ThingType>& types);
/// After the designer has changed a field, makes its choices and its default suit its kind.
void normalizeField(TypeField& field);

} // namespace carom::editor
