#pragma once

#include <QObject>
#include <QTimer>

namespace carom::editor {

/// A file, with its state when it was last read or written.
struct Origin {
    QString path;  ///< Absolute. Empty for a level that has never been saved.
    QString stamp; ///< Its size and time of change. Empty if it did not exist.
    QString name;  ///< For the title.

    bool operator==(const Origin&) const = default;
    /// One of the examples that are compiled into the editor, which cannot be written.
    bool isBuiltIn() const { return path.startsWith(':'); }
    /// It has a file of the designer's, if only one that is yet to be written.
    bool hasFile() const { return !path.isEmpty() && !isBuiltIn(); }
    static Origin of(const QString& path);
    static Origin untitled(const QString& name) { return {{}, {}, name}; }
};

/// With its folder, if another of the paths has the same name.
QString fileNameAmong(const QString& path, const QStringList& paths);

/// Knows where the open level is kept, and notices when something else writes there.
class FileWatch : public QObject {
    Q_OBJECT
public:
    enum class State { AsKnown, Changed, Gone };

    FileWatch();

    const Origin& origin() const { return origin_; }
    void setOrigin(Origin origin);
    /// A file that is gone has nothing to lose, and does not count.
    bool hasChangedOnDisk() const;

signals:
    void originChanged();
    /// Another program has changed or removed the file, or has put it back as it was.
    void stateChanged(carom::editor::FileWatch::State state);

private:
    void look();

    Origin origin_;
    QString reportedStamp_;
    QTimer poll_;
};

} // namespace carom::editor
