// The tables. docs/architecture.md says how to add a row.

#include <carom/fields.h>
#include <carom/level_file.h>
#include <carom/text.h>

#include <array>
#include <limits>

namespace carom {
namespace {

using enum FieldPresence;

constexpr double unbounded = std::numeric_limits<double>::max();
constexpr FieldRange coordinates{-limits::coordinate, limits::coordinate};
constexpr FieldRange share{0, 1};

constexpr FieldInfo idField(FieldPresence presence, int version) {
    return {
        .key = "id", .role = FieldRole::Id, .presence = presence, .version = version, .affectsPlay = false};
}

constexpr FieldInfo layerField(int version) {
    return {.key = "layer",
            .label = CAROM_TEXT("core", "Layer"),
            .role = FieldRole::Layer,
            .version = version,
            .affectsPlay = false};
}

constexpr FieldInfo placeField(std::string_view key, const char* label, FieldPresence presence) {
    return {.key = key, .label = label, .role = FieldRole::Place, .range = coordinates, .presence = presence};
}

constexpr FieldInfo ignoredInPlay(FieldInfo field) {
    field.affectsPlay = false;
    return field;
}

constexpr FieldInfo positionField = placeField("position", CAROM_TEXT("core", "Position"), Always);

/// A note can lie past the limit for coordinates, as the place of a leak from the outermost wall does.
constexpr FieldInfo notePositionField{
    .key = "position", .label = positionField.label, .range = {-unbounded, unbounded}, .presence = Always};

constexpr FieldInfo radiusField{.key = "radius",
                                .label = CAROM_TEXT("core", "Radius"),
                                .role = FieldRole::Radius,
                                .range = {0, limits::coordinate},
                                .presence = Always};

constexpr FieldInfo nameField{.key = "name", .label = CAROM_TEXT("core", "Name"), .presence = Always};

constexpr FieldInfo propertiesField{
    .key = "properties", .label = CAROM_TEXT("core", "Properties"), .affectsPlay = false};

constexpr std::array playerModes{FieldChoice{"slide", CAROM_TEXT("core", "Slide")},
                                 FieldChoice{"pushOut", CAROM_TEXT("core", "Push out")}};

template <typename T>
constexpr auto table = nullptr;

template <>
constexpr auto table<Wall> = std::to_array<Field<Wall>>({
    {&Wall::id, idField(UnlessDefault, 1)},
    {&Wall::from, placeField("from", CAROM_TEXT("core", "From"), Required)},
    {&Wall::to, placeField("to", CAROM_TEXT("core", "To"), Required)},
    {&Wall::layer, layerField(1)},
    {&Wall::oneWay,
     {.key = "oneWay",
      .label = CAROM_TEXT("core", "One-way"),
      .help = CAROM_TEXT(
          "core",
          "Blocks only what comes from its front: the side with the ticks, on the left as it was drawn.")}},
    {&Wall::bounce,
     {.key = "bounce",
      .label = CAROM_TEXT("core", "Bounce"),
      .help = CAROM_TEXT("core", "How much of its speed into the wall a ball keeps."),
      .range = share}},
    {&Wall::properties, propertiesField},
});

template <>
constexpr auto table<Player> = std::to_array<Field<Player>>({
    {&Player::id, idField(Absent, 2)},
    {&Player::position, positionField},
    {&Player::radius, radiusField},
    {&Player::speed,
     {.key = "speed",
      .label = CAROM_TEXT("core", "Speed"),
      .help = CAROM_TEXT("core", "Units a second."),
      .range = {0, limits::speed},
      .presence = Always}},
    {&Player::mode,
     {.key = "mode", .label = CAROM_TEXT("core", "Mode"), .choices = playerModes, .presence = Always}},
    {&Player::layer, layerField(2)},
});

template <>
constexpr auto table<Ball> = std::to_array<Field<Ball>>({
    {&Ball::id, idField(Absent, 2)},
    {&Ball::position, positionField},
    {&Ball::velocity,
     {.key = "velocity",
      .label = CAROM_TEXT("core", "Velocity"),
      .help = CAROM_TEXT("core", "Units a second."),
      .role = FieldRole::Velocity,
      .range = {-limits::speed, limits::speed},
      .presence = Always}},
    {&Ball::radius, radiusField},
    {&Ball::layer, layerField(2)},
});

template <>
constexpr auto table<Marker> = std::to_array<Field<Marker>>({
    {&Marker::id, idField(ReadOnly, 2)},
    {&Marker::name, ignoredInPlay(nameField)},
    {&Marker::position, ignoredInPlay(positionField)},
    {&Marker::layer, layerField(2)},
    {&Marker::properties, propertiesField},
});

template <>
constexpr auto table<Layer> = std::to_array<Field<Layer>>({
    {&Layer::name, nameField},
    {&Layer::color, {.key = "color", .role = FieldRole::Color}},
    {&Layer::visible, {.key = "visible"}},
    {&Layer::locked, {.key = "locked"}},
});

template <>
constexpr auto table<EditorNotes::ReferenceImage> = std::to_array<Field<EditorNotes::ReferenceImage>>({
    {&EditorNotes::ReferenceImage::path, {.key = "path", .presence = Always}},
    {&EditorNotes::ReferenceImage::position, notePositionField},
    {&EditorNotes::ReferenceImage::scale,
     {.key = "scale",
      .label = CAROM_TEXT("core", "Scale"),
      .help = CAROM_TEXT("core", "Units for each pixel."),
      .range = {0, unbounded, true},
      .presence = Always}},
    {&EditorNotes::ReferenceImage::opacity,
     {.key = "opacity", .label = CAROM_TEXT("core", "Opacity"), .range = share, .presence = Always}},
});

template <>
constexpr auto table<EditorNotes::Dismissal> = std::to_array<Field<EditorNotes::Dismissal>>({
    {&EditorNotes::Dismissal::kind, {.key = "kind", .presence = Always}},
    {&EditorNotes::Dismissal::walls, {.key = "walls", .presence = Always}},
    {&EditorNotes::Dismissal::position, notePositionField},
});

constexpr std::array kinds{
    KindInfo{"player", CAROM_TEXT("core", "Player"), 1,
             CAROM_TEXT("core", "There are more players than the limit of %1.")},
    KindInfo{"balls", CAROM_TEXT("core", "Ball"), limits::balls,
             CAROM_TEXT("core", "There are more balls than the limit of %1.")},
    KindInfo{"markers", CAROM_TEXT("core", "Marker"), limits::markers,
             CAROM_TEXT("core", "There are more markers than the limit of %1.")},
    KindInfo{"walls", CAROM_TEXT("core", "Wall"), limits::walls,
             CAROM_TEXT("core", "There are more walls than the limit of %1.")},
};
static_assert(kinds.size() == kindCount, "Each of thingLists needs a row here, in the same order.");

} // namespace

template <typename T>
std::span<const Field<T>> fieldsOf() {
    static_assert(table<T>.size() == memberCount<T>(), "Each member needs a row in its table.");
    return table<T>;
}

template std::span<const Field<Wall>> fieldsOf();
template std::span<const Field<Player>> fieldsOf();
template std::span<const Field<Ball>> fieldsOf();
template std::span<const Field<Marker>> fieldsOf();
template std::span<const Field<Layer>> fieldsOf();
template std::span<const Field<EditorNotes::ReferenceImage>> fieldsOf();
template std::span<const Field<EditorNotes::Dismissal>> fieldsOf();

const Layer& layerAt(std::span<const Layer> layers, std::uint32_t index) {
    return index == noLayer ? defaultsOf<Layer>() : layers[index];
}

const KindInfo& infoOf(ThingKind kind) {
    return kinds.at(static_cast<std::size_t>(kind));
}

} // namespace carom
