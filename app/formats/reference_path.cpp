#include "formats/reference_path.h"

#include <QDir>
#include <QFileInfo>

namespace carom {
namespace {

QDir realFolderOf(const QString& path) {
    const QFileInfo file(path);
    const QString real = file.exists() ? file.canonicalPath() : file.absoluteDir().canonicalPath();
    return real.isEmpty() ? file.absoluteDir() : QDir(real);
}

} // namespace

void makeReferenceAbsolute(Level& level, const QString& levelPath) {
    if (auto& image = level.notes.reference)
        image->path =
            QDir::cleanPath(realFolderOf(levelPath).absoluteFilePath(QString::fromStdString(image->path)))
                .toStdString();
}

void makeReferenceRelative(Level& level, const QString& levelPath) {
    auto& image = level.notes.reference;
    if (!image)
        return;
    // The image may have been chosen through a link to the level's folder, or lie behind a link within it.
    const QDir folder = realFolderOf(levelPath);
    const QFileInfo file(QString::fromStdString(image->path));
    QString relative = folder.relativeFilePath(file.filePath());
    if (const QString real = file.absoluteDir().canonicalPath(); !real.isEmpty()) {
        const QString direct = folder.relativeFilePath(QDir(real).filePath(file.fileName()));
        if (direct.count("../") < relative.count("../"))
            relative = direct;
    }
    image->path = relative.toStdString();
}

void keepReferenceImage(Level& level, const QString& from, const QString& to) {
    if (realFolderOf(from) != realFolderOf(to)) {
        makeReferenceAbsolute(level, from);
        makeReferenceRelative(level, to);
    }
}

} // namespace carom
