#pragma once

// Reading and writing whatever has a table of fields.

#include "level/json/shape.h"
#include "level/references.h"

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
json::Shape choiceShape(const FieldInfo& field, std::function<void(std::size_t)> take);

template <typename Choice>
requires std::is_enum_v<Choice> json::Shape shapeOf(const FieldInfo& field, Choice& choice,
                                                    const FieldReading& /*reading*/) {
    return choiceShape(field, [&choice](std::size_t index) { choice = static_cast<Choice>(index); });
}

void writeProperties(JsonWriter& out, const Properties& properties);

/// Not for a layer, which is written by its name.
template <typename Type>
void writeValue(JsonWriter& out, const FieldInfo& field, const Type& value) {
    if constexpr (std::is_enum_v<Type>)
        out.value(field.choices[std::min(static_cast<std::size_t>(value), field.choices.size() - 1)].key);
    else if constexpr (std::is_same_v<Type, Properties>)
        writeProperties(out, value);
    else
        out.value(value);
}

/// An object that is read into `thing`, which holds the defaults.
template <typename T>
json::Shape recordOf(T& thing, const FieldReading& reading) {
    std::vector<json::Shape> parts;
    forEachField<T>([&](const FieldInfo& field, auto member) {
        if (field.presence == FieldPresence::Absent || (field.role == FieldRole::Layer && !reading.layers))
            return;
        json::Shape part =
            withRules(shapeOf(field, thing.*member, reading), [&field, member](JsonWriter& out) {
                if (field.help)
                    out.member("description", field.help);
                if (field.role != FieldRole::Id && field.role != FieldRole::Layer &&
                    field.role != FieldRole::Color && field.presence != FieldPresence::Required)
                    writeValue(out.key("default"), field, defaultsOf<T>().*member);
            });
        part.key = field.key;
        part.required = field.presence == FieldPresence::Required;
        part.since = field.version;
        parts.push_back(std::move(part));
    });
    return json::record(std::move(parts));
}

/// All the things of a kind, under its key.
template <typename T>
json::Shape thingsShape(std::vector<T>& things, const FieldReading& reading) {
    const KindInfo& kind = infoOf(kindOf<T>());
    return member(kind.key, json::list(things, [&](T& thing) { return recordOf(thing, reading); },
                                       {kind.most, kind.tooMany}));
}

template <typename T>
json::Shape thingsShape(std::optional<T>& only, const FieldReading& reading) {
    return member(infoOf(kindOf<T>()).key,
                  json::optional(only, [&](T& thing) { return recordOf(thing, reading); }));
}

/// On one line. A thing names its layer only if `layers` has it.
template <typename T>
void writeRecord(JsonWriter& out, const T& thing, std::span<const Layer> layers = {}) {
    const T& defaults = defaultsOf<T>();
    out.beginObject();
    forEachField<T>([&]<typename Type>(const FieldInfo& field, Type T::*member) {
        if (field.presence >= FieldPresence::ReadOnly ||
            (field.presence == FieldPresence::UnlessDefault && thing.*member == defaults.*member))
            return;
        if constexpr (!std::is_same_v<Type, std::uint32_t>)
            writeValue(out.key(field.key), field, thing.*member);
        else if (thing.*member < layers.size())
            out.member(field.key, layers[thing.*member].name);
    });
    out.end();
}

/// A line for each, under `key`. Nothing if there are none.
template <typename T>
void writeRecords(JsonWriter& out, std::string_view key, const std::vector<T>& things,
                  std::span<const Layer> layers = {}) {
    if (things.empty())
        return;
    out.key(key).beginArray(JsonWriter::Layout::Lines);
    for (const T& thing : things)
        writeRecord(out, thing, layers);
    out.end();
}

template <typename T>
void writeRecords(JsonWriter& out, std::string_view key, const std::optional<T>& only,
                  std::span<const Layer> layers = {}) {
    if (only)
        writeRecord(out.key(key), *only, layers);
}

/// The lowest version of a file that holds these things.
template <typename T>
int versionHolding(std::span<const T> things) {
    int version = 1;
    const bool mayBeNewer =
        std::ranges::any_of(fieldsOf<T>(), [](const Field<T>& field) { return field.info.version > 1; });
    for (const T& thing : mayBeNewer ? things : std::span<const T>()) {
        while (fieldNewerThan(version, thing))
            ++version;
    }
    return version;
}

} // namespace carom
