#pragma once

#include "formats/formats.h"
#include "window/editor.h"

namespace carom::editor {

/// As it was last chosen.
MapStyle mapStyleIn(const QSettings& settings);
/// Asks how the current level's map is to look, beside a preview, and keeps the answer. False if cancelled.
bool askMapStyle(Editor& editor);

} // namespace carom::editor
