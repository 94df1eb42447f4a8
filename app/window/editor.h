#pragma once

#include "window/level_tab.h"

#include <QMainWindow>
#include <QSettings>

namespace carom::editor {

/// The files and the clock that an editor uses. Tests give their own.
struct Environment {
    QString settingsFile;
    QString recoveryFolder;
    Clock clock = steadyTime;
};

/// The open levels of one window, and what they share.
class Editor : public QObject {
    Q_OBJECT
public:
    Editor(QMainWindow& mainWindow, Environment given);
    ~Editor() override;

    /// In the order of the tab bar. There is at least one, once the window is built.
    const std::vector<std::unique_ptr<LevelTab>>& tabs() const { return tabs_; }
    int indexOf(const LevelTab& tab) const;
    /// The paths of the tabs that have a file.
    QStringList openFiles() const;
    /// A blank level, which becomes the current one.
    LevelTab& addTab();
    /// Does not ask about unsaved work. The last tab is replaced by a blank one, and a campaign's map takes
    /// its levels along.
    void closeTab(LevelTab& tab);
    void moveTab(int from, int to);
    /// The tab that is left ends its gesture and pauses its playtest.
    void setCurrent(LevelTab& tab);

    // The current tab, and its parts.
    LevelTab& tab() const { return *current_; }
    Notices& notices() const { return tab().notices; }
    Document& document() const { return tab().document; }
    FileWatch& file() const { return tab().file; }
    Toolbox& toolbox() const { return tab().toolbox; }
    Checker& checker() const { return tab().checker; }
    Playtest& playtest() const { return tab().playtest; }
    Canvas& canvas() const { return tab().canvas; }

    QMainWindow& window;
    const Environment surroundings;
    QSettings settings;
    NoticeQueue noticeQueue;

signals:
    void tabAdded(carom::editor::LevelTab& tab);
    void tabClosing(carom::editor::LevelTab& tab);
    void campaignOpened(carom::editor::CampaignSession& session);
    void currentChanged();
    /// Another tab is current, or something has changed in any.
    void changed();

private:
    std::vector<std::unique_ptr<LevelTab>> tabs_;
    LevelTab* current_ = nullptr;
};

} // namespace carom::editor
