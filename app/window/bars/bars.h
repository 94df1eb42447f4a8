#pragma once

#include "window/panels.h"

#include <QToolBar>

namespace carom::editor {

QToolBar* makeToolBar(Commands& commands);
/// The playtest's controls and timeline.
QToolBar* makePlayBar(Playtest& playtest, Commands& commands);
/// What the mouse does now, the cursor's position, the snap grid, the zoom and the verdict.
void fillStatusBar(Editor& editor, Commands& commands, const Panels& panels);

} // namespace carom::editor
