#pragma once

#include "canvas/paint/sketch.h"
#include "playtest/playtest.h"

namespace carom::editor {

/// What lies over any view of a playtest: its state, the buttons, the keys held and the latest events.
void sketchPlayNotices(Sketch& sketch, Playtest& playtest, const Level& level, const QString& state,
                       const QString& tip = {});

} // namespace carom::editor
