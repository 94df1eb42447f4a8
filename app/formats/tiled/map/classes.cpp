#include "formats/tiled/map/classes.h"

#include "formats/base/files.h"
#include "formats/tiled/map/dialect.h"

#include <QDir>

namespace carom::tiled {

const std::vector<Node>& ProjectClasses::membersOf(std::string_view name) {
    if (!name.empty() && !std::exchange(searched_, true))
        findProject();
    return members_[name];
}

/// A map does not name its project, so this takes the nearest one that has the map among its files.
void ProjectClasses::findProject() {
    QDir folder = QFileInfo(mapPath_).absoluteDir();
    for (bool besideMap = true; besideMap || folder.cdUp(); besideMap = false) {
        for (const QString& name : folder.entryList({"*.tiled-project"}, QDir::Files, QDir::Name)) {
            try {
                if (readProject(folder.filePath(name), besideMap))
                    return;
            } catch (const Refusal& refusal) {
                builder_.addNote(note(CAROM_TEXT("core", "The defaults of classes may be missing. %1"),
                                      translated(refusal.error)));
                return;
            }
        }
    }
}

/// False if it is the project of other maps.
bool ProjectClasses::readProject(const QString& path, bool besideMap) {
    const Node project = parsed(valueOrRefuse(readFile(path)), path).root();
    const auto holdsMap = [this](const Node& folder) {
        const QString way = QDir(folder.filePath()).relativeFilePath(QFileInfo(mapPath_).absoluteFilePath());
        return QDir::isRelativePath(way) && !way.startsWith("../");
    };
    if (!besideMap && std::ranges::none_of(project["folders"].children(), holdsMap))
        return false;

    const auto define = [this](const Node& type, const std::vector<Node>& members) {
        if (const std::string_view name = type["name"].text(); !name.empty())
            members_.emplace(name, members);
    };
    for (const Node& type : project["propertyTypes"].children()) {
        if (type["type"].text() == "class")
            define(type, type["members"].children());
    }
    // Up to Tiled 1.8, the types of objects have a file of their own.
    if (const Node file = project["objectTypesFile"]; !file.text().empty()) {
        for (const Node& type : parsed(file.readReferredFile(), file.filePath()).root().children())
            define(type, type["properties"] ? type["properties"].children() : itemsOf(type, "property"));
    }
    return true;
}

const Tree& ProjectClasses::parsed(const QByteArray& bytes, const QString& path) {
    return trees_.emplace_back(parseReferredFile(bytes, path, pace_));
}

} // namespace carom::tiled
