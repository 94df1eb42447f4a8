#pragma once

// Each of these fills one menu of the menu bar.

#include "window/commands.h"
#include "window/panels.h"

namespace carom::editor {

class LevelFiles;

// For Command::isEnabled.
inline std::function<bool()> whenSelected(const Editor& editor) {
    return [&editor] { return !editor.document().selection().isEmpty(); };
}
inline std::function<bool()> whenThingsSelected(const Editor& editor) {
    return [&editor] { return hasThings(editor.document().selection()); };
}
inline std::function<bool()> whenWallsSelected(const Editor& editor) {
    return [&editor] { return !editor.document().selection().walls().empty(); };
}
inline std::function<bool()> whenFloorsSelected(const Editor& editor) {
    return [&editor] { return !editor.document().selection().of(kindOf<Floor>()).empty(); };
}

void fillFileMenu(QMenu* menu, Editor& editor, Commands& commands, LevelFiles& files);
void fillEditMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels);
void fillToolsMenu(QMenu* menu, Editor& editor, Commands& commands);
void fillShapeMenu(QMenu* menu, Editor& editor, Commands& commands);
void fillArrangeMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels);
/// Parts of the Arrange menu.
void addGroupCommands(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels);
void addTransformCommands(QMenu* menu, Editor& editor, Commands& commands);
void fillLevelMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels);
/// Part of the Level menu.
void addCharacterCommands(QMenu* menu, Editor& editor, Commands& commands);
/// It also says which commands work on a map, so it is filled last.
void fillCampaignMenu(QMenu* menu, Editor& editor, Commands& commands, LevelFiles& files,
                      const Panels& panels);
void fillViewMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels);
void fillPlayMenu(QMenu* menu, Editor& editor, Commands& commands);
void fillHelpMenu(QMenu* menu, Editor& editor, Commands& commands);

} // namespace carom::editor
