#pragma once

// Reading and writing whatever has a table of fields.

#include "level/faults.h"
#include "level/json/shape.h"
#include "level/layer_mentions.h"

#include <carom/fields.h>

#include <algorithm>

namespace carom {

/// What differs between the files that hold things.
struct FieldReading {
    LayerMentions* layers = nullptr; ///< Null in a file that has no layers, whose things then name none.
    /// The things were taken from a running game. There a body can fly out of an open level, and rounding can
    /// take its speed just past the limit.
    bool inPlay = false;
};

// One for each type that a field can have. The field must outlive the shape of a text or a choice.
json::Shape shapeOf(const FieldInfo& field, bool& flag, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, double& number, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, Vec2& point, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, std::string& text, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, std::uint32_t& layer, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, ThingId& id, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, std::vector<WallId>& ids, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, Properties& properties, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, std::vector<Vec2>& points, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, RareText& text, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, Names& names, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, Property::Value& value, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, std::vector<TypeField>& fields, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, Rules& rules, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, std::vector<Action>& actions, const FieldReading& reading);
json::Shape shapeOf(const FieldInfo& field, Counts& counts, const FieldReading& reading);
json::Shape choiceShape(const FieldInfo& field, std::function<void(std::size_t)> take);

template <typename Choice>
requires std::is_enum_v<Choice> json::Shape shapeOf(const FieldInfo& field, Choice& choice,
                                                    const FieldReading& /*reading*/) {
    return choiceShape(field, [&choice](std::size_t index) { choice = static_cast<Choice>(index); });
}

template <typename Value>
json::Shape shapeOf(const FieldInfo& field, std::optional<Value>& value, const FieldReading& reading) {
    return json::optional(value, [&](Value& given) { return shapeOf(field, given, reading); });
}

void writeProperties(JsonWriter& out, const Properties& properties);
void writeScalar(JsonWriter& out, const Property::Value& value);
void writeCounts(JsonWriter& out, const Counts& counts);
void writeList(JsonWriter& out, const std::vector<TypeField>& fields);
void writeList(JsonWriter& out, const Rules& rules);
void writeList(JsonWriter& out, const std::vector<Action>& actions);

/// Not for a layer, which is written by its name.
template <typename Type>
void writeValue(JsonWriter& out, const FieldInfo& field, const Type& value) {
    if constexpr (std::is_enum_v<Type>)
        out.value(choiceOf(field, value).key);
    else if constexpr (std::is_same_v<Type, Properties>)
        writeProperties(out, value);
    else if constexpr (std::is_same_v<Type, Property::Value>)
        writeScalar(out, value);
    else if constexpr (std::is_same_v<Type, Counts>)
        writeCounts(out, value);
    else if constexpr (requires { writeList(out, value); })
        writeList(out, value);
    else if constexpr (std::is_same_v<Type, Names>)
        out.value(value.all());
    else if constexpr (std::is_same_v<Type, RareText>)
        out.value(value.text());
    else
        out.value(value);
}

/// The key within its group's object, if it is in one.
constexpr std::string_view ownKeyOf(const FieldInfo& field) {
    return field.key.substr(field.key.find('.') + 1);
}

/// Whether the field is a flag that the file spells as an object of other fields.
template <typename T>
bool opensGroup(const FieldInfo& flag) {
    return std::ranges::any_of(fieldsOf<T>(),
                               [&](const Field<T>& row) { return row.info.group() == flag.key; });
}

/// Appends the shape of one field. `initial` must outlive it.
template <typename Type>
void addPart(std::vector<json::Shape>& parts, const FieldInfo& field, Type& value, const Type& initial,
             const FieldReading& reading) {
    json::Shape& part =
        parts.emplace_back(withRules(shapeOf(field, value, reading), [&field, &initial](JsonWriter& out) {
            if (field.help)
                out.member("description", field.help);
            if (field.role != FieldRole::Id && field.role != FieldRole::Layer &&
                field.role != FieldRole::Color && !isOptional<Type> &&
                !std::is_same_v<Type, Property::Value> && field.presence != FieldPresence::Required)
                writeValue(out.key("default"), field, initial);
        }));
    part.key = ownKeyOf(field);
    part.required = field.presence == FieldPresence::Required;
}

/// A record that sets `flag` by being there.
json::Shape groupShape(const FieldInfo& field, json::Shape record, bool& flag);

/// An object that is read into `thing`, which holds the defaults.
template <typename T>
json::Shape recordOf(T& thing, const FieldReading& reading, std::string_view group = {}) {
    std::vector<json::Shape> parts;
    forEachField<T>([&]<typename Type>(const FieldInfo& field, Type T::*member) {
        if (field.presence == FieldPresence::Absent || (field.role == FieldRole::Layer && !reading.layers) ||
            field.group() != group)
            return;
        addPart(parts, field, thing.*member, defaultsOf<T>().*member, reading);
        if constexpr (std::is_same_v<Type, bool>) {
            if (opensGroup<T>(field))
                parts.back() = groupShape(field, recordOf(thing, reading, field.key), thing.*member);
        }
    });
    return json::record(std::move(parts));
}

template <typename T>
json::Shape thingShape(T& thing, const FieldReading& reading) {
    return recordOf(thing, reading);
}
/// It also gives a door that has no `wait` its own default.
json::Shape thingShape(Mover& mover, const FieldReading& reading);

/// All the things of a kind, under its key.
template <typename T>
json::Shape thingsShape(std::vector<T>& things, const FieldReading& reading) {
    const KindInfo& kind = infoOf(kindOf<T>());
    return member(kind.key, json::list(things, [&](T& thing) { return thingShape(thing, reading); },
                                       {kind.most, kind.tooMany}));
}

template <typename T>
json::Shape thingsShape(std::optional<T>& only, const FieldReading& reading) {
    return member(infoOf(kindOf<T>()).key,
                  json::optional(only, [&](T& thing) { return recordOf(thing, reading); }));
}

/// On one line. A thing names its layer only if `layers` has it. `id` is for one whose id is not always
/// written.
template <typename T>
void writeRecord(JsonWriter& out, const T& thing, std::span<const Layer> layers = {}, ThingId id = 0,
                 std::string_view group = {}) {
    const T& defaults = defaultsFor(thing);
    out.beginObject();
    if (id != 0)
        out.member("id", id);
    forEachField<T>([&]<typename Type>(const FieldInfo& field, Type T::*member) {
        if (field.presence >= FieldPresence::ReadOnly ||
            (field.presence == FieldPresence::UnlessDefault && thing.*member == defaults.*member) ||
            field.group() != group)
            return;
        if (std::is_same_v<Type, bool> && opensGroup<T>(field))
            writeRecord(out.key(field.key), thing, layers, 0, field.key);
        else if constexpr (!std::is_same_v<Type, std::uint32_t>)
            writeValue(out.key(ownKeyOf(field)), field, thing.*member);
        else if (thing.*member < layers.size())
            out.member(field.key, layers[thing.*member].name);
    });
    out.end();
}

/// A line for each, under `key`. Nothing if there are none. Those whose ids are `referred` get them.
template <typename T>
void writeRecords(JsonWriter& out, std::string_view key, const std::vector<T>& things,
                  std::span<const Layer> layers = {}, std::span<const ThingId> referred = {}) {
    if (things.empty())
        return;
    out.key(key).beginArray(JsonWriter::Layout::Lines);
    for (const T& thing : things) {
        if constexpr (requires { thing.id; })
            writeRecord(out, thing, layers, std::ranges::binary_search(referred, thing.id) ? thing.id : 0);
        else
            writeRecord(out, thing, layers);
    }
    out.end();
}

template <typename T>
void writeRecords(JsonWriter& out, std::string_view key, const std::optional<T>& only,
                  std::span<const Layer> layers = {}, std::span<const ThingId> /*referred*/ = {}) {
    if (only)
        writeRecord(out.key(key), *only, layers);
}

} // namespace carom
