#include "edits/numbers.h"
#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class WallTool : public PolylineTool {
public:
    using PolylineTool::PolylineTool;

    QString hint() const override {
        return isBusy()
                   ? QObject::tr(
                         "Click: next corner · Type 128 or 128<45 · Enter: end · Backspace: take back · Shift: 15° · Ctrl: no snap")
                   : QObject::tr("Click: start a chain of walls · Drag: one wall · Ctrl: no snap");
    }

    Feedback feedback(const Pointer& pointer) const override {
        Feedback feedback = DrawingTool::feedback(pointer);
        // The placed walls are in the level already, as a preview.
        if (!feedback.walls.empty())
            feedback.walls = {feedback.walls.back()};
        return feedback;
    }

private:
    bool isComplete(const Points& points) const override {
        return points.size() > 2 && distance(points.front(), points.back()) <= weldDistance;
    }

    bool mayClose(const Pointer& pointer) const override { return !pointer.control(); }

    void pointsChanged() override {
        if (points().size() > 1)
            document().preview([this](Draft& draft) { drawChain(context(), draft, points()); });
        else
            document().cancelPreview();
    }
};

} // namespace

std::unique_ptr<Tool> makeWallTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<WallTool>(context, identity);
}

} // namespace carom::editor
