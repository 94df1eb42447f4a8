#include "formats/roles/cast_list.h"

#include "formats/merging/outline.h"
#include "formats/roles/words.h"
#include "looks/theme.h"

#include <carom/types.h>

namespace carom {
namespace {

QString textOf(const Property::Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    const auto* whole = std::get_if<std::int64_t>(&value);
    return text ? QString::fromStdString(*text) : whole ? QString::number(*whole) : QString();
}

/// What tells one key, or the door that it opens, from the others: "red" for a `RedKey`, and for a `Door`
/// whose `requiredItem` is `Red_Key`. Empty if nothing does.
std::string keyNameOf(const ForeignThing& thing) {
    const QStringList telling{"key",   "lock",   "needs", "requires", "required",
                              "color", "colour", "type",  "item",     "id"};
    const QStringList common{"key",  "keys",   "keycard", "door", "doors",
                             "gate", "locked", "lock",    "item", "none"};
    QStringList candidates;
    for (const auto& [name, value] : thing.properties) {
        if (std::ranges::any_of(wordsOf(QString::fromStdString(name)),
                                [&](const QString& word) { return telling.contains(word); }))
            candidates << textOf(value);
    }
    candidates << QString::fromStdString(thing.name) << QString::fromStdString(thing.type);
    for (const QString& candidate : candidates) {
        QStringList words = candidate.startsWith('#') ? QStringList(candidate.toLower()) : wordsOf(candidate);
        words.removeIf([&](const QString& word) { return common.contains(word); });
        if (!words.isEmpty())
            return words.join(' ').toStdString();
    }
    return {};
}

bool isLocked(const ForeignThing& door) {
    const auto saysSo = [](const std::string& name) {
        const QStringList words = wordsOf(QString::fromStdString(name));
        return words.contains("locked") || words.contains("key");
    };
    return saysSo(door.name) || saysSo(door.type) ||
           std::ranges::any_of(door.properties, [&](const Property& property) {
               return property.value == Property::Value(true) ? saysSo(property.name)
                                                              : saysSo(textOf(property.value).toStdString());
           });
}

TypeField fieldFor(const Property& property) {
    TypeField field{property.name, std::holds_alternative<bool>(property.value)          ? ValueKind::Flag
                                   : std::holds_alternative<std::string>(property.value) ? ValueKind::Text
                                                                                         : ValueKind::Number};
    field.initial = blankValueOf(field);
    return field;
}

ThingType typeFor(const ForeignThing& thing, ImportRole role, double radius) {
    const Vec2 size = thing.bounds().size();
    ThingType type{.name = thing.type,
                   .color = thing.color,
                   .size = std::min(size.x, size.y) > 0 && role != ImportRole::Zone ? std::min(size.x, size.y)
                                                                                    : 2 * radius};
    type.size = std::clamp(type.size, 1.0, 1000.0);
    if (role == ImportRole::Key || role == ImportRole::Exit || role == ImportRole::Enemy) {
        type.role = role == ImportRole::Key    ? TypeRole::Key
                    : role == ImportRole::Exit ? TypeRole::Exit
                                               : TypeRole::Enemy;
        type.icon = role == ImportRole::Key ? "key" : role == ImportRole::Exit ? "exit" : "enemy";
    }
    if (type.color.empty() && (role == ImportRole::Exit || role == ImportRole::Enemy))
        type.color = (role == ImportRole::Exit ? Theme().zone : Theme().enemy).name().toStdString();
    if (role == ImportRole::Enemy) {
        type.speed *= radius / Player().radius;
        type.sight *= radius / Player().radius;
    }
    for (const Property& property :
         std::span(thing.properties).first(std::min(thing.properties.size(), limits::typeFields))) {
        const auto declared = std::ranges::find(thing.fields, property.name, &TypeField::name);
        if (!property.name.empty())
            type.fields.push_back(declared != thing.fields.end() ? *declared : fieldFor(property));
    }
    return type;
}

/// A type keeps only the fields that suit each of its things. Their other values stay as plain properties.
void narrowTo(ThingType& type, const Properties& properties) {
    for (TypeField& field : type.fields) {
        const Property::Value* value = valueOf(properties, field.name);
        if (value && faultOf(field, *value) && field.kind > ValueKind::Flag)
            field = fieldFor({field.name, std::string()});
    }
    std::erase_if(type.fields, [&](const TypeField& field) {
        const Property::Value* value = valueOf(properties, field.name);
        return !value || faultOf(field, *value) || faultOf(field, field.initial);
    });
}

} // namespace

bool CastList::Part::isZone() const {
    return (role == ImportRole::Zone || role == ImportRole::Exit) && !thing.shapes.empty() &&
           thing.shapes[0].closed && doubleAreaOf(thing.shapes[0].points) != 0;
}

std::optional<Box> CastList::takePlayer() {
    const auto rankOf = [](const Part& part) {
        if (part.role != ImportRole::Player)
            return std::tuple(true, true, true);
        const QStringList words = wordsOf(QString::fromStdString(part.thing.type + ' ' + part.thing.name));
        const bool isLater = std::ranges::any_of(words, [](const QString& word) { return word.toInt() > 1; });
        return std::tuple(false, isLater, !words.contains("player") && !words.contains("hero"));
    };
    const auto first = std::ranges::min_element(parts_, {}, rankOf);
    if (first == parts_.end() || first->role != ImportRole::Player)
        return {};
    const Box bounds = first->thing.bounds();
    parts_.erase(first);
    return bounds;
}

/// Only a thing that is referred to gets an id, as in a file.
void CastList::resolveReferences() {
    std::map<std::string, Part*> known;
    for (Part& part : parts_) {
        if (!part.thing.identity.empty() && part.role != ImportRole::Door)
            known[part.thing.identity] = &part;
    }
    for (Part& part : parts_) {
        for (Property& property : part.thing.properties) {
            auto* text = std::get_if<std::string>(&property.value);
            if (!text || !known.contains(*text))
                continue;
            Part& target = *known[*text];
            target.id = &target - parts_.data() + 1;
            *text = referenceTo({target.isZone() ? kindOf<Zone>() : kindOf<Marker>(), target.id});
        }
    }
}

std::vector<ThingType> CastList::typesOf(double radius) const {
    std::vector<ThingType> types;
    std::map<std::string, std::size_t> places;
    for (const auto& [thing, role, id] : parts_) {
        if (thing.type.empty() || role == ImportRole::Door)
            continue;
        const auto [known, isNew] = places.try_emplace(thing.type, types.size());
        if (isNew)
            types.push_back(typeFor(thing, role, radius));
        narrowTo(types[known->second], thing.properties);
    }
    if (std::optional<Error> fault = checkTypes(types))
        throw Refusal(*fault);
    return types;
}

std::vector<CastList::Door> CastList::giveTo(LevelBuilder& builder, double radius, Pace& pace) {
    const std::string plainKey = "key";
    resolveReferences();
    builder.level().types = typesOf(radius);
    std::set<std::string> keys;
    std::vector<Door> doors;
    for (Part& part : parts_) {
        pace.tick();
        auto& [thing, role, id] = part;
        const std::string name = thing.name.empty() ? thing.type : thing.name;
        builder.addLayer({thing.layer});
        if (role == ImportRole::Door) {
            doors.push_back({std::move(thing)});
        } else if (part.isZone()) {
            builder.addThing(Zone{.name = name,
                                  .points = thing.shapes[0].points,
                                  .exit = role == ImportRole::Exit,
                                  .type = thing.type,
                                  .properties = thing.properties,
                                  .id = id},
                             thing.layer);
        } else {
            Marker marker{.name = name,
                          .position = thing.bounds().centre(),
                          .properties = thing.properties,
                          .id = id,
                          .exit = role == ImportRole::Exit,
                          .enemy = role == ImportRole::Enemy,
                          .type = thing.type};
            if (role == ImportRole::Key) {
                const std::string key = keyNameOf(thing);
                marker.gives = *keys.insert(key.empty() ? plainKey : key).first;
            }
            if (role == ImportRole::Enemy) {
                const ThingType own = typeFor(thing, role, radius);
                std::tie(marker.enemyRadius, marker.enemySpeed, marker.enemySight) =
                    std::tuple(own.size / 2, own.speed, own.sight);
                marker.enemyPatrol = thing.patrol;
            }
            builder.addThing(std::move(marker), thing.layer);
        }
    }
    for (auto& [door, needs] : doors) {
        const std::string wanted = keyNameOf(door);
        const bool locked = isLocked(door);
        if (keys.contains(wanted))
            needs = wanted;
        else if (locked && keys.contains(plainKey))
            needs = plainKey;
        else if (locked)
            builder.count(
                CAROM_TEXT("core", "Locked doors that open at a touch, since no key here is theirs: %1."));
    }
    return doors;
}

} // namespace carom
