// The tables of what is no thing: physics, types, layers and the designer's notes.

#include "level/field_rows.h"

namespace carom {
namespace rows {

/// A note can lie past the limit for coordinates, as the place of a leak from the outermost wall does.
constexpr FieldInfo notePositionField{
    .key = "position", .label = positionField.label, .range = {-unbounded, unbounded}, .presence = Always};

constexpr std::array typeRoles{
    FieldChoice{"none", CAROM_TEXT("core", "Nothing")}, FieldChoice{"key", CAROM_TEXT("core", "Key")},
    FieldChoice{"exit", CAROM_TEXT("core", "Exit")}, FieldChoice{"enemy", CAROM_TEXT("core", "Enemy")}};

constexpr std::array valueKinds{FieldChoice{"number", CAROM_TEXT("core", "Number")},
                                FieldChoice{"text", CAROM_TEXT("core", "Text")},
                                FieldChoice{"flag", CAROM_TEXT("core", "Yes or no")},
                                FieldChoice{"choice", CAROM_TEXT("core", "Choice")},
                                FieldChoice{"color", CAROM_TEXT("core", "Colour")},
                                FieldChoice{"reference", CAROM_TEXT("core", "Reference")}};

template <>
constexpr auto table<Physics> = std::to_array<Field<Physics>>({
    {&Physics::gravity,
     {.key = "gravity",
      .label = CAROM_TEXT("core", "Gravity"),
      .help = CAROM_TEXT("core", "Units a second squared, on balls and on a platformer. y runs down."),
      .range = {-limits::speed, limits::speed}}},
    {&Physics::drag,
     {.key = "drag",
      .label = CAROM_TEXT("core", "Drag"),
      .help = CAROM_TEXT("core",
                         "The speed that a ball loses each second, down to rest, as on felt or grass."),
      .range = speeds}},
    {&Physics::bodiesCollide,
     {.key = "bodiesCollide",
      .label = CAROM_TEXT("core", "Bodies collide"),
      .help = CAROM_TEXT("core", "Balls meet each other, the player and enemies.")}},
    {&Physics::fastestShot,
     {.key = "fastestShot",
      .label = CAROM_TEXT("core", "Fastest shot"),
      .help = CAROM_TEXT("core", "Units a second. At 0 a shot may have any speed."),
      .range = speeds}},
});

template <>
constexpr auto table<ThingType> = std::to_array<Field<ThingType>>({
    {&ThingType::name, {.key = "name", .label = nameField.label, .presence = Required}},
    {&ThingType::color, {.key = "color", .label = CAROM_TEXT("core", "Colour"), .role = FieldRole::Color}},
    {&ThingType::icon, {.key = "icon"}},
    {&ThingType::image, {.key = "image"}},
    {&ThingType::size,
     {.key = "size",
      .label = CAROM_TEXT("core", "Size"),
      .help = CAROM_TEXT("core", "Units across. An enemy's radius is half of it."),
      .range = lengths}},
    {&ThingType::faces,
     {.key = "faces",
      .label = CAROM_TEXT("core", "Faces a direction"),
      .help = CAROM_TEXT("core", "Its markers get an arrow that can be turned.")}},
    {&ThingType::role, {.key = "role", .label = CAROM_TEXT("core", "Plays as"), .choices = typeRoles}},
    {&ThingType::speed, speedField("speed")},
    {&ThingType::sight, sightField("sight")},
    {&ThingType::fields, {.key = "fields"}},
    {&ThingType::rules, rulesField},
});

template <>
constexpr auto table<TypeField> = std::to_array<Field<TypeField>>({
    {&TypeField::name, {.key = "name", .label = nameField.label, .presence = Required}},
    {&TypeField::kind,
     {.key = "kind", .label = CAROM_TEXT("core", "Kind"), .choices = valueKinds, .presence = Required}},
    {&TypeField::least,
     {.key = "least", .label = CAROM_TEXT("core", "Least"), .range = {-unbounded, unbounded}}},
    {&TypeField::most,
     {.key = "most", .label = CAROM_TEXT("core", "Most"), .range = {-unbounded, unbounded}}},
    {&TypeField::choices,
     {.key = "choices",
      .label = CAROM_TEXT("core", "Choices"),
      .help = CAROM_TEXT("core", "With commas between them.")}},
    {&TypeField::initial, {.key = "default"}},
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

template <>
constexpr auto table<EditorNotes::Control> = std::to_array<Field<EditorNotes::Control>>({
    {&EditorNotes::Control::button, {.key = "button", .presence = Required}},
    {&EditorNotes::Control::key, {.key = "key", .presence = Required}},
});

} // namespace rows

template std::span<const Field<Physics>> fieldsOf();
template std::span<const Field<ThingType>> fieldsOf();
template std::span<const Field<TypeField>> fieldsOf();
template std::span<const Field<Layer>> fieldsOf();
template std::span<const Field<EditorNotes::ReferenceImage>> fieldsOf();
template std::span<const Field<EditorNotes::Dismissal>> fieldsOf();
template std::span<const Field<EditorNotes::Control>> fieldsOf();

bool appliesTo(const FieldInfo& field, const ThingType& type) {
    return type.role == TypeRole::Enemy || (field.key != "speed" && field.key != "sight");
}

bool appliesTo(const FieldInfo& field, const TypeField& own) {
    if (field.key == "least" || field.key == "most")
        return own.kind == ValueKind::Number;
    return field.key != "choices" || own.kind == ValueKind::Choice;
}

const Layer& layerAt(std::span<const Layer> layers, std::uint32_t index) {
    return index == noLayer ? defaultsOf<Layer>() : layers[index];
}

} // namespace carom
