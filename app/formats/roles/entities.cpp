#include "formats/roles/entities.h"

#include "formats/merging/outline.h"
#include "formats/roles/locks.h"
#include "formats/roles/words.h"
#include "looks/theme.h"

#include <carom/types.h>

namespace carom {
namespace {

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

Marker markerOf(const Entity& entity, const std::string& name, double playerRadius) {
    const ForeignThing& thing = entity.thing;
    Marker marker{.name = name,
                  .position = thing.bounds().centre(),
                  .properties = thing.properties,
                  .id = entity.id,
                  .gives = entity.key,
                  .exit = entity.role == ImportRole::Exit,
                  .enemy = entity.role == ImportRole::Enemy,
                  .type = thing.type};
    const Vec2 size = thing.bounds().size();
    if (marker.enemy) {
        const ThingType own = typeFor(thing, entity.role, playerRadius);
        marker.enemyRadius = own.size / 2;
        marker.enemySpeed = own.speed;
        marker.enemySight = own.sight;
        marker.enemyPatrol = thing.patrol;
    } else if (std::min(size.x, size.y) > 0) {
        marker.radius = std::min(size.x, size.y) / 2;
    }
    return marker;
}

} // namespace

bool Entity::isZone() const {
    return (role == ImportRole::Zone || role == ImportRole::Exit) && !thing.shapes.empty() &&
           thing.shapes[0].closed && doubleAreaOf(thing.shapes[0].points) != 0;
}

std::optional<Box> EntityList::takePlayer() {
    const auto rankOf = [](const Entity& entity) {
        if (entity.role != ImportRole::Player)
            return std::tuple(true, true, true);
        const QStringList words =
            wordsOf(QString::fromStdString(entity.thing.type + ' ' + entity.thing.name));
        const bool isLater = std::ranges::any_of(words, [](const QString& word) { return word.toInt() > 1; });
        return std::tuple(false, isLater, !words.contains("player") && !words.contains("hero"));
    };
    const auto first = std::ranges::min_element(entities_, {}, rankOf);
    if (first == entities_.end() || first->role != ImportRole::Player)
        return {};
    const Box bounds = first->thing.bounds();
    entities_.erase(first);
    return bounds;
}

/// Only a thing that is referred to gets an id, as in a file.
void EntityList::resolveReferences() {
    std::map<std::string, Entity*> known;
    for (Entity& entity : entities_) {
        if (!entity.thing.identity.empty() && entity.role != ImportRole::Door)
            known[entity.thing.identity] = &entity;
    }
    for (Entity& entity : entities_) {
        // A door's properties go to its walls, which have no type to hold a reference.
        if (entity.role == ImportRole::Door)
            continue;
        for (Property& property : entity.thing.properties) {
            auto* text = std::get_if<std::string>(&property.value);
            if (!text || !known.contains(*text) || std::ranges::count(entity.thing.references, *text) == 0)
                continue;
            Entity& target = *known[*text];
            target.id = &target - entities_.data() + 1;
            *text = referenceTo({target.isZone() ? kindOf<Zone>() : kindOf<Marker>(), target.id});
        }
    }
}

/// A type that the level has already stays as it is.
void EntityList::addTypes(std::vector<ThingType>& types, double radius) const {
    std::map<std::string, std::size_t> places;
    for (const ThingType& type : types)
        places.emplace(type.name, places.size());
    const std::size_t given = types.size();
    for (const Entity& entity : entities_) {
        if (entity.thing.type.empty() || entity.role == ImportRole::Door)
            continue;
        const auto [known, isNew] = places.try_emplace(entity.thing.type, types.size());
        if (isNew)
            types.push_back(typeFor(entity.thing, entity.role, radius));
        if (known->second >= given)
            narrowTo(types[known->second], entity.thing.properties);
    }
    if (std::optional<Error> fault = checkTypes(types))
        throw Refusal(*fault);
}

std::vector<Entity> EntityList::giveTo(LevelBuilder& builder, double radius, Pace& pace) {
    matchLocks(entities_, builder, pace);
    resolveReferences();
    addTypes(builder.level().types, radius);
    std::vector<Entity> doors;
    for (Entity& entity : entities_) {
        pace.tick();
        const ForeignThing& thing = entity.thing;
        const std::string name = thing.name.empty() ? thing.type : thing.name;
        builder.addLayer({thing.layer});
        if (entity.role == ImportRole::Door)
            doors.push_back(std::move(entity));
        else if (entity.isZone())
            builder.addThing(Zone{.name = name,
                                  .points = thing.shapes[0].points,
                                  .gives = entity.key,
                                  .exit = entity.role == ImportRole::Exit,
                                  .type = thing.type,
                                  .properties = thing.properties,
                                  .id = entity.id},
                             thing.layer);
        else
            builder.addThing(markerOf(entity, name, radius), thing.layer);
    }
    return doors;
}

} // namespace carom
