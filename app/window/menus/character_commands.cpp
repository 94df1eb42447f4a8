#include "edits/feel.h"
#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "window/files/character_files.h"
#include "window/menus/menus.h"

#include <QFileInfo>

namespace carom::editor {
namespace {

void saveCharacter(Editor& editor) {
    const QString path =
        askFileToWrite(editor, QObject::tr("Save the Character"), {characterFilter()}, {"player.character"})
            .path;
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    if (const std::optional<Error> failure =
            writeAtomically(path, characterText(characterOf(editor.document().level()))))
        reportFailure(&editor.window, QObject::tr("%1 could not be saved.").arg(name), *failure);
    else
        editor.notices().inform(QObject::tr("Saved the character as %1.").arg(name));
}

void loadCharacter(Editor& editor) {
    const std::optional<SavedCharacter> character = askCharacter(editor, &editor.window);
    if (!character)
        return;
    editor.document().edit(QObject::tr("Use a Saved Character"), [&](Draft& draft) {
        // A level with no tiles of its own takes the character as it is.
        const double tile = draft.original().level().notes.tile.value_or(character->tile);
        giveCharacter(draft, fittedTo(*character, tile), editor.canvas().camera().visible().centre());
    });
}

} // namespace

void addCharacterCommands(QMenu* menu, Editor& editor, Commands& commands) {
    commands.add(menu, {.id = "load-character",
                        .text = QObject::tr("Use a Saved Character…"),
                        .run = [&] { loadCharacter(editor); },
                        .icon = "open"});
    commands.add(menu, {.id = "save-character",
                        .text = QObject::tr("Save the Character…"),
                        .run = [&] { saveCharacter(editor); },
                        .isEnabled = [&] { return editor.document().level().player.has_value(); },
                        .icon = "save"});
}

} // namespace carom::editor
