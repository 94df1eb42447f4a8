#include "tools/toolbox.h"

#include "tools/tool_list.h"

namespace carom::editor {

Toolbox::Toolbox(Document& document) : context_{document} {
    for (const auto& [identity, make] : toolList())
        tools_.push_back(make(context_, identity));
    current_ = tools_.front().get();

    connect(&document, &Document::aboutToEdit, this, &Toolbox::finishGesture);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Undoing || change.cause == Change::Cause::Opening)
            interrupt(&Tool::cancel);
        if (change.cause != Change::Cause::Previewing)
            refresh();
    });
}

void Toolbox::setOptions(const DrawingOptions& options) {
    context_.options = options;
    emit optionsChanged();
    refresh();
}

void Toolbox::choose(const QString& id) {
    finishGesture();
    for (const auto& tool : tools_) {
        if (tool->identity().id == id)
            current_ = tool.get();
    }
    refresh();
}

void Toolbox::setSegments(int segments) {
    *current_->segments() = std::clamp(segments, fewestSegments, mostSegments);
    refresh();
}

void Toolbox::leave() {
    pointer_.reset();
    refresh();
}

void Toolbox::rescale(double pixel) {
    lastPointer_.pixel = pixel;
    refresh();
}

void Toolbox::key(int key, const QString& text) {
    current_->key(key, text, lastPointer_);
    refresh();
}

void Toolbox::refresh() {
    feedback_ = current_->feedback(lastPointer_);
    if (!pointer_ && !current_->isBusy()) {
        feedback_.snap.reset();
        feedback_.hovered = {};
        feedback_.readout.clear();
    }
    emit feedbackChanged();
}

void Toolbox::forward(void (Tool::*handler)(const Pointer&), const Pointer& pointer) {
    pointer_ = lastPointer_ = pointer;
    (current_->*handler)(pointer);
    refresh();
}

bool Toolbox::interrupt(void (Tool::*handler)()) {
    if (!current_->isBusy())
        return false;
    (current_->*handler)();
    refresh();
    return true;
}

} // namespace carom::editor
