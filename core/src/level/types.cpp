#include "level/json/shape.h"

#include <carom/fields.h>
#include <carom/level_file.h>
#include <carom/types.h>

#include <charconv>
#include <set>

namespace carom {
namespace {

std::optional<Error> faultOfText(const TypeField& field, const std::string& text) {
    if (field.kind == ValueKind::Color)
        return faultOf({.role = FieldRole::Color}, text);
    if (field.kind == ValueKind::Choice && !field.choices.has(text))
        return json::invalid(CAROM_TEXT("core", "\"%1\" is not one of the choices."), {excerpt(text)});
    if (field.kind == ValueKind::Reference && !text.empty() && !referenceIn(text))
        return json::invalid(CAROM_TEXT("core", "\"%1\" is not a reference of the form \"marker:12\"."),
                             {excerpt(text)});
    return json::accepted;
}

std::optional<Error> faultOfName(const std::string& name, std::set<std::string_view>& earlier) {
    if (name.empty())
        return json::invalid(CAROM_TEXT("core", "Each type, and each of its fields, needs a name."));
    if (!earlier.insert(name).second)
        return json::invalid(CAROM_TEXT("core", "The name \"%1\" is repeated."), {excerpt(name)});
    return json::accepted;
}

std::optional<Error> faultOfField(const TypeField& field) {
    if (field.kind == ValueKind::Number && !(field.least <= field.most))
        return json::invalid(CAROM_TEXT("core", "The least value, %1, is above the most, %2."),
                             {numberText(field.least), numberText(field.most)});
    if (field.kind == ValueKind::Choice && field.choices.empty())
        return json::invalid(CAROM_TEXT("core", "A choice needs something to choose from."));
    if (field.kind == ValueKind::Reference && field.initial != Property::Value())
        return json::invalid(CAROM_TEXT("core", "A reference cannot have a default."));
    return faultOf(field, field.initial);
}

} // namespace

double touchRadiusOf(const Level& level, const Marker& marker) {
    const auto type = std::ranges::find(level.types, marker.type, &ThingType::name);
    return touchRadiusOf(marker, type == level.types.end() ? nullptr : &*type);
}

const Property::Value* valueOf(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &found->value;
}

std::optional<Error> faultOf(const TypeField& field, const Property::Value& value) {
    if (field.kind == ValueKind::Flag) {
        if (std::holds_alternative<bool>(value))
            return json::accepted;
        return json::invalid(CAROM_TEXT("core", "The value must be yes or no."));
    }
    if (field.kind != ValueKind::Number) {
        const auto* text = std::get_if<std::string>(&value);
        return text ? faultOfText(field, *text)
                    : json::invalid(CAROM_TEXT("core", "The value must be a text."));
    }
    const FieldInfo range{.range = {field.least, field.most}};
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return faultOf(range, static_cast<double>(*whole));
    const auto* number = std::get_if<double>(&value);
    return number ? faultOf(range, *number)
                  : json::invalid(CAROM_TEXT("core", "The value must be a number."));
}

Property::Value blankValueOf(const TypeField& field) {
    if (field.kind == ValueKind::Number) {
        const double nearest = std::max(field.least, std::min(0.0, field.most));
        const std::optional<std::int64_t> whole = json::wholeOf(nearest);
        return whole ? Property::Value(*whole) : nearest;
    }
    if (field.kind == ValueKind::Flag)
        return false;
    if (field.kind == ValueKind::Choice && !field.choices.empty())
        return field.choices.all().front();
    return std::string(field.kind == ValueKind::Color ? "#ffffff" : "");
}

std::optional<Error> checkTypes(std::span<const ThingType> types) {
    std::set<std::string_view> typeNames;
    for (std::size_t i = 0; i < types.size(); ++i) {
        std::string path = "types[" + std::to_string(i) + ']';
        std::optional<Error> fault = faultOfName(types[i].name, typeNames);
        std::set<std::string_view> fieldNames;
        for (std::size_t k = 0; k < types[i].fields.size() && !fault; ++k) {
            fault = faultOfName(types[i].fields[k].name, fieldNames);
            fault = fault ? fault : faultOfField(types[i].fields[k]);
            if (fault)
                path += ".fields[" + std::to_string(k) + ']';
        }
        if (fault) {
            fault->path = path;
            return fault;
        }
    }
    return json::accepted;
}

void fillDefaults(Properties& properties, const ThingType& type) {
    for (const TypeField& field : type.fields) {
        if (!valueOf(properties, field.name))
            properties.push_back({field.name, field.initial});
    }
}

std::string singularOf(ThingKind kind) {
    const std::string_view key = infoOf(kind).key;
    return std::string(key.ends_with('s') ? key.substr(0, key.size() - 1) : key);
}

std::string referenceTo(ThingRef thing) {
    return singularOf(thing.kind) + ':' + std::to_string(thing.id);
}

std::optional<ThingRef> referenceIn(std::string_view text) {
    const std::string_view digits = text.substr(text.find(':') + 1);
    ThingId id = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), id);
    for (const ThingKind kind : {kindOf<Marker>(), kindOf<Zone>(), kindOf<Mover>(), kindOf<Wall>()}) {
        if (id > 0 && id <= limits::wallId && referenceTo({kind, id}) == text)
            return ThingRef{kind, id};
    }
    return std::nullopt;
}

ReferredIds::ReferredIds(const Level& level) {
    for (const Group& group : level.groups) {
        forEachMemberKind([&]<typename T>(auto list) {
            std::ranges::copy(group.*list, std::back_inserter(ids_[static_cast<std::size_t>(kindOf<T>())]));
        });
    }
    for (const Mover& mover : level.movers)
        std::ranges::copy(mover.floors, std::back_inserter(ids_[static_cast<std::size_t>(kindOf<Floor>())]));
    // The ids of floors follow their order, so they are kept all or none.
    if (std::vector<ThingId>& floors = ids_[static_cast<std::size_t>(kindOf<Floor>())]; !floors.empty()) {
        for (const Floor& floor : level.floors) {
            if (floor.id != 0)
                floors.push_back(floor.id);
        }
    }
    const TypeIndex types(level.types);
    const auto note = [this](const std::string& text) {
        if (const std::optional<ThingRef> thing = referenceIn(text))
            ids_[static_cast<std::size_t>(thing->kind)].push_back(thing->id);
    };
    forEachKind([&]<typename T>() {
        for (const T& thing : thingsOf<T>(level))
            forEachReference(thing, types, note);
    });
    forEachLink(level.rules, note);
    for (const ThingType& type : level.types)
        forEachLink(type, note);
    for (std::vector<ThingId>& ids : ids_)
        std::ranges::sort(ids);
}

} // namespace carom
