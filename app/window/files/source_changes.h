#pragma once

#include <carom/editing.h>

#include <QString>

namespace carom::editor {

/// Makes in a level the changes that its source has had: a three-way merge. `before` is what the last import
/// gave, and `after` what the source gives now. Whatever the designer has added, changed or deleted since
/// stays so. Things are told apart by their contents, as a foreign file has no ids for walls.
void followSourceChanges(Draft& draft, Level before, Level after, std::uint32_t currentLayer);

/// What the editor calls the file of an import's picture, without its suffix.
QString artNameOf(const QByteArray& bytes);

} // namespace carom::editor
