#include "level/body_json.h"

#include <carom/level_file.h>

namespace carom {

namespace {

constexpr auto onLines = JsonWriter::Layout::Lines;

void writeProperties(JsonWriter& out, const Properties& properties) {
    if (properties.empty())
        return;
    out.key("properties").beginObject();
    for (const Property& property : properties) {
        // A whole double is read back as an integer, and must give the same bytes then.
        const double* const number = std::get_if<double>(&property.value);
        if (number != nullptr && json::wholeOf(*number))
            out.member(property.name, json::wholeOf(*number));
        else
            std::visit([&](const auto& value) { out.member(property.name, value); }, property.value);
    }
    out.end();
}

void writeMarkers(JsonWriter& out, const std::vector<Marker>& markers) {
    if (markers.empty())
        return;
    out.key("markers").beginArray(onLines);
    for (const Marker& marker : markers) {
        out.beginObject().member("name", marker.name).member("position", marker.position);
        writeProperties(out, marker.properties);
        out.end();
    }
    out.end();
}

void writeLayers(JsonWriter& out, const std::vector<Layer>& layers) {
    if (layers == Level{}.layers)
        return;
    out.key("layers").beginArray(onLines);
    for (const Layer& layer : layers) {
        out.beginObject().member("name", layer.name);
        if (!layer.color.empty())
            out.member("color", layer.color);
        if (!layer.visible)
            out.member("visible", false);
        if (layer.locked)
            out.member("locked", true);
        out.end();
    }
    out.end();
}

void writeNotes(JsonWriter& out, const EditorNotes& notes) {
    if (notes == EditorNotes{})
        return;
    out.key("editor").beginObject(onLines);
    if (const auto& image = notes.reference) {
        out.key("reference").beginObject().member("path", image->path).member("position", image->position);
        out.member("scale", image->scale).member("opacity", image->opacity).end();
    }
    if (notes.meantToBeOpen)
        out.member("meantToBeOpen", true);
    if (!notes.dismissed.empty()) {
        out.key("dismissed").beginArray(onLines);
        for (const EditorNotes::Dismissal& dismissal : notes.dismissed) {
            out.beginObject().member("kind", dismissal.kind).member("walls", dismissal.walls);
            out.member("position", dismissal.position).end();
        }
        out.end();
    }
    out.end();
}

void writeWall(JsonWriter& out, const Wall& wall, const std::vector<Layer>& layers) {
    out.beginObject();
    if (wall.id != 0)
        out.member("id", wall.id);
    out.member("from", wall.from).member("to", wall.to);
    if (wall.layer != 0 && wall.layer < layers.size())
        out.member("layer", layers[wall.layer].name);
    if (wall.oneWay)
        out.member("oneWay", true);
    if (wall.bounce != Wall{}.bounce)
        out.member("bounce", wall.bounce);
    writeProperties(out, wall.properties);
    out.end();
}

} // namespace

bool writeLevel(const Level& level, const ByteSink& sink, const Progress& progress) {
    JsonWriter out;
    out.beginObject(onLines).member("format", "carom").member("version", 1);
    if (level.cellSize)
        out.member("cellSize", *level.cellSize);
    writeBodies(out, level.player, level.balls);
    writeMarkers(out, level.markers);
    writeLayers(out, level.layers);
    writeProperties(out, level.properties);
    writeNotes(out, level.notes);

    constexpr std::size_t pieceBytes = 64 * 1024;
    out.key("walls").beginArray(onLines);
    for (std::size_t i = 0; i < level.walls.size(); ++i) {
        writeWall(out, level.walls[i], level.layers);
        if (out.size() < pieceBytes)
            continue;
        const double share = static_cast<double>(i) / static_cast<double>(level.walls.size());
        if (!sink(out.take()) || (progress && !progress(share)))
            return false;
    }
    return (!progress || progress(1)) && sink(out.end().end().take());
}

std::string levelText(const Level& level) {
    std::string text;
    writeLevel(level, [&text](std::string_view bytes) {
        text += bytes;
        return true;
    });
    return text;
}

} // namespace carom
