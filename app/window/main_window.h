#pragma once

#include "window/bars/notice_bar.h"
#include "window/files/level_files.h"
#include "window/panels.h"

namespace carom::editor {

/// Puts the editor's parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Environment& surroundings);
    ~MainWindow() override;

    /// Offers recovered work, and opens the files. Given none, it opens those that were open at the end.
    /// With nothing to open, the very first start shows an example, and later ones the start page.
    void start(const QStringList& paths);

    Editor& editor() { return editor_; }
    Commands& commands() { return commands_; }
    LevelFiles& files() { return files_; }
    const NoticeBar& noticeBar() const { return noticeBar_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addCentre();
    void showContextMenu(QPoint place);
    void showTitle();

    Editor editor_;
    Commands commands_{editor_};
    LevelFiles files_{editor_};
    Panels panels_{editor_, commands_};
    NoticeBar noticeBar_{editor_};
};

} // namespace carom::editor
