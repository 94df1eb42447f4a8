#pragma once

#include "canvas/canvas.h"
#include "document/recovery.h"
#include "window/notice_bar.h"

#include <QMainWindow>
#include <QSettings>

namespace carom::editor {

/// What an editor takes from its surroundings. Tests give their own.
struct Surroundings {
    QString settingsFile;
    QString recoveryFolder;
    Clock clock = steadyTime;
};

/// The parts of one running editor, for the menus to work on.
struct Editor {
    Editor(QMainWindow& mainWindow, const Surroundings& surroundings)
        : window(mainWindow), settings(surroundings.settingsFile, QSettings::IniFormat),
          playtest(document, surroundings.clock), recovery(document, file, surroundings.recoveryFolder) {}

    QMainWindow& window;
    QSettings settings;
    Document document;
    FileWatch file;
    Toolbox toolbox{document};
    Checker checker{document};
    Playtest playtest;
    Recovery recovery;
    Canvas canvas{document, toolbox, playtest, checker};
    NoticeBar notices;
};

} // namespace carom::editor
