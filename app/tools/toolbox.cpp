#include "tools/toolbox.h"

#include "tools/tool_list.h"

namespace carom::editor {

Toolbox::Toolbox(Document& document) : context_{document}, shot_(makeShotTool(context_, {})) {
    for (const ListedTool& listed : toolList())
        tools_.push_back(listed.make(context_, listed.identity));
    current_ = tools_.front().get();

    connect(&document, &Document::aboutToEdit, this, &Toolbox::finishGesture);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Undoing || change.cause == Change::Cause::Opening)
            interrupt(&Tool::cancel);
        // The chosen prefab is a copy, which an edit inside one of the level's would leave behind.
        if (change.level && current_->identity().id != "prefab")
            context_.prefab.reset();
        if (change.cause != Change::Cause::Previewing) {
            isTakingBack_ = false;
            refresh();
        }
    });
}

void Toolbox::changeOptions(const std::function<void(DrawingOptions&)>& change) {
    change(context_.options);
    emit optionsChanged();
    refresh();
}

void Toolbox::choose(const QString& id, const std::string& type) {
    finishGesture();
    isTakingBack_ = false;
    context_.type = type;
    for (const auto& tool : tools_) {
        if (tool->identity().id == id)
            current_ = tool.get();
    }
    refresh();
}

void Toolbox::setSegments(int segments) {
    *current_->segments() = std::clamp(segments, minSegments, maxSegments);
    refresh();
}

void Toolbox::setWidth(double width) {
    *current_->width() = std::clamp(width, narrowestWidth, widestWidth);
    refresh();
}

void Toolbox::setHeight(double height) {
    *current_->height() = std::clamp(height, -widestWidth, widestWidth);
    refresh();
}

void Toolbox::offerShot(const Pointer& pointer) {
    if (!current_->isBusy() && context_.ballToShoot)
        shot_->press(pointer);
}

void Toolbox::press(const Pointer& pointer) {
    isTakingBack_ = false;
    offerShot(pointer);
    forward(&Tool::press, pointer);
}

void Toolbox::doubleClick(const Pointer& pointer) {
    offerShot(pointer);
    forward(&Tool::doubleClick, pointer);
}

void Toolbox::leave() {
    pointer_.reset();
    refresh();
}

void Toolbox::rescale(double pixel) {
    lastPointer_.pixel = pixel;
    refresh();
}

bool Toolbox::wantsKey(int key, const QString& text) const {
    return current_->wantsKey(key, text) ||
           (key == Qt::Key_Backspace && (acting().isBusy() || isTakingBack_));
}

void Toolbox::key(int key, const QString& text) {
    if (current_->wantsKey(key, text)) {
        current_->key(key, text, lastPointer_);
    } else {
        takeBack();
        isTakingBack_ = true;
    }
    refresh();
}

void Toolbox::refresh() {
    feedback_ = acting().feedback(lastPointer_);
    if (!pointer_ && !acting().isBusy()) {
        feedback_.snap.reset();
        feedback_.hovered = {};
        feedback_.readout.clear();
        feedback_.walls.clear();
        feedback_.band = {};
        feedback_.tiles = {};
    }
    emit feedbackChanged();
}

void Toolbox::forward(void (Tool::*handler)(const Pointer&), const Pointer& pointer) {
    pointer_ = lastPointer_ = pointer;
    (acting().*handler)(pointer);
    refresh();
}

bool Toolbox::interrupt(void (Tool::*handler)()) {
    if (!acting().isBusy())
        return false;
    (acting().*handler)();
    refresh();
    return true;
}

} // namespace carom::editor
