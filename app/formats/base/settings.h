#pragma once

// A thing's settings are the fields of its table that no format has a place of its own for: all but where it
// is, its layer, its properties and a wall's id. Formats reach them only from here, so that they follow the
// tables.

#include "formats/base/translate.h"

#include <carom/rules.h>

#include <QStringList>

namespace carom {

/// An enumeration is the key of its choice, and a list of ids, names or points is a text with spaces between
/// them.
using SettingValue = std::variant<std::string, std::int64_t, double, bool, Vec2>;

struct Setting {
    const FieldInfo* field = nullptr;
    SettingValue value;
    bool isDefault = false;

    /// Whether a file spells it out.
    bool isWritten() const { return !isDefault || field->presence != FieldPresence::UnlessDefault; }
};

/// The point at which a format puts a thing that is not a wall or a polygon.
template <typename T>
constexpr Vec2 T::*exportedPlaceOf() {
    if constexpr (standsAlone<T>)
        return &T::position;
    else
        return &T::pivot;
}

template <typename T, typename Value>
bool isSetting(const FieldInfo& field, Value T::*member) {
    if constexpr (std::is_same_v<Value, Vec2> && std::is_same_v<T, Wall>) {
        if (member == &Wall::from || member == &Wall::to)
            return false;
    } else if constexpr (std::is_same_v<Value, Vec2> && (standsAlone<T> || std::is_same_v<T, Mover>)) {
        if (member == exportedPlaceOf<T>())
            return false;
    } else if constexpr (std::is_same_v<Value, std::vector<Vec2>> && isPolygon<T>) {
        return false;
    }
    return field.presence < FieldPresence::ReadOnly && field.role != FieldRole::Layer &&
           !(std::is_same_v<T, Wall> && field.role == FieldRole::Id);
}

/// Calls `visit(info, member)` for each setting: the radius, and then the others in the table's order.
template <typename T, typename Visit>
void forEachSetting(Visit&& visit) {
    for (const bool radius : {true, false}) {
        forEachField<T>([&]<typename Value>(const FieldInfo& field, Value T::*member) {
            if constexpr (!std::is_same_v<Value, Properties>) {
                if ((field.role == FieldRole::Radius) == radius && isSetting(field, member))
                    visit(field, member);
            }
        });
    }
}

std::string idsText(std::span<const WallId> ids);
/// Such as "0,0 64,32".
std::string pointsText(std::span<const Vec2> points);
/// One of those points, if that is what the text is.
std::optional<Vec2> pointIn(const QString& text);
/// A space, a comma or a percent sign within a name is written as in a URL.
std::string namesText(const Names& names);
Names namesIn(const QString& text);

template <typename Value>
SettingValue settingValueOf(const FieldInfo& field, const Value& value) {
    if constexpr (std::is_enum_v<Value>)
        return std::string(field.choices[static_cast<std::size_t>(value)].key);
    else if constexpr (std::is_unsigned_v<Value> && !std::is_same_v<Value, bool>)
        return static_cast<std::int64_t>(value);
    else if constexpr (std::is_same_v<Value, std::vector<WallId>>)
        return idsText(value);
    else if constexpr (std::is_same_v<Value, Names>)
        return namesText(value);
    else if constexpr (std::is_same_v<Value, std::vector<Vec2>>)
        return pointsText(value);
    else if constexpr (std::is_same_v<Value, RareText>)
        return value.text();
    else if constexpr (std::is_same_v<Value, Rules>)
        return rulesText(value);
    else if constexpr (isOptional<Value>)
        return value.value_or(typename Value::value_type{});
    else
        return value;
}

template <typename T>
std::vector<Setting> settingsOf(const T& thing) {
    const T defaults{};
    std::vector<Setting> settings;
    settings.reserve(fieldsOf<T>().size());
    forEachSetting<T>([&](const FieldInfo& field, auto member) {
        settings.push_back({&field, settingValueOf(field, thing.*member), thing.*member == defaults.*member});
    });
    return settings;
}

/// The settings that some of these things do not have at their defaults.
template <typename T>
std::vector<const FieldInfo*> fieldsInUse(std::span<const T> things) {
    const T defaults{};
    std::vector<const FieldInfo*> fields;
    forEachSetting<T>([&](const FieldInfo& field, auto member) {
        if (std::ranges::any_of(things, [&](const T& thing) { return thing.*member != defaults.*member; }))
            fields.push_back(&field);
    });
    return fields;
}

/// Their keys.
template <typename T>
QStringList settingsInUse(std::span<const T> things) {
    QStringList keys;
    for (const FieldInfo* field : fieldsInUse(things))
        keys << QString::fromUtf8(field->key);
    return keys;
}

/// Their names as the inspector shows them, but for those whose keys are in `except`.
template <typename T>
QStringList labelsInUse(std::span<const T> things, const QStringList& except = {}) {
    QStringList labels;
    for (const FieldInfo* field : fieldsInUse(things)) {
        if (field->label && !except.contains(QString::fromUtf8(field->key)))
            labels << translated(field->label);
    }
    return labels;
}

/// For a format with no points: the setting under `prefix` and its key, or a point as that name with X and Y.
Properties flattened(const Setting& setting, std::string_view prefix = {});

/// The level's own rules and its par, where it has them.
Properties levelSettingsOf(const Level& level);

/// For a format with no types: the thing with its type's rules in front of its own.
template <typename T>
T withTypeRules(T thing, const TypeIndex& types) {
    if constexpr (mayBeTyped<T>)
        thing.rules = rulesOf(thing, types);
    return thing;
}

/// The game's properties, which are none for a kind that has no such member.
template <typename T>
Properties gamePropertiesOf(const T& thing) {
    if constexpr (requires { thing.properties; })
        return thing.properties;
    else
        return {};
}

/// As they are written: a type's count once.
std::size_t ruleCountOf(const Level& level);
/// Those of the movers that start hidden.
std::set<WallId> hiddenWallsOf(const Level& level);

/// Takes out of the movers each wall that the level lacks or that an earlier mover has, and then the movers
/// that this leaves empty. True if there was any.
bool pruneMovers(Level& level);

/// Orders walls by their layer, settings and properties.
struct StyleOrder {
    bool operator()(const Wall& a, const Wall& b) const;
};

} // namespace carom
