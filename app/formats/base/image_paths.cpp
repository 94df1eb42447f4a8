#include "formats/base/image_paths.h"

#include <carom/level.h>

#include <QDir>
#include <QFileInfo>

#include <map>

namespace carom {
namespace {

QDir realFolderOf(const QString& path) {
    const QFileInfo file(path);
    const QString real = file.exists() ? file.canonicalPath() : file.absoluteDir().canonicalPath();
    return real.isEmpty() ? file.absoluteDir() : QDir(real);
}

template <typename Change>
void changeImagePaths(Level& level, Change change) {
    const auto apply = [&](std::string& path) { path = change(QString::fromStdString(path)).toStdString(); };
    if (auto& image = level.notes.reference)
        apply(image->path);
    if (auto& source = level.notes.source)
        apply(source->path);
    for (ThingType& type : level.types) {
        if (!type.image.empty())
            apply(type.image);
    }
    // Many walls share an image, and each change asks the file system.
    std::map<std::string, std::string> changed;
    const auto applyTo = [&](RareText& surface) {
        if (surface.empty() || !isImage(surface.text()))
            return;
        const auto [known, isNew] = changed.emplace(surface.text(), surface.text());
        if (isNew)
            apply(known->second);
        surface = isImage(known->second) ? known->second : "./" + known->second;
    };
    for (Wall& wall : level.walls)
        applyTo(wall.surface);
    for (Floor& floor : level.floors) {
        applyTo(floor.surface);
        applyTo(floor.ceilingSurface);
    }
}

} // namespace

void makeImagesAbsolute(Level& level, const QString& levelPath) {
    changeImagePaths(level, [&](const QString& path) {
        return QDir::cleanPath(realFolderOf(levelPath).absoluteFilePath(path));
    });
}

void makeImagesRelative(Level& level, const QString& levelPath) {
    changeImagePaths(level, [&](const QString& path) {
        // The image may have been chosen through a link to the level's folder, or lie behind a link within
        // it.
        const QDir folder = realFolderOf(levelPath);
        const QFileInfo file(path);
        QString relative = folder.relativeFilePath(file.filePath());
        if (const QString real = file.absoluteDir().canonicalPath(); !real.isEmpty()) {
            const QString direct = folder.relativeFilePath(QDir(real).filePath(file.fileName()));
            if (direct.count("../") < relative.count("../"))
                relative = direct;
        }
        return relative;
    });
}

void keepImages(Level& level, const QString& from, const QString& to) {
    if (realFolderOf(from) != realFolderOf(to)) {
        makeImagesAbsolute(level, from);
        makeImagesRelative(level, to);
    }
}

} // namespace carom
