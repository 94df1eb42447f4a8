#include "lists.h"
#include "objects.h"

#include <carom/level_file.h>

#include <charconv>

namespace carom::c {
namespace {

using Values = OutputList<carom_value>;

using c::valueOf;
carom_value valueOf(const Property& property) {
    return namedValue(property.value, property.name);
}
carom_value valueOf(const TypeField& field) {
    return namedValue(field.initial, field.name);
}
carom_value valueOf(const Counts::value_type& count) {
    return namedValue(static_cast<std::int64_t>(count.second), count.first);
}
carom_value valueOf(const Rule& rule) {
    return valueOf(choiceOf(fieldsOf<Rule>().front().info, rule.on).key);
}
carom_value valueOf(const Action& action) {
    return valueOf(choiceOf(fieldsOf<Action>().front().info, action.kind).key);
}

template <typename Type>
void addValues(Values& values, const Type& value, const FieldInfo& field = {}) {
    if constexpr (std::is_enum_v<Type>) {
        values.add(valueOf(choiceOf(field, value).key));
    } else if constexpr (std::is_same_v<Type, std::uint32_t>) {
        if (value != noLayer)
            values.add(valueOf(std::int64_t{value}));
    } else if constexpr (std::is_same_v<Type, Names>) {
        addValues(values, value.all());
    } else if constexpr (std::is_same_v<Type, RareText>) {
        addValues(values, value.text());
    } else if constexpr (std::is_same_v<Type, Property::Value>) {
        std::visit([&](const auto& plain) { addValues(values, plain); }, value);
    } else if constexpr (requires { valueOf(value); }) {
        values.add(valueOf(value));
    } else if constexpr (requires { value.has_value(); }) {
        if (value)
            addValues(values, *value);
    } else {
        for (const auto& part : value)
            addValues(values, part);
    }
}

// These two are false for an unknown key.

template <typename T>
bool addField(Values& values, const T& thing, std::string_view key);

/// The value itself, or what `part` names in it, such as "[2].once".
template <typename Type>
bool addPart(Values& values, const Type& value, std::string_view part, const FieldInfo& field = {}) {
    if (part.empty()) {
        addValues(values, value, field);
        return true;
    }
    if constexpr (std::is_same_v<Type, Rules> || std::is_same_v<Type, std::vector<Action>>) {
        const std::size_t close = std::min(part.find("]."), part.size());
        std::size_t index = value.size();
        if (close < part.size() && std::from_chars(&part[1], &part[close], index).ptr == &part[close] &&
            index < value.size())
            return addField(values, value[index], part.substr(close + 2));
    }
    return false;
}

template <typename T>
bool addField(Values& values, const T& thing, std::string_view key) {
    const std::string_view own = key.substr(0, key.find('['));
    const std::string_view part = key.substr(own.size());
    if constexpr (std::is_same_v<T, LoadedLevel>) {
        const Level& level = thing.level;
        return (own == "properties" && addPart(values, level.properties, part)) ||
               (own == "cellSize" && addPart(values, level.cellSize, part)) ||
               (own == "rules" && addPart(values, level.rules, part)) ||
               (own == "par" && addPart(values, level.par, part)) ||
               (own == "buttons" && addPart(values, thing.buttons, part));
    } else {
        const auto fields = fieldsOf<T>();
        const auto field = std::ranges::find(fields, own, [](const Field<T>& row) { return row.info.key; });
        return field != fields.end() &&
               std::visit([&](auto member) { return addPart(values, thing.*member, part, field->info); },
                          field->member);
    }
}

/// Calls `visit(span)` with the list's items.
template <typename Visit>
carom_status withList(const LoadedLevel& loaded, carom_list list, Visit visit) {
    std::optional<carom_status> status;
    if (list == CAROM_LEVEL)
        status = visit(std::span(&loaded, 1));
    forEachList([&](const ListInfo& info, auto member) {
        if (info.number == list)
            status = visit(itemsIn(loaded.level.*member));
    });
    return status ? *status : fail(CAROM_BAD_ARGUMENT, "There is no such list.");
}

template <typename T>
std::unordered_map<ThingId, std::uint32_t> indexesOf(const std::vector<T>& things) {
    std::unordered_map<ThingId, std::uint32_t> places;
    for (const T& thing : things)
        places.emplace(thing.id, static_cast<std::uint32_t>(places.size()));
    return places;
}

carom_status addLevel(Result<Level> level, carom_level& handle) {
    if (!level)
        return fail(level.error());
    if (const std::optional<Error> error = numberThings(*level))
        return fail(*error);
    handle = newHandle(std::make_shared<LevelObject>(
        std::make_shared<const LoadedLevel>(std::make_shared<const Level>(std::move(*level)))));
    return CAROM_OK;
}

} // namespace

LoadedLevel::LoadedLevel(std::shared_ptr<const Level> numbered)
    : shared(std::move(numbered)), start(level), buttons(buttonsOf(level.player, level.movers)),
      markerIndexes(indexesOf(level.markers)), zoneIndexes(indexesOf(level.zones)),
      moverIndexes(indexesOf(level.movers)) {
    for (const Wall& wall : level.walls) {
        if (start.isMoving(wall.id))
            movingWalls.push_back(&wall);
    }
    for (const Marker& marker : level.markers) {
        if (marker.enemy)
            enemies.push_back(&marker);
    }
}

carom_value namedValue(const Property::Value& value, const std::string& name) {
    carom_value named = std::visit([](const auto& plain) { return valueOf(plain); }, value);
    named.name = name.c_str();
    named.name_size = static_cast<std::uint32_t>(name.size());
    return named;
}

extern "C" {

CAROM_API carom_status carom_level_parse(const char* text, uint32_t size, carom_level* level) {
    return guarded([&] {
        return text && level ? addLevel(parseLevel({text, size}), *level) : failForNull();
    });
}

#ifndef __wasi__
CAROM_API carom_status carom_level_load(const char* path, carom_level* level) {
    return guarded([&] {
        return path && level ? addLevel(loadLevel(reinterpret_cast<const char8_t*>(path)), *level)
                             : failForNull();
    });
}
#endif

CAROM_API carom_status carom_level_count(carom_level level, carom_list list, uint32_t* count) {
    return with<LevelObject>(level, count, [&](LevelObject& self) {
        return withList(*self.loaded, list, [&](auto items) -> carom_status {
            *count = static_cast<std::uint32_t>(items.size());
            return CAROM_OK;
        });
    });
}

CAROM_API carom_status carom_level_field(carom_level level, carom_list list, uint32_t index, const char* key,
                                         carom_value* values, uint32_t capacity, uint32_t* count) {
    return listWith<LevelObject>(level, key, Values(values, capacity), count,
                                 [&](LevelObject& self, Values& out) {
                                     return withList(*self.loaded, list, [&](auto items) -> carom_status {
                                         if (index >= items.size())
                                             return failForIndex();
                                         return addField(out, items[index], key) ? CAROM_OK : failForKey(key);
                                     });
                                 });
}

} // extern "C"

} // namespace carom::c
