#pragma once

#include "canvas/paint/sketch.h"
#include "playtest/playtest.h"

namespace carom::editor {

/// What lies over any view of a playtest: its state, the buttons, the keys held and the latest events.
void sketchPlayNotices(Sketch& sketch, Playtest& playtest, const Level& level, const QString& state,
                       const QString& tip = {});
/// Its part on the right.
void sketchPlayProgress(Sketch& sketch, const Playtest& playtest, const Level& level);

Score totalOf(const std::vector<Score>& card);

} // namespace carom::editor
