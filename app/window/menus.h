#pragma once

// Each of these fills one menu of the menu bar.

#include "window/commands.h"

class QDockWidget;

namespace carom::editor {

class Exporter;
class GridPanel;
class Inspector;
class LayersPanel;
class LevelFiles;
class ProblemsPanel;

/// The docked panels. The window owns them.
struct Panels {
    Inspector* inspector = nullptr;
    LayersPanel* layers = nullptr;
    GridPanel* grid = nullptr;
    ProblemsPanel* problems = nullptr;
    QList<QDockWidget*> docks;
    std::function<void()> resetLayout;

    /// Brings a panel to the front, opening it if need be.
    void reveal(const QWidget* panel) const;
};

void fillFileMenu(QMenu* menu, Editor& editor, Commands& commands, LevelFiles& files, Exporter& exporter);
void fillEditMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels);
void fillToolsMenu(QMenu* menu, Editor& editor, Commands& commands);
void fillShapeMenu(QMenu* menu, Editor& editor, Commands& commands);
void fillLevelMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels);
void fillViewMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels);
void fillPlayMenu(QMenu* menu, Editor& editor, Commands& commands);
void fillHelpMenu(QMenu* menu, Editor& editor, Commands& commands);

} // namespace carom::editor
