#include "level/field_json.h"

#include <carom/level_file.h>
#include <carom/rules.h>

namespace carom {
namespace {

void writeNotes(JsonWriter& out, const EditorNotes& notes) {
    if (notes == EditorNotes{})
        return;
    out.key("editor").beginObject(JsonWriter::Layout::Lines);
    writeRecords(out, "reference", notes.reference);
    if (notes.meantToBeOpen)
        out.member("meantToBeOpen", true);
    if (notes.incomplete)
        out.member("incomplete", true);
    if (notes.tile)
        out.member("tile", *notes.tile);
    if (!notes.guesses.empty())
        out.member("guesses", notes.guesses.all());
    if (const std::optional<EditorNotes::Source>& source = notes.source) {
        out.key("source").beginObject().member("path", source->path).member("map", source->map);
        out.member("choices", source->choices).member("all", source->all).end();
    }
    writeRecords(out, "dismissed", notes.dismissed);
    writeRecords(out, "controls", notes.controls);
    out.end();
}

void writeAllButWalls(JsonWriter& out, const Level& level) {
    out.member("format", "carom").member("version", levelVersion);
    if (level.cellSize)
        out.member("cellSize", *level.cellSize);
    if (level.physics != Physics{})
        writeRecord(out.key("physics"), level.physics);
    if (level.par != 0)
        out.member("par", level.par);
    writeRecords(out, "rules", level.rules);
    writeRecords(out, "types", level.types);
    const ReferredIds referred(level);
    forEachKind([&]<typename T>() {
        if (kindOf<T>() != kindOf<Wall>())
            writeRecords(out, infoOf(kindOf<T>()).key, listOf<T>(level), level.layers,
                         referred.of(kindOf<T>()));
    });
    if (level.layers != Level{}.layers)
        writeRecords(out, "layers", level.layers);
    if (!level.properties.empty())
        writeProperties(out.key("properties"), level.properties);
    writeNotes(out, level.notes);
}

} // namespace

bool writeLevel(const Level& level, const ByteSink& sink, const Progress& progress) {
    if (hasBrokenLinks(level)) {
        Level readable = level;
        markBrokenLinks(readable);
        return writeLevel(readable, sink, progress);
    }
    JsonWriter out;
    writeAllButWalls(out.beginObject(JsonWriter::Layout::Lines), level);

    constexpr std::size_t pieceBytes = 64 * 1024;
    out.key("walls").beginArray(JsonWriter::Layout::Lines);
    for (std::size_t i = 0; i < level.walls.size(); ++i) {
        writeRecord(out, level.walls[i], level.layers);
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
