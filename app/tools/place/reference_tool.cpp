#include "edits/numbers.h"
#include "tools/drag.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class ReferenceTool : public DragTool {
public:
    using DragTool::DragTool;

    void press(const Pointer& pointer) override {
        if (document().level().notes.reference)
            pressed_ = pointer.position;
    }

    void move(const Pointer& pointer) override {
        if (pressed_ && !firstPoint_ && pointer.hasLeft(*pressed_))
            begin(imageDrag(*std::exchange(pressed_, std::nullopt)), pointer);
        else
            DragTool::move(pointer);
    }

    void release(const Pointer& pointer) override {
        if (!std::exchange(pressed_, std::nullopt))
            DragTool::release(pointer);
        else if (const std::optional<Vec2> first = std::exchange(firstPoint_, std::nullopt))
            calibrate(*first, pointer.position);
        else
            firstPoint_ = pointer.position;
    }

    bool isBusy() const override { return pressed_ || firstPoint_ || DragTool::isBusy(); }

    void cancel() override {
        pressed_.reset();
        firstPoint_.reset();
        DragTool::cancel();
    }

private:
    QString idleHint() const override {
        if (!document().level().notes.reference)
            return QObject::tr("There is no image yet: choose one with Level › Reference Image");
        return firstPoint_
                   ? QObject::tr("Click the second point, then give their real distance · Esc: cancel")
                   : QObject::tr(
                         "Click two points a known distance apart: set the scale · Drag: move the image");
    }

    Feedback idleFeedback(const Pointer& pointer) const override {
        if (!firstPoint_)
            return {};
        const Segment span{*firstPoint_, pointer.position};
        return {.guides = {span}, .readout = measureOf(span)};
    }

    /// The point grabbed snaps, so a corner of the sketch can be put on the grid.
    Drag imageDrag(Vec2 grabbed) const {
        return {QObject::tr("Move the Reference Image"),
                QObject::tr("Release: put the point you hold here · Ctrl: no snap · Esc: cancel"),
                [this, grabbed](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                    const Snap target = context().snap(pointer, grabbed);
                    Vec2& position = draft.settings().notes.reference->position;
                    position = position + (target.point - grabbed);
                    return Feedback{.snap = target, .cursor = Qt::SizeAllCursor};
                }};
    }

    void calibrate(Vec2 first, Vec2 second) {
        const double measured = distance(first, second);
        const std::optional<double> real =
            measured > weldDistance ? context().askDistance(measured) : std::nullopt;
        if (!real)
            return;
        document().edit(QObject::tr("Scale the Reference Image"), [&](Draft& draft) {
            EditorNotes::ReferenceImage& image = *draft.settings().notes.reference;
            image.scale *= *real / measured;
            image.position = first + (image.position - first) * (*real / measured);
        });
    }

    std::optional<Vec2> pressed_;
    std::optional<Vec2> firstPoint_;
};

} // namespace

std::unique_ptr<Tool> makeReferenceTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<ReferenceTool>(context, identity);
}

} // namespace carom::editor
