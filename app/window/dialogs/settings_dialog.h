#pragma once

class QSettings;

namespace carom::editor {

class Editor;

/// The language and the window's colours.
void askSettings(Editor& editor);

/// The language can be applied only at the start, before there is a window.
void applyLanguage(const QSettings& settings);
void applyColors(const QSettings& settings);

} // namespace carom::editor
