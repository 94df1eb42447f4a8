#include "shapes/curves.h"
#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// A circle is a regular polygon with many sides, so one class serves both tools.
class PolygonTool : public DrawingTool {
public:
    PolygonTool(ToolContext& context, Identity identity, int sides, bool isRound)
        : DrawingTool(context, std::move(identity)), sides_(sides), isRound_(isRound) {}

    QString hint() const override {
        return isBusy()
                   ? QObject::tr(
                         "Click or release: a corner · Type the radius, as 64 or 64<45 · Shift: 15° · Esc: cancel")
                   : QObject::tr("Drag from the centre, or click the centre and a corner · Ctrl: no snap");
    }

    Feedback feedback(const Pointer& pointer) const override {
        Feedback feedback = DrawingTool::feedback(pointer);
        if (isBusy())
            feedback.guides = {{points()[0], feedback.snap->point}};
        return feedback;
    }

    int* segments() override { return &sides_; }
    bool drawsAreas() const override { return true; }

private:
    bool isCurve() const override { return isRound_; }

    Points outline(const Points& points) const override {
        return chainOf({Curve::Form::Circle, points, {sides_}});
    }

    int sides_;
    bool isRound_;
};

} // namespace

std::unique_ptr<Tool> makeCircleTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<PolygonTool>(context, identity, 24, true);
}

std::unique_ptr<Tool> makePolygonTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<PolygonTool>(context, identity, 6, false);
}

} // namespace carom::editor
