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

QString fileNameAmong(const QString& path, const QStringList& paths) {
    const QFileInfo file(path);
    const bool hasNamesake = std::ranges::any_of(paths, [&](const QString& other) {
        return other != path && QFileInfo(other).fileName() == file.fileName();
    });
    return hasNamesake ? file.dir().dirName() + '/' + file.fileName() : file.fileName();
}

FileWatch::FileWatch() : origin_(Origin::untitled(tr("Untitled"))) {
    // The system's own notifications end for good when the file's folder is removed, as a branch switch may
    // do.
    connect(&poll_, &QTimer::timeout, this, &FileWatch::look);
    poll_.start(500);
}

void FileWatch::setOrigin(Origin origin) {
    origin_ = std::move(origin);
    reportedStamp_ = origin_.stamp;
    emit stateChanged(State::AsKnown);
    emit originChanged();
}

bool FileWatch::hasChangedOnDisk() const {
    const QString stamp = Origin::of(origin_.path).stamp;
    return !stamp.isEmpty() && stamp != origin_.stamp;
}

void FileWatch::look() {
    const QString stamp = origin_.path.isEmpty() ? QString() : Origin::of(origin_.path).stamp;
    if (std::exchange(reportedStamp_, stamp) != stamp)
        emit stateChanged(stamp == origin_.stamp ? State::AsKnown
                          : stamp.isEmpty()      ? State::Gone
                                                 : State::Changed);
}

} // namespace carom::editor
