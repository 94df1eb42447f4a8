#pragma once

#include "window/commands.h"
#include "window/files/level_files.h"

#include <QListWidget>

namespace carom::editor {

/// Offers new levels, recent files and the examples, in the place of a blank level's canvas.
class StartPage : public QWidget {
    Q_OBJECT
public:
    StartPage(Commands& commands, LevelFiles& files);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeNewLevelButtons(Commands& commands);
    void listExamples();
    void listRecentFiles();

    LevelFiles& files_;
    QListWidget* examples_ = new QListWidget;
    QListWidget* recent_ = new QListWidget;
    QLabel* recentHeading_;
};

} // namespace carom::editor
