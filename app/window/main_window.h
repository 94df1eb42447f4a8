#pragma once

#include "window/exporter.h"
#include "window/level_files.h"
#include "window/menus.h"

namespace carom::editor {

/// Puts the editor's parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Surroundings& surroundings);
    ~MainWindow() override;

    /// Offers recovered work, or else opens `path`, or else, on the very first start, an example.
    void start(const QString& path);

    Editor& editor() { return editor_; }
    Commands& commands() { return commands_; }
    LevelFiles& files() { return files_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    void arrangePanels();
    void addMenus();
    void addCanvas();
    void connectParts();
    void showContextMenu(QPoint place);
    void showTitle();

    QString recoveryFolder_;
    Editor editor_;
    Commands commands_{editor_};
    LevelFiles files_{editor_};
    Exporter exporter_{editor_};
    Panels panels_;
};

} // namespace carom::editor
