// A world of Tiled's: maps that are placed by name, or by a pattern in their names.

#include "formats/base/image_paths.h"
#include "formats/campaign/foreign_world.h"
#include "formats/format.h"
#include "formats/reading/parsers.h"

#include <QDir>
#include <QRegularExpression>

namespace carom {
namespace {

ForeignMap mapAt(const QString& file, Vec2 position) {
    const auto read = [file](const ReadOptions& options) {
        const QString suffix = QFileInfo(file).suffix().toLower();
        if (!tmxFormat().extensions.contains(suffix) && !tmjFormat().extensions.contains(suffix))
            throw Refusal(inFile(
                file, failure(ErrorCode::Unsupported, CAROM_TEXT("core", "This is not a map of Tiled's."))));
        Imported imported = valueOrRefuse(readLevelFile(file, options));
        makeImagesAbsolute(imported.level, file);
        return imported;
    };
    return {QFileInfo(file).completeBaseName(), position, read};
}

void addMatches(const Node& pattern, const QDir& folder, std::vector<ForeignMap>& maps) {
    const QRegularExpression expression(pattern["regexp"].required().string());
    if (expression.captureCount() != 2)
        pattern["regexp"].refuse(
            ErrorCode::Invalid,
            CAROM_TEXT("core", "A pattern must be a regular expression with two groups."));
    const auto number = [&](const char* key, double fallback) {
        return pattern[key].numberIn(-limits::coordinate, limits::coordinate, fallback);
    };
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        if (const QRegularExpressionMatch match = expression.match(name); match.hasMatch())
            maps.push_back(
                mapAt(folder.filePath(name),
                      {match.captured(1).toInt() * number("multiplierX", 1) + number("offsetX", 0),
                       match.captured(2).toInt() * number("multiplierY", 1) + number("offsetY", 0)}));
    }
}

Imported readTiledWorld(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace pace;
    const Tree tree = parseJson(bytes, path, pace);
    std::vector<ForeignMap> maps;
    for (const Node& map : tree.root()["maps"].children())
        maps.push_back(mapAt(map["fileName"].required().filePath(),
                             {map["x"].numberIn(-limits::coordinate, limits::coordinate, 0),
                              map["y"].numberIn(-limits::coordinate, limits::coordinate, 0)}));
    for (const Node& pattern : tree.root()["patterns"].children())
        addMatches(pattern, QFileInfo(path).dir(), maps);
    if (std::ranges::any_of(
            maps, [](const ForeignMap& map) { return !limits::allows(map.position.value_or(Vec2{})); }))
        refuse(ErrorCode::OverLimit, CAROM_TEXT("core", "A map lies farther out than the limit of %1."),
               limits::coordinate);
    ReadOptions whole = options;
    whole.asCampaign = true;
    if (const auto chosen = std::ranges::find(maps, options.map, &ForeignMap::name);
        chosen != maps.end() && !options.asCampaign) {
        whole.map.clear();
        whole.asCampaign = false;
        return chosen->read(whole);
    }
    return importWorld(maps, {}, whole);
}

} // namespace

Format tiledWorldFormat() {
    return {CAROM_TEXT("core", "Tiled world"), {"world"}, readTiledWorld};
}

} // namespace carom
