#pragma once

#include "window/commands.h"

namespace carom::editor {

/// A strip with the current tool's numbers and choices. It hides itself when there are none.
QWidget* makeToolOptions(Editor& editor, Commands& commands);

} // namespace carom::editor
