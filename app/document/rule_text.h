#pragma once

// Rules as sentences.

#include <carom/editing.h>
#include <carom/game.h>

#include <QString>

namespace carom::editor {

/// Such as "When the player touches this, open “gate” for 3 s." As rich text it has the names in italics, and
/// a missing one in red.
QString sentenceOf(const EditableLevel& level, const Rule& rule, Qt::TextFormat format = Qt::PlainText);
/// Such as "the player".
QString nameOf(Toucher toucher);
/// The one that caused the event, in a game of this level. Null if none did.
const Rule* ruleBehind(const EditableLevel& level, const Event& event);

} // namespace carom::editor
