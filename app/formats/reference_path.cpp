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
    if (auto& image = level.notes.reference)
        image->path =
            realFolderOf(levelPath).relativeFilePath(QString::fromStdString(image->path)).toStdString();
}

void keepReferenceImage(Level& level, const QString& from, const QString& to) {
    if (realFolderOf(from) != realFolderOf(to)) {
        makeReferenceAbsolute(level, from);
        makeReferenceRelative(level, to);
    }
}

} // namespace carom
