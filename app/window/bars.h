#pragma once

#include "window/menus.h"

#include <QToolBar>

namespace carom::editor {

QToolBar* makeToolBar(Editor& editor, Commands& commands);
/// The playtest's controls and timeline, shown while one runs.
QToolBar* makePlayBar(Editor& editor, Commands& commands);
/// What the mouse does now, the cursor's position, the snap grid, the zoom and the verdict.
void fillStatusBar(Editor& editor, Commands& commands, const Panels& panels);

} // namespace carom::editor
