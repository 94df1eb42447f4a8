#pragma once

#include "window/dialogs/dialogs.h"

#include <carom/character_file.h>

namespace carom::editor {

FileFilter characterFilter();
/// Asks for a file, and reads it. Absent if that was cancelled, or failed and has been said.
std::optional<SavedCharacter> askCharacter(Editor& editor, QWidget* parent);

} // namespace carom::editor
