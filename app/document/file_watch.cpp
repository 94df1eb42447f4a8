#include "document/file_watch.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace carom::editor {

Origin Origin::of(const QString& path) {
    const QFileInfo file(path);
    const QString stamp = QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    return {file.absoluteFilePath(), file.exists() ? stamp : QString(), file.fileName()};
}

FileWatch::FileWatch() : origin_(Origin::untitled(tr("Untitled"))) {
    // Gives the writer, which may be this editor, time to finish.
    settle_.setSingleShot(true);
    settle_.setInterval(200);
    connect(&settle_, &QTimer::timeout, this, &FileWatch::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
}

void FileWatch::setOrigin(Origin origin) {
    origin_ = std::move(origin);
    reportedStamp_ = origin_.stamp;
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    // The folder tells of a file that is replaced rather than rewritten.
    if (!origin_.path.isEmpty())
        watcher_.addPaths({origin_.path, QFileInfo(origin_.path).absolutePath()});
    emit originChanged();
}

bool FileWatch::hasChangedOnDisk() const {
    const QString stamp = Origin::of(origin_.path).stamp;
    return !stamp.isEmpty() && stamp != origin_.stamp;
}

void FileWatch::look() {
    if (!reportedStamp_.isEmpty() && !QFileInfo::exists(origin_.path)) {
        reportedStamp_.clear();
        emit removedFromDisk();
    }
    if (!hasChangedOnDisk())
        return;
    watcher_.addPath(origin_.path);
    const QString stamp = Origin::of(origin_.path).stamp;
    if (std::exchange(reportedStamp_, stamp) != stamp)
        emit changedOnDisk();
}

void makeReferenceAbsolute(Level& level, const QString& levelPath) {
    if (auto& image = level.notes.reference) {
        const QDir folder = QFileInfo(levelPath).absoluteDir();
        image->path =
            QDir::cleanPath(folder.absoluteFilePath(QString::fromStdString(image->path))).toStdString();
    }
}

void makeReferenceRelative(Level& level, const QString& levelPath) {
    if (auto& image = level.notes.reference)
        image->path = QFileInfo(levelPath)
                          .absoluteDir()
                          .relativeFilePath(QString::fromStdString(image->path))
                          .toStdString();
}

} // namespace carom::editor
