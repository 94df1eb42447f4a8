#pragma once

class QSettings;

namespace carom::editor {

class Editor;

/// The language and the window's colours.
void askSettings(Editor& editor);

} // namespace carom::editor
