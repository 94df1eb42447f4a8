#pragma once

#include "window/files/level_files.h"

#include <QTabBar>

namespace carom::editor {

/// A tab for each open level. It shows only while there are several.
QTabBar* makeTabBar(Editor& editor, LevelFiles& files);

} // namespace carom::editor
