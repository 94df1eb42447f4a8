#pragma once

#include <carom/editing.h>
#include <carom/game.h>

#include <QString>

namespace carom::editor {

/// An event of a step that the designer is told of.
struct Happening {
    Event::Kind kind = Event::Kind::Enter;
    QString text;

    /// It says why, where the others say what.
    bool isAboutRule() const { return kind == Event::Kind::Rule || kind == Event::Kind::Expire; }
    bool endsRun() const { return kind == Event::Kind::Finish || kind == Event::Kind::Lose; }
};

/// The first few of the step that the game of this level has just played.
std::vector<Happening> happeningsOf(const Game& game, const EditableLevel& level);

} // namespace carom::editor
