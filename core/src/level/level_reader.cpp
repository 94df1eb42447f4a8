#include "level/faults.h"
#include "level/field_json.h"
#include "level/json/reader.h"

#include <carom/ids.h>
#include <carom/level_file.h>
#include <carom/text.h>
#include <carom/types.h>

#include <algorithm>
#include <cerrno>
#include <limits>

namespace carom {

namespace {

constexpr json::FileKind levelFile{"carom", levelVersion};

json::Shape layersShape(std::vector<Layer>& layers) {
    return json::list(layers, [&layers](Layer& layer) {
        return json::whenAbsent(recordOf(layer, {}), "name", [&layers, &layer] {
            layer.name = "Layer " + std::to_string(layers.size() + 1);
        });
    });
}

json::Shape sourceShape(EditorNotes::Source& source) {
    return json::record({requiredMember("path", json::text(source.path)),
                         member("map", json::text(source.map)), member("choices", json::text(source.choices)),
                         member("all", json::flag(source.all))});
}

json::Shape notesShape(EditorNotes& notes) {
    static_assert(memberCount<EditorNotes>() == 8, "Read it here, and write it in level_writer.cpp.");
    const auto plainRecord = [](auto& note) { return recordOf(note, {}); };
    return json::record({
        member("reference", json::optional(notes.reference, plainRecord)),
        member("meantToBeOpen", json::flag(notes.meantToBeOpen)),
        member("dismissed", json::list(notes.dismissed, plainRecord)),
        member("controls", json::list(notes.controls, plainRecord)),
        member("incomplete", json::flag(notes.incomplete)),
        member("tile", json::optional(notes.tile, [](double& size) { return shapeOf(tileField, size, {}); })),
        member("guesses", shapeOf({}, notes.guesses, {})),
        member("source", json::optional(notes.source, sourceShape)),
    });
}

json::Shape typesShape(std::vector<ThingType>& types) {
    return json::list(types, [](ThingType& type) { return recordOf(type, {}); },
                      {limits::types, tooManyTypes});
}

/// All the keys of a level but its format and version.
std::vector<json::Shape> levelKeys(Level& level, LayerMentions& mentions) {
    static_assert(memberCount<Level>() == kindCount + 8, "Read it here, and write it in level_writer.cpp.");
    const FieldReading reading{&mentions};
    const auto cellSizeShape = [](double& size) {
        return shapeOf({.range = {0, std::numeric_limits<double>::max(), true}}, size, {});
    };
    std::vector<json::Shape> keys{member("cellSize", json::optional(level.cellSize, cellSizeShape)),
                                  member("physics", recordOf(level.physics, reading)),
                                  member("par", json::wholeNumber(level.par, 0, limits::count)),
                                  member("rules", shapeOf({}, level.rules, reading)),
                                  member("types", typesShape(level.types))};
    forEachKind([&]<typename T>() { keys.push_back(thingsShape(listOf<T>(level), reading)); });
    keys.back().required = true; // The walls.
    keys.insert(keys.end() - 1, {member("layers", layersShape(level.layers)),
                                 member("properties", shapeOf({}, level.properties, reading)),
                                 member("editor", notesShape(level.notes))});
    return keys;
}

/// Room for this many spares a large level the copies, and the fresh memory, of a list that keeps doubling.
std::size_t mostWallsIn(std::string_view text) {
    constexpr std::string_view shortestWall = R"({"from":[0,0],"to":[0,0]})";
    const auto objects = static_cast<std::size_t>(std::ranges::count(text, '{'));
    return std::min({objects, text.size() / shortestWall.size(), limits::walls});
}

/// A default is copied into each thing, so a small file could ask for a vast level.
std::optional<Error> fillAllDefaults(Level& level) {
    const TypeIndex types(level.types);
    std::size_t bytes = 0;
    const auto forEachTyped = [&](auto visit) {
        forEachKind([&]<typename T>() {
            if constexpr (mayBeTyped<T>) {
                for (T& thing : thingsOf<T>(level)) {
                    if (const ThingType* type = types.find(thing.type); type && bytes <= limits::fileBytes)
                        visit(thing.properties, *type);
                }
            }
        });
    };
    forEachTyped([&bytes](const Properties& /*properties*/, const ThingType& type) {
        for (const TypeField& field : type.fields) {
            const auto* text = std::get_if<std::string>(&field.initial);
            bytes += sizeof(Property) + field.name.size() + (text ? text->size() : 0);
        }
    });
    if (bytes > limits::fileBytes)
        return json::overLimit(
            CAROM_TEXT("core", "The fields of all typed things would take more than the limit of %1 bytes."),
            {std::to_string(limits::fileBytes)});
    forEachTyped(fillDefaults);
    return json::accepted;
}

} // namespace

Result<Level> parseLevel(std::string_view text, const Progress& progress) {
    Level level;
    level.layers.clear();
    level.walls.reserve(mostWallsIn(text));
    LayerMentions mentions;
    std::optional<Error> error = json::read(text, levelFile, levelKeys(level, mentions), progress);
    if (!error)
        error = mentions.resolve(level);
    if (!error)
        error = checkIds(level);
    if (!error)
        error = completeIds(level.walls);
    if (!error)
        error = checkMovers(level);
    if (!error && level.player)
        error = faultOfPlayer(*level.player);
    if (!error)
        error = checkGroups(level);
    if (!error)
        error = checkEnemyCount(std::ranges::count(level.markers, true, &Marker::enemy));
    if (!error)
        error = checkPasses(level.walls);
    if (!error)
        error = checkTypes(level.types);
    if (!error)
        error = checkRules(level);
    if (!error)
        error = fillAllDefaults(level);
    if (error)
        return std::move(*error);
    forgetUnnamedIds(level);
    return level;
}

Result<Level> parseLevel(std::string_view text) {
    return parseLevel(text, {});
}

std::string levelSchema() {
    Level level;
    LayerMentions mentions;
    return schemaOf(withRules(wholeFile(levelFile, levelKeys(level, mentions)), [](JsonWriter& out) {
        out.member("$schema", "http://json-schema.org/draft-07/schema#").member("title", "Carom level");
        out.member(
            "description",
            "x runs right and y runs down. Carom also checks what this schema does not: "
            "that keys, ids and layer names are unique, that a named layer is listed, "
            "that a mover's walls and a group's members exist and have no other, "
            "that a rule suits its thing and its targets exist, "
            "that a type's names are unique and its defaults suit their fields, and a ball's whole speed.");
    }));
}

} // namespace carom
