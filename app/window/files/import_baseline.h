#pragma once

#include <carom/level.h>

#include <QString>

class QUndoCommand;
class QUndoStack;

namespace carom::editor {

/// What the last import gave an open level, by which importing again tells the designer's changes from the
/// source's. It follows undo and redo, and between sessions lies in a file of the editor's.
class ImportBaseline {
public:
    /// `steps` must outlive it.
    explicit ImportBaseline(const QUndoStack& steps) : steps_(steps) {}

    /// For a level that has just been imported.
    void start(Level level);
    /// For one that has just been opened. The file is read when it is needed, and may be missing.
    void start(const QString& file);
    /// After importing again, which made the latest undo step or else changed nothing.
    void advance(Level level, bool madeStep);
    /// Null if it is not known.
    const Level* level();
    /// When the level is saved. If that fails, it is not known in the next session.
    void saveAs(const QString& file);

private:
    struct Version {
        std::shared_ptr<const Level> level;
        QString file;                       ///< That holds it, if any does.
        const QUndoCommand* step = nullptr; ///< That brought it, with its place and name. Null for the first.
        int index = 0;
        QString name;
    };

    Version& current();

    const QUndoStack& steps_;
    std::vector<Version> versions_{1};
};

} // namespace carom::editor
