#pragma once

#include "window/editor.h"

#include <functional>

namespace carom::editor {

/// Reads the file, lets the designer choose, and shows the level in `newTab()` or adds it to the current one.
/// False if that failed or was cancelled.
bool importFile(Editor& editor, const QString& path, const std::function<LevelTab&()>& newTab);
/// Reads the current level's source as it was read before. One undo step replaces what is on the layers that
/// come from it.
void importAgain(Editor& editor);
/// Gives the tab this source, and offers to import again whenever that changes.
void followSource(Editor& editor, LevelTab& tab, ImportSource source);
/// An import's art waits in a folder of the editor's. This copies it to lie beside the level.
std::optional<Error> bringArtAlong(Editor& editor, const QString& levelPath);

} // namespace carom::editor
