#include "formats/ldtk/ldtk.h"

#include "formats/base/files.h"
#include "formats/format.h"
#include "formats/reading/parsers.h"

#include <carom/pace.h>

#include <QFileInfo>

namespace carom {

namespace {

/// Lists the project's levels in `names`, as "World/Level" where there are several worlds.
Node chooseLevel(const Node& project, const QString& wanted, QStringList& names) {
    std::vector<Node> worlds = project["worlds"].children();
    if (worlds.empty())
        worlds.push_back(project);
    Node chosen;
    for (const Node& world : worlds) {
        const QString prefix = worlds.size() > 1 ? world["identifier"].string() + '/' : QString();
        for (const Node& level : world["levels"].required().children()) {
            const QString name = level["identifier"].required().string();
            names << prefix + name;
            if (wanted.isEmpty() || wanted == name || wanted == names.last())
                chosen = chosen.orElse(level);
        }
    }
    if (names.isEmpty())
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "The file holds no map."));
    if (!chosen)
        refuseUnknownMap(wanted, names);
    return chosen;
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
    QStringList maps;
    Node level = root["layerInstances"] ? root : chooseLevel(root, options.map, maps);
    double share = parsingShare;
    std::optional<Tree> external;
    if (!level["layerInstances"]) {
        share += parsingShare;
        Pace pace(options.progress, parsingShare, share);
        const Node reference = level["externalRelPath"];
        level = external.emplace(parseJson(reference.readReferredFile(), reference.filePath(), pace)).root();
    }
    const std::optional<Tree> project = root["layerInstances"] ? projectOf(path) : std::nullopt;
    Imported imported = importLdtkLevel(project ? project->root() : root, level, options, share);
    imported.choices.maps = maps;
    return imported;
}

Format ldtkFormat() {
    return {CAROM_TEXT("core", "LDtk project"), {"ldtk", "ldtkl"}, readLdtk};
}

} // namespace carom
