#pragma once

#include "window/editor.h"

#include <QMenu>

namespace carom::editor {

struct Command {
    QString id; ///< Names the action, and its icon if there is one.
    QString text;
    QList<QKeySequence> shortcuts;
    std::function<void()> run;
    std::function<bool()> isEnabled; ///< Empty: always.
    std::function<bool()> isChecked; ///< Empty: not a switch.
    /// It may run in the middle of a gesture. Other commands end the gesture first.
    bool duringGesture = false;
    std::function<QString()> textNow; ///< Empty: the text never changes.
    QString icon;                     ///< Empty: the one that its id names.
};

/// The one list of all that the designer can ask for. It turns commands into actions, and keeps those enabled
/// and checked as the editor's state says.
class Commands : public QObject {
    Q_OBJECT
public:
    explicit Commands(Editor& editor);

    QAction* add(QMenu* menu, Command command);
    /// A command that makes one edit, whose undo step has the command's name. `unchanged` is the remark for
    /// an edit that changes nothing.
    void addEdit(QMenu* menu, Command command, const Document::Editing& editing,
                 const QString& unchanged = {});
    /// A switch that is kept in the settings under its id. `apply` is called for each tab, when it is added
    /// and on each change.
    void addPreference(QMenu* menu, Command command, bool byDefault,
                       const std::function<void(LevelTab&, bool)>& apply);
    /// On a campaign's map only these commands work. `instead` is what one does there, if that differs.
    void setOnMap(const QString& id, std::function<void()> instead = {}) { onMap_[id] = std::move(instead); }
    /// The command must exist.
    QAction* action(const QString& id) const { return findChild<QAction*>(id); }
    /// Without the mnemonic, and without what `textNow` adds.
    QString nameOf(const QAction& action) const;
    QString englishNameOf(const QAction& action) const;
    QString nameOf(const QString& id) const { return nameOf(*action(id)); }
    /// In the order of the menus.
    QList<QAction*> actions() const;
    /// An empty id is a separator.
    void addTo(QWidget* widget, const QStringList& ids);
    void refresh();

private:
    const Command& commandOf(const QAction& action) const;
    bool isEnabled(const Command& command) const;

    Editor& editor_;
    std::map<QString, std::function<void()>> onMap_;
    std::vector<std::pair<QAction*, Command>> commands_;
};

/// The menus that lead to an action, such as "Level › Layers".
QString menuPathOf(const QAction& action);
/// An action's text without its mnemonic and ellipsis.
QString plainNameOf(const QAction& action);
/// The plain name and the shortcut.
QString toolTipOf(const QAction& action);

} // namespace carom::editor
