// How things follow a change to their type.

#include <carom/editing.h>
#include <carom/text.h>
#include <carom/types.h>

#include <sstream>

namespace carom {
namespace {

template <typename Number>
std::optional<Property::Value> numberSpelled(const std::string& text) {
    Number number{};
    std::istringstream stream(text); // libc++ has no from_chars for doubles.
    stream.imbue(std::locale::classic());
    return stream >> std::noskipws >> number && stream.eof() ? std::optional<Property::Value>(number)
                                                             : std::nullopt;
}

const TypeField* fieldNamed(const ThingType& type, const std::string& name) {
    const auto found = std::ranges::find(type.fields, name, &TypeField::name);
    return found == type.fields.end() ? nullptr : &*found;
}

/// The field of the new type that matches a field of the old one. Null if it was removed.
const TypeField* successorOf(std::size_t index, const ThingType& old, const ThingType& type) {
    const TypeField* same = fieldNamed(type, old.fields[index].name);
    const bool isRenamed =
        !same && old.fields.size() == type.fields.size() && !fieldNamed(old, type.fields[index].name);
    return isRenamed ? &type.fields[index] : same;
}

/// Returns the name of a property that is in the way of a renamed field, if there is one.
std::optional<std::string> followFields(Properties& properties, const ThingType& old, const ThingType& type) {
    for (std::size_t index = 0; index < old.fields.size(); ++index) {
        const TypeField& before = old.fields[index];
        const TypeField* after = successorOf(index, old, type);
        const auto property = std::ranges::find(properties, before.name, &Property::name);
        if (property == properties.end())
            continue;
        const bool wasDefault = plainText(property->value) == plainText(before.initial);
        if (after && after->name != before.name && valueOf(properties, after->name))
            return after->name;
        if (after)
            *property = {after->name, wasDefault
                                          ? after->initial
                                          : convertedFor(*after, property->value).value_or(property->value)};
        else if (wasDefault)
            properties.erase(property);
    }
    fillDefaults(properties, type);
    return std::nullopt;
}

template <typename T>
void takeFields(T& thing, const ThingType& type, const ThingType* old) {
    thing.type = type.name;
    if (old && thing.name == old->name)
        thing.name = type.name;
    std::erase_if(thing.properties, [&](const Property& property) {
        const TypeField* field = old ? fieldNamed(*old, property.name) : nullptr;
        return field && plainText(field->initial) == plainText(property.value);
    });
    fillDefaults(thing.properties, type);
}

/// Updates the values that the marker had from its old type. Those that the designer changed stay.
void followRole(Marker& marker, const ThingType& old, const ThingType& type) {
    if (old.role != type.role) {
        marker.exit = type.role == TypeRole::Exit || (marker.exit && old.role != TypeRole::Exit);
        marker.enemy = type.role == TypeRole::Enemy || (marker.enemy && old.role != TypeRole::Enemy);
        if (type.role == TypeRole::Key && marker.gives.empty())
            marker.gives = type.name;
        else if (old.role == TypeRole::Key && marker.gives == old.name)
            marker.gives.clear();
    }
    if (type.name.empty() && (marker.exit || !marker.gives.empty() || !marker.rules.empty()))
        marker.radius = touchRadiusOf(marker, &old);
    const auto valuesOf = [](const ThingType& of) {
        const auto& plain = defaultsOf<Marker>();
        return of.role == TypeRole::Enemy ? std::array{of.size / 2, of.speed, of.sight}
                                          : std::array{plain.enemyRadius, plain.enemySpeed, plain.enemySight};
    };
    const std::array values{&marker.enemyRadius, &marker.enemySpeed, &marker.enemySight};
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (*values[i] == valuesOf(old)[i])
            *values[i] = valuesOf(type)[i];
    }
}

} // namespace

std::optional<Property::Value> convertedFor(const TypeField& field, const Property::Value& value) {
    const std::string text = plainText(value);
    std::optional<Property::Value> converted = text;
    if (field.kind == ValueKind::Number) {
        converted = numberSpelled<std::int64_t>(text);
        converted = converted ? converted : numberSpelled<double>(text);
    } else if (field.kind == ValueKind::Flag &&
               (text == "true" || text == "1" || text == "false" || text == "0")) {
        converted = text == "true" || text == "1";
    }
    return converted && !faultOf(field, *converted) ? converted : std::nullopt;
}

void giveType(Marker& marker, const ThingType& type, const ThingType* old) {
    if (old && old->role == TypeRole::Key && type.role == TypeRole::Key && marker.gives == old->name)
        marker.gives = type.name;
    takeFields(marker, type, old);
    followRole(marker, old ? *old : ThingType(), type);
}

void giveType(Zone& zone, const ThingType& type, const ThingType* old) {
    takeFields(zone, type, old);
}

void Draft::setType(const std::string& name, ThingType type) {
    std::vector<ThingType>& all = settings().types;
    auto place = std::ranges::find(all, name, &ThingType::name);
    // Things may name a type that the level has lacked so far.
    if (place == all.end())
        place = all.insert(place, {name});
    const ThingType old = std::exchange(*place, std::move(type));
    retype(old, *place);
    if (old.role == TypeRole::Key && place->role == TypeRole::Key && old.name != place->name)
        renameKey(old.name, place->name);
}

void Draft::renameKey(const std::string& old, const std::string& name) {
    const auto renameIn = [&](Rules& rules) {
        for (Rule& rule : rules) {
            for (Counts* counts : {&rule.atLeast, &rule.below}) {
                if (const auto entry = counts->extract(old))
                    counts->emplace(name, entry.mapped());
            }
            for (Action& action : rule.then)
                action.counter = action.counter == old ? name : action.counter;
        }
    };
    const auto rename = [&]<typename T>(std::string T::*key) {
        for (const ThingId id : everyId<T>()) {
            if (const T* now = find<T>(id); now && (now->*key == old || !now->rules.empty())) {
                T thing = *now;
                thing.*key = thing.*key == old ? name : thing.*key;
                renameIn(thing.rules);
                put<T>(id, std::move(thing));
            }
        }
    };
    rename(&Marker::gives);
    rename(&Zone::gives);
    rename(&Mover::needs);
    renameIn(settings().rules);
    for (ThingType& type : settings().types)
        renameIn(type.rules);
}

void Draft::removeType(const std::string& name) {
    const auto found = std::ranges::find(types(), name, &ThingType::name);
    if (found == types().end())
        return;
    ThingType nameless = *found;
    nameless.name.clear();
    retype(*found, nameless);
    std::erase_if(settings().types, [name](const ThingType& type) { return type.name == name; });
}

void Draft::retype(const ThingType& old, const ThingType& type) {
    forEachKind([&]<typename T>() {
        if constexpr (mayBeTyped<T>) {
            for (const ThingId id : everyId<T>()) {
                const T* now = find<T>(id);
                if (!now || now->type != old.name || old.name.empty())
                    continue;
                T thing = *now;
                thing.type = type.name;
                if (type.name.empty())
                    thing.rules.insert(thing.rules.begin(), old.rules.begin(), old.rules.end());
                if (thing.name == old.name && !type.name.empty())
                    thing.name = type.name;
                if (const std::optional<std::string> taken = followFields(thing.properties, old, type))
                    return refuse({.message = {CAROM_TEXT("core", "“%1” has a property called “%2” already."),
                                               {excerpt(thing.name), excerpt(*taken)}}});
                if constexpr (std::is_same_v<T, Marker>)
                    followRole(thing, old, type);
                put<T>(id, std::move(thing));
            }
        }
    });
}

} // namespace carom
