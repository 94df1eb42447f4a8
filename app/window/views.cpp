#include "window/views.h"

namespace carom::editor {

Views::Views(Document& document, Toolbox& toolbox, Playtest& playtest, Checker& checker)
    : canvas(document, toolbox, playtest, checker), eyes(document, playtest), document_(document),
      toolbox_(toolbox) {
    addWidget(&canvas);
    addWidget(&eyes);
    eyes.hide();
    setChildrenCollapsible(false);
    connect(&playtest, &Playtest::activeChanged, this, [this, &playtest] {
        if (isInFirstPerson_ && !playtest.isActive())
            setInFirstPerson(false);
    });
    connect(&toolbox, &Toolbox::feedbackChanged, this, [this] {
        if (isInFirstPerson_ && !toolbox_.isSelecting())
            setInFirstPerson(false);
    });
}

void Views::setInFirstPerson(bool on) {
    if (on)
        toolbox_.choose("select");
    isInFirstPerson_ = on;
    arrange();
}

void Views::setShowsBoth(bool on) {
    const Camera before = canvas.camera();
    showsBoth_ = on;
    isInFirstPerson_ = false;
    arrange();
    setSizes({width(), width()});
    // The plan still shows all the walls if it did, and otherwise the same middle.
    const carom::Box& walls = document_.extent();
    if (before.visible().contains(walls.min) && before.visible().contains(walls.max))
        canvas.fitLevel();
    else
        canvas.lookAt(before.visible().centre(), before.zoom);
}

void Views::arrange() {
    ViewOptions options = canvas.options();
    options.gaze = showsBoth_;
    canvas.setOptions(options);
    canvas.setVisible(!isInFirstPerson_);
    eyes.setVisible(isInFirstPerson_ || showsBoth_);
    // The mouse is sent to the view's middle, so that must have its new size.
    refresh();
    eyes.setAlone(isInFirstPerson_);
    // Code that focuses the canvas then focuses the first-person view, while that replaces it.
    canvas.setFocusProxy(isInFirstPerson_ ? &eyes : nullptr);
    canvas.setFocus();
    emit arranged();
}

} // namespace carom::editor
