#pragma once

// The rows and ranges that several tables have.

#include <carom/fields.h>
#include <carom/level_file.h>
#include <carom/text.h>

#include <array>
#include <limits>

namespace carom::rows {

using enum FieldPresence;

inline constexpr double unbounded = std::numeric_limits<double>::max();
inline constexpr FieldRange coordinates{-limits::coordinate, limits::coordinate};
inline constexpr FieldRange share{0, 1};
inline constexpr FieldRange speeds{0, limits::speed};
inline constexpr FieldRange lengths{0, limits::coordinate};
inline constexpr FieldRange rates{0, limits::speed, true};
inline constexpr FieldRange sizes{0, limits::coordinate, true};

constexpr FieldInfo idField(FieldPresence presence) {
    return {.key = "id", .role = FieldRole::Id, .presence = presence, .affectsPlay = false};
}

inline constexpr FieldInfo layerField{
    .key = "layer", .label = CAROM_TEXT("core", "Layer"), .role = FieldRole::Layer, .affectsPlay = false};

constexpr FieldInfo placeField(std::string_view key, const char* label, FieldPresence presence) {
    return {.key = key, .label = label, .role = FieldRole::Place, .range = coordinates, .presence = presence};
}

constexpr FieldInfo speedField(std::string_view key) {
    return {.key = key,
            .label = CAROM_TEXT("core", "Speed"),
            .help = CAROM_TEXT("core", "Units a second."),
            .range = speeds};
}

constexpr FieldInfo sightField(std::string_view key) {
    return {.key = key,
            .label = CAROM_TEXT("core", "Sight"),
            .help = CAROM_TEXT("core", "How far it sees."),
            .range = {0, 100 * limits::coordinate}};
}

inline constexpr FieldInfo positionField = placeField("position", CAROM_TEXT("core", "Position"), Always);

inline constexpr FieldInfo radiusField{.key = "radius",
                                       .label = CAROM_TEXT("core", "Radius"),
                                       .role = FieldRole::Radius,
                                       .range = lengths,
                                       .presence = Always};

inline constexpr FieldInfo nameField{.key = "name", .label = CAROM_TEXT("core", "Name"), .presence = Always};

inline constexpr FieldInfo rulesField{.key = "rules", .label = CAROM_TEXT("core", "Rules")};

/// Each file of tables specialises this, and then instantiates `fieldsOf`.
template <typename T>
constexpr auto table = nullptr;

} // namespace carom::rows

namespace carom {

template <typename T>
std::span<const Field<T>> fieldsOf() {
    static_assert(rows::table<T>.size() == memberCount<T>(), "Each member needs a row in its table.");
    return rows::table<T>;
}

// Or a unity build would instantiate them in a file that lacks their tables.
extern template std::span<const Field<Wall>> fieldsOf();
extern template std::span<const Field<Player>> fieldsOf();
extern template std::span<const Field<Ball>> fieldsOf();
extern template std::span<const Field<Marker>> fieldsOf();
extern template std::span<const Field<Mover>> fieldsOf();
extern template std::span<const Field<Zone>> fieldsOf();
extern template std::span<const Field<Floor>> fieldsOf();
extern template std::span<const Field<Group>> fieldsOf();
extern template std::span<const Field<ThingType>> fieldsOf();
extern template std::span<const Field<TypeField>> fieldsOf();
extern template std::span<const Field<Physics>> fieldsOf();
extern template std::span<const Field<Layer>> fieldsOf();
extern template std::span<const Field<EditorNotes::ReferenceImage>> fieldsOf();
extern template std::span<const Field<EditorNotes::Dismissal>> fieldsOf();
extern template std::span<const Field<EditorNotes::Control>> fieldsOf();

} // namespace carom
