#pragma once

#include "tools/tool.h"

namespace carom::editor {

/// One drag, from press to release, that edits the level.
struct Drag {
    QString name; ///< Of its undo step.
    QString hint;
    /// Makes the whole edit so far, on the level as it was before the drag, and says what to show.
    std::function<Feedback(Draft&, const Pointer&, bool dropped)> apply;
};

/// A tool whose gestures are drags: previewed while they last, and one undo step when dropped.
class DragTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override { return drag_ ? drag_->hint : idleHint(); }
    Feedback feedback(const Pointer& pointer) const override {
        return drag_ ? dragFeedback_ : idleFeedback(pointer);
    }
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return drag_.has_value(); }
    void cancel() override;

protected:
    virtual QString idleHint() const = 0;
    virtual Feedback idleFeedback(const Pointer& pointer) const = 0;
    void begin(Drag drag, const Pointer& pointer);

private:
    std::optional<Drag> drag_;
    Feedback dragFeedback_;
};

/// To whole degrees, with Shift to 15°, and with Ctrl not at all.
double snappedAngle(double degrees, const Pointer& pointer);
/// Bodies and markers snap to the grid alone: on a wall or a corner they would be stuck.
Snap snapBody(const ToolContext& context, const Pointer& pointer, std::optional<Vec2> from = {});
/// Among a platformer's tiles a marker takes the middle of one, since at a corner it would be half buried.
Snap snapMarker(const ToolContext& context, const Pointer& pointer);

} // namespace carom::editor
