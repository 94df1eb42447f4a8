#include "level/body_json.h"
#include "level/json/reader.h"
#include "level/wall_references.h"

#include <carom/level_file.h>
#include <carom/text.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <limits>

namespace carom {

namespace {

json::Shape propertiesShape(Properties& properties) {
    const auto take = [&properties](const json::Token& value) -> json::Fault {
        Property property{std::string(value.key)};
        if (value.type == json::Token::Type::Text)
            property.value = std::string(value.text);
        else if (value.type == json::Token::Type::Flag)
            property.value = value.flag;
        else if (value.lostDigits)
            return json::invalid(CAROM_TEXT(
                "core", "The number has too many digits to be kept exactly. Write it as a string."));
        else if (value.whole)
            property.value = *value.whole;
        else
            property.value = value.number;
        properties.push_back(std::move(property));
        return {};
    };
    return {json::Shape::Kind::Map, {{json::Shape::Kind::Scalar, {}, take}}};
}

json::Shape positionShape(Vec2& position) {
    return json::point(position, limits::coordinate);
}

json::Shape idShape(WallId& id) {
    return json::wholeNumber(id, 1, limits::wallId);
}

json::Shape markerShape(Marker& marker) {
    return json::record({
        member("name", json::text(marker.name)),
        member("position", positionShape(marker.position)),
        member("properties", propertiesShape(marker.properties)),
    });
}

json::Shape colorShape(std::string& color) {
    return json::then(json::text(color), [&color]() -> json::Fault {
        if (color.size() == 7 && color[0] == '#' &&
            color.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos)
            return {};
        return json::invalid(CAROM_TEXT("core", "\"%1\" is not a colour of the form \"#rrggbb\"."),
                             {excerpt(color)});
    });
}

json::Shape layersShape(std::vector<Layer>& layers) {
    return json::list(layers, [&layers](Layer& layer) {
        auto name = std::make_shared<std::optional<std::string>>();
        json::Shape shape = json::record({
            member("name", json::optional(*name, json::text)),
            member("color", colorShape(layer.color)),
            member("visible", json::flag(layer.visible)),
            member("locked", json::flag(layer.locked)),
        });
        return json::then(std::move(shape), [&layers, &layer, name]() -> json::Fault {
            layer.name = std::exchange(*name, {}).value_or("Layer " + std::to_string(layers.size() + 1));
            return {};
        });
    });
}

json::Shape wallsShape(std::vector<Wall>& walls, LayerMentions& mentions) {
    const auto wallShape = [&mentions](Wall& wall) {
        const auto takeLayer = [&wall, &mentions](const json::Token& value) -> json::Fault {
            wall.layer = mentions.numberOf(value.text);
            return {};
        };
        return json::record({
            member("id", idShape(wall.id)),
            requiredMember("from", positionShape(wall.from)),
            requiredMember("to", positionShape(wall.to)),
            json::member("layer", {json::Shape::Kind::Text, {}, takeLayer}),
            member("oneWay", json::flag(wall.oneWay)),
            member("bounce", json::number(wall.bounce, 0, 1)),
            member("properties", propertiesShape(wall.properties)),
        });
    };
    return json::list(walls, wallShape,
                      {limits::walls, CAROM_TEXT("core", "There are more walls than the limit of %1.")});
}

/// A note can lie past the limit for coordinates, as the place of a leak from the outermost wall does.
json::Shape notePositionShape(Vec2& position) {
    return json::point(position, std::numeric_limits<double>::max());
}

json::Shape referenceShape(EditorNotes::ReferenceImage& image) {
    return json::record({
        member("path", json::text(image.path)),
        member("position", notePositionShape(image.position)),
        member("scale", json::positiveNumber(image.scale)),
        member("opacity", json::number(image.opacity, 0, 1)),
    });
}

json::Shape dismissalShape(EditorNotes::Dismissal& dismissal) {
    return json::record({
        member("kind", json::text(dismissal.kind)),
        member("walls", json::list(dismissal.walls, idShape)),
        member("position", notePositionShape(dismissal.position)),
    });
}

json::Shape notesShape(EditorNotes& notes) {
    return json::record({
        member("reference", json::optional(notes.reference, referenceShape)),
        member("meantToBeOpen", json::flag(notes.meantToBeOpen)),
        member("dismissed", json::list(notes.dismissed, dismissalShape)),
    });
}

/// Room for this many spares a large level the copies, and the fresh memory, of a list that keeps doubling.
std::size_t mostWallsIn(std::string_view text) {
    constexpr std::string_view shortestWall = R"({"from":[0,0],"to":[0,0]})";
    const auto objects = static_cast<std::size_t>(std::ranges::count(text, '{'));
    return std::min({objects, text.size() / shortestWall.size(), limits::walls});
}

Result<Level> readLevelAt(const std::filesystem::path& file) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (!failure && size > limits::fileBytes)
        return fileTooLarge();
    std::string text(failure ? 0 : size, '\0');
    if (!failure && !std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)))
        failure = std::error_code(errno != 0 ? errno : EIO, std::generic_category());
    if (failure)
        return cannotRead(failure.message());
    return parseLevel(text);
}

} // namespace

Result<Level> parseLevel(std::string_view text, const Progress& progress) {
    Level level;
    level.layers.clear();
    level.walls.reserve(mostWallsIn(text));
    LayerMentions mentions;
    std::optional<Error> error =
        json::read(text, {"carom", 1},
                   {
                       member("cellSize", json::optional(level.cellSize, json::positiveNumber)),
                       member("player", playerShape(level.player)),
                       member("balls", ballsShape(level.balls)),
                       member("markers", json::list(level.markers, markerShape)),
                       member("layers", layersShape(level.layers)),
                       member("properties", propertiesShape(level.properties)),
                       member("editor", notesShape(level.notes)),
                       requiredMember("walls", wallsShape(level.walls, mentions)),
                   },
                   progress);
    if (!error)
        error = mentions.resolve(level);
    if (!error)
        error = completeIds(level.walls);
    if (error)
        return std::move(*error);
    return level;
}

Result<Level> parseLevel(std::string_view text) {
    return parseLevel(text, {});
}

Result<Level> loadLevel(const std::filesystem::path& file) {
    Result<Level> level = readLevelAt(file);
    if (level)
        return level;
    Error error = level.error();
    const std::u8string name = file.u8string();
    error.file.assign(name.begin(), name.end());
    return error;
}

} // namespace carom
