#include "formats/roles/entities.h"

#include "formats/merging/outline.h"
#include "formats/roles/links.h"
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
    static const std::map<ImportRole, std::pair<const char*, const char*>> looks{
        {ImportRole::Hazard, {"spikes", "#f2545b"}},
        {ImportRole::Checkpoint, {"checkpoint", "#4f9dff"}},
        {ImportRole::Spring, {"spring", "#5fd38d"}},
        {ImportRole::Coin, {"coin", "#f2c94c"}}};
    if (const auto look = looks.find(role); look != looks.end())
        std::tie(type.icon, type.color) = look->second;
    if (role == ImportRole::Coin)
        type.role = TypeRole::Key;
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

/// Of a marker or a zone. A spring gets its speed once the player's jump is known.
template <typename T>
T withItsEffect(T thing, const Entity& entity) {
    static const std::map<ImportRole, ActionKind> effects{{ImportRole::Hazard, ActionKind::Hurt},
                                                          {ImportRole::Checkpoint, ActionKind::Checkpoint},
                                                          {ImportRole::Spring, ActionKind::Launch}};
    if (const auto effect = effects.find(entity.role); effect != effects.end())
        thing.rules = {{.on = RuleTrigger::Touch, .then = {{effect->second}}}};
    if (entity.destination)
        thing.rules = {{.on = RuleTrigger::Touch,
                        .then = {{.kind = ActionKind::Teleport, .to = withinLimits(*entity.destination)}}}};
    if (entity.role == ImportRole::Coin && thing.gives.empty())
        thing.gives = thing.type.empty() ? "coin" : thing.type;
    if (thing.exit)
        thing.leadsTo = mapNamedBy(entity.thing);
    if (!entity.needs.empty()) {
        thing.exit = false;
        thing.rules = {{.on = RuleTrigger::Touch, .atLeast = entity.needs, .then = {{ActionKind::Finish}}}};
        // The next level wants a key of its own.
        for (const auto& [key, count] : entity.needs)
            thing.rules[0].then.insert(thing.rules[0].then.begin(),
                                       {.kind = ActionKind::Set, .counter = key, .amount = 0});
    }
    return thing;
}

Zone zoneOf(const Entity& entity, const std::string& name) {
    const ForeignThing& thing = entity.thing;
    Zone zone = withItsEffect(Zone{.name = name,
                                   .points = thing.shapes[0].points,
                                   .gives = entity.key,
                                   .exit = entity.role == ImportRole::Exit,
                                   .type = thing.type,
                                   .properties = thing.properties,
                                   .id = entity.id,
                                   .climb = entity.role == ImportRole::Ladder},
                              entity);
    if (entity.destination) {
        zone.rules.clear();
        zone.teleport = withinLimits(*entity.destination);
    }
    return zone;
}

Marker markerOf(const Entity& entity, const std::string& name, double playerRadius, bool isSideView) {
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
        marker.enemyWalks = isSideView && thing.patrol.empty();
    } else if (std::min(size.x, size.y) > 0) {
        marker.radius = std::min(size.x, size.y) / 2;
    }
    return withItsEffect(std::move(marker), entity);
}

} // namespace

bool Entity::isZone() const {
    return takesAnArea(role) && !thing.shapes.empty() && thing.shapes[0].closed &&
           doubleAreaOf(thing.shapes[0].points) != 0;
}

std::optional<Box> EntityList::takePlayer() {
    const auto rankOf = [](const Entity& entity) {
        if (entity.role != ImportRole::Player)
            return std::tuple(true, true, true, true);
        const QStringList words =
            wordsOf(QString::fromStdString(entity.thing.type + ' ' + entity.thing.name));
        const bool isLater = std::ranges::any_of(words, [](const QString& word) { return word.toInt() > 1; });
        return std::tuple(false, isLater, !words.contains("player") && !words.contains("hero"),
                          !words.contains("start") && !words.contains("spawn"));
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
        if (!entity.thing.identity.empty() && !entity.isMover())
            known[entity.thing.identity] = &entity;
    }
    for (Entity& entity : entities_) {
        // A mover's properties go to its walls, which have no type to hold a reference.
        if (entity.isMover())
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
        if (entity.thing.type.empty() || entity.isMover())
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

std::vector<Entity> EntityList::giveTo(LevelBuilder& builder, double radius, bool isSideView, Pace& pace) {
    matchLocks(entities_, builder, pace);
    if (!linkEntities(entities_, pace))
        builder.level().notes.guesses.set("moves");
    resolveReferences();
    addTypes(builder.level().types, radius);
    std::vector<Entity> movers;
    for (Entity& entity : entities_) {
        pace.tick();
        const ForeignThing& thing = entity.thing;
        const std::string name = thing.name.empty() ? thing.type : thing.name;
        builder.addLayer({thing.layer});
        if (entity.isMover())
            movers.push_back(std::move(entity));
        else if (entity.isZone())
            builder.addThing(zoneOf(entity, name), thing.layer);
        else
            builder.addThing(markerOf(entity, name, radius, isSideView), thing.layer);
    }
    return movers;
}

} // namespace carom
