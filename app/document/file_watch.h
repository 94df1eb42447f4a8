#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace carom::editor {

/// A file, and what it was like when it was last read or written.
struct Origin {
    QString path;  ///< Absolute. Empty for a level that has never been saved.
    QString stamp; ///< Its size and time of change. Empty if it did not exist.
    QString name;  ///< For the title.

    bool operator==(const Origin&) const = default;
    static Origin of(const QString& path);
    static Origin untitled(const QString& name) { return {{}, {}, name}; }
};

/// Knows where the open level is kept, and notices when something else writes there.
class FileWatch : public QObject {
    Q_OBJECT
public:
    FileWatch();

    const Origin& origin() const { return origin_; }
    void setOrigin(Origin origin);
    /// A file that is gone has nothing to lose, and does not count.
    bool hasChangedOnDisk() const;

signals:
    void originChanged();
    void changedOnDisk();
    void removedFromDisk();

private:
    void look();

    Origin origin_;
    QString reportedStamp_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

/// The editor holds a reference image's path as absolute, so that it survives Save As. Files hold it as
/// relative.
void makeReferenceAbsolute(Level& level, const QString& levelPath);
void makeReferenceRelative(Level& level, const QString& levelPath);

} // namespace carom::editor
