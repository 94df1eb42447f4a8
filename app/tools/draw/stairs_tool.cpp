#include "edits/floors.h"
#include "edits/numbers.h"
#include "tools/drag.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class StairsTool : public DragTool {
public:
    using DragTool::DragTool;

    double* width() override { return &width_; }

    void press(const Pointer& pointer) override {
        const auto place = [this, start = snapBody(context(), pointer).point](
                               Draft& draft, const Pointer& now, bool dropped) {
            const Snap end = snapBody(context(), now, start);
            const Staircase stairs =
                staircaseAlong(draft.original(), {start, end.point}, width_, document().activeLayer());
            if (stairs.treads.empty()) {
                if (dropped)
                    refuse(draft, QObject::tr("Drag from one end of the stairs to the other."));
                return Feedback{};
            }
            draft.selection = {};
            for (const Floor& tread : stairs.treads)
                draft.selection.of(kindOf<Floor>()).push_back(draft.add(tread));
            return Feedback{
                .snap = end,
                .readout = QObject::tr("From %1 to %2").arg(formatted(stairs.from), formatted(stairs.to))};
        };
        begin({stepName(), idleHint(), place}, pointer);
    }

private:
    QString idleHint() const override {
        return QObject::tr(
            "Drag: stairs that join the heights at both ends · In a corridor they reach from wall to wall · Shift: 15°");
    }
    Feedback idleFeedback(const Pointer& pointer) const override {
        return {.snap = snapBody(context(), pointer)};
    }

    double width_ = 64;
};

} // namespace

std::unique_ptr<Tool> makeStairsTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<StairsTool>(context, identity);
}

} // namespace carom::editor
