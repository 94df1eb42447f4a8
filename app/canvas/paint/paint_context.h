#pragma once

#include "document/background/checker.h"
#include "playtest/playtest.h"
#include "tools/toolbox.h"

namespace carom::editor {

struct ViewOptions {
    bool snapGrid = true;
    bool occupancy = false;
    bool reach = false;
    bool sight = false;
    bool gaze = false; ///< Where the first-person view looks.
    bool problems = true;
    bool solution = true; ///< Its jumps or shots.
    bool jumpArc = true;
    bool cameraFrame = true;
    bool links = true;
    bool followsPlayer = true;
    bool lightCanvas = false;
    bool clean = false; ///< Only the level and its bodies, without grid, marks and labels.
};

/// The state that the canvas's items read.
struct PaintContext {
    Document& document;
    Toolbox& toolbox;
    Playtest& playtest;
    Checker& checker;
    ViewOptions options;
    /// The one chosen in the problems panel, as an index into the report's problems and then the walled-off
    /// rooms.
    std::optional<std::size_t> problem;

    /// A playtest shows the game, without what happened to be selected when it began.
    bool showsSelection() const {
        return !playtest.isActive() || playtest.hasNewSelection() ||
               (toolbox.isSelecting() && toolbox.current().isBusy());
    }
    const Selection& paintedSelection() const {
        static const Selection nothing;
        return showsSelection() ? document.selection() : nothing;
    }
};

} // namespace carom::editor
