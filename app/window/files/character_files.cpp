#include "window/files/character_files.h"

#include "formats/base/errors.h"
#include "formats/base/files.h"

namespace carom::editor {

FileFilter characterFilter() {
    return {QObject::tr("Carom character"), {"character"}};
}

std::optional<SavedCharacter> askCharacter(Editor& editor, QWidget* parent) {
    const QString path = askFileToOpen(editor, QObject::tr("Use a Saved Character"), {characterFilter()});
    if (path.isEmpty())
        return std::nullopt;
    const Result<QByteArray> bytes = readFile(path);
    const Result<SavedCharacter> character =
        bytes ? parseCharacter(std::string_view(bytes->data(), bytes->size())) : bytes.error();
    if (character)
        return *character;
    reportFailure(parent, QObject::tr("The character could not be read."), inFile(path, character.error()));
    return std::nullopt;
}

} // namespace carom::editor
