#pragma once

#include "window/editor.h"

#include <functional>

namespace carom::editor {

/// Reads the file, lets the designer choose, and shows the level in `newTab()` or adds it to the current one.
/// If all its levels are wanted, it leaves that to `importAll`. False if it failed or was cancelled.
bool importFile(Editor& editor, const QString& path, const std::function<LevelTab&()>& newTab,
                const std::function<bool(const ImportSource&)>& importAll);
/// Reads the current level's source as it was read before. One undo step makes in the level the changes that
/// the source has had.
void importAgain(Editor& editor);
/// Where the editor keeps the last import of a level or a campaign.
QString baselineFileOf(const Editor& editor, const QString& levelPath);
/// For a level that has just been read from `levelPath`: follows the source that it had when it was saved.
void recallSource(Editor& editor, LevelTab& tab, const QString& levelPath);
/// For the current level, which has just been saved there.
void rememberSource(Editor& editor, const QString& levelPath);
/// An import's art waits in a folder of the editor's. This copies it to lie beside the level.
std::optional<Error> bringArtAlong(Editor& editor, const QString& levelPath);

} // namespace carom::editor
