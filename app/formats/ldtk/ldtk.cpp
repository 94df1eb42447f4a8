#include "formats/ldtk/ldtk.h"

#include "formats/base/files.h"
#include "formats/campaign/foreign_world.h"
#include "formats/format.h"
#include "formats/reading/level_builder.h"
#include "formats/reading/parsers.h"

#include <carom/pace.h>

#include <QFileInfo>

namespace carom {

namespace {

/// Names a level as "World/Level" where there are several worlds.
void forEachLevel(
    const Node& project,
    const std::function<void(const QString& name, const Node& world, const Node& level)>& visit) {
    std::vector<Node> worlds = project["worlds"].children();
    if (worlds.empty())
        worlds.push_back(project);
    for (const Node& world : worlds) {
        const QString prefix = worlds.size() > 1 ? world["identifier"].string() + '/' : QString();
        for (const Node& level : world["levels"].required().children())
            visit(prefix + level["identifier"].required().string(), world, level);
    }
}

/// Lists the project's levels in `names`.
Node chooseLevel(const Node& project, const QString& wanted, QStringList& names) {
    Node chosen;
    forEachLevel(project, [&](const QString& name, const Node& /*world*/, const Node& level) {
        names << name;
        if (wanted.isEmpty() || wanted == name || wanted == level["identifier"].string())
            chosen = chosen.orElse(level);
    });
    if (names.isEmpty())
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "The file holds no map."));
    if (!chosen)
        refuseUnknownMap(wanted, names);
    return chosen;
}

Tree externalLevelOf(const Node& level, Pace& pace) {
    const Node reference = level["externalRelPath"];
    return parseJson(reference.readReferredFile(), reference.filePath(), pace);
}

void addPlaces(const Node& level, std::size_t map, std::map<std::string, ForeignPlace>& places) {
    for (const Node& layer : level["layerInstances"].children()) {
        for (const Node& entity : layer["entityInstances"].children())
            places[std::string(entity["iid"].text())] = {map, boundsOfEntity(entity, layer).centre(),
                                                         std::string(entity["__identifier"].text())};
    }
}

/// Each world, and each depth of one, lies below the last, so that their levels do not touch.
Imported importLdtkProject(const Node& project, const ReadOptions& options) {
    constexpr double gap = 256;
    std::vector<ForeignMap> maps;
    std::map<std::string, ForeignPlace> places;
    std::map<std::pair<std::string_view, double>, std::pair<Box, std::vector<std::size_t>>> planes;
    forEachLevel(project, [&](const QString& name, const Node& world, const Node& level) {
        const auto read = [&, level, map = maps.size()](const ReadOptions& own) {
            Pace pace;
            const std::optional<Tree> external =
                level["layerInstances"] ? std::nullopt : std::optional(externalLevelOf(level, pace));
            addPlaces(external ? external->root() : level, map, places);
            return importLdtkLevel(project, external ? external->root() : level, own, 0);
        };
        maps.push_back({name, std::nullopt, read});
        if (world["worldLayout"].string().startsWith("Linear"))
            return;
        const auto number = [&](const char* key) {
            return level[key].numberIn(-limits::coordinate / 2, limits::coordinate / 2, 0);
        };
        const Vec2 corner = maps.back().position.emplace(Vec2{number("worldX"), number("worldY")});
        auto& [bounds, members] = planes[{world["identifier"].text(), number("worldDepth")}];
        bounds.include(Box{corner, corner + Vec2{number("pxWid"), number("pxHei")}});
        members.push_back(maps.size() - 1);
    });
    for (std::optional<double> bottom; const auto& [key, plane] : planes) {
        const Vec2 shift{0, bottom ? *bottom + gap - plane.first.min.y : 0};
        for (const std::size_t map : plane.second)
            maps[map].position = withinLimits(maps[map].position.value_or(Vec2{}) + shift);
        bottom = plane.first.max.y + shift.y;
    }
    return importWorld(maps, places, options);
}

/// Of a few of the small levels that the project's own file holds. A fault in one is no concern of the chosen
/// level.
ProjectSigns signsOfOthers(const Node& project, std::string_view chosen) {
    constexpr int mostMaps = 8;
    constexpr double mostPixels = 2048 * 2048;
    ProjectSigns signs;
    int tried = 0;
    forEachLevel(project, [&](const QString& /*name*/, const Node& /*world*/, const Node& level) {
        try {
            if (level["layerInstances"] && level["identifier"].text() != chosen &&
                level["pxWid"].number(0) * level["pxHei"].number(0) <= mostPixels && ++tried <= mostMaps)
                signs.add(signsOfLdtkLevel(project, level));
        } catch (const Refusal&) {
            return;
        }
    });
    return signs;
}

/// LDtk keeps the levels of `world.ldtk` in the folder `world`. Only the project has the names of their
/// values.
std::optional<Tree> projectOf(const QString& levelPath) {
    const QString path = QFileInfo(levelPath).absolutePath() + ".ldtk";
    if (!QFileInfo(path).isFile())
        return {};
    Pace pace;
    return parseJson(valueOrRefuse(readFile(path)), path, pace);
}

Imported readLdtk(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace pace(options.progress, 0, parsingShare);
    const Tree tree = parseJson(bytes, path, pace);
    if (!isLdtk(tree))
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "This is not an LDtk project or level."));
    return importLdtk(tree, path, options);
}

} // namespace

bool isLdtk(const Tree& tree) {
    return tree.root()["layerInstances"] || tree.root()["levels"] || tree.root()["worlds"];
}

Imported importLdtk(const Tree& tree, const QString& path, const ReadOptions& options) {
    const Node root = tree.root();
    if (options.asCampaign && !root["layerInstances"])
        return importLdtkProject(root, options);
    QStringList maps;
    Node level = root["layerInstances"] ? root : chooseLevel(root, options.map, maps);
    double share = parsingShare;
    std::optional<Tree> external;
    if (!level["layerInstances"]) {
        share += parsingShare;
        Pace pace(options.progress, parsingShare, share);
        level = external.emplace(externalLevelOf(level, pace)).root();
    }
    const std::optional<Tree> project = root["layerInstances"] ? projectOf(path) : std::nullopt;
    ReadOptions inProject = options;
    if (maps.size() > 1 || project)
        inProject.project = signsOfOthers(project ? project->root() : root, level["identifier"].text());
    Imported imported = importLdtkLevel(project ? project->root() : root, level, inProject, share);
    imported.choices.maps = maps;
    return imported;
}

Format ldtkFormat() {
    return {CAROM_TEXT("core", "LDtk project"), {"ldtk", "ldtkl"}, readLdtk};
}

} // namespace carom
