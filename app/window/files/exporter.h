#pragma once

#include <QObject>

namespace carom::editor {

class Editor;
class LevelTab;

/// Exports one open level, and remembers for each level file where its last export went.
class Exporter : public QObject {
    Q_OBJECT
public:
    Exporter(Editor& editor, LevelTab& tab);

    void exportAs();
    /// Asks how it is to look, and then where it goes. It does not become the target of exportAgain.
    void exportMap();
    void exportPage();
    /// Asks only if this level has never been exported.
    void exportAgain();
    bool hasTarget() const { return !target_.path.isEmpty(); }
    bool exportsOnSave() const { return target_.onSave; }
    void setExportsOnSave(bool onSave);
    /// Call when the level has been saved.
    void afterSave();

private:
    struct Target {
        QString path;
        bool overlay = false;
        bool onSave = false;
        QString stamp; ///< As in Origin, when it was last exported.
    };

    QString suggestedName() const;
    QString settingsKey() const;
    void recall();
    void remember();
    /// Asks first if another program has changed the file since.
    void writeAgain();
    void noteWritten();
    bool write(const Target& target);
    void mentionErrors();

    Editor& editor_;
    LevelTab& tab_;
    QString levelPath_;
    Target target_;
    QString unjudged_; ///< What was said of an export, while the checks on that level are still running.
};

} // namespace carom::editor
