#include "edits/numbers.h"
#include "shapes/curves.h"
#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class ArcTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    QString hint() const override {
        if (points().size() == 2)
            return QObject::tr(
                "Click: a point on the arc · Type its radius · Backspace: take back · Esc: cancel");
        return isBusy() ? QObject::tr(
                              "Click: the arc's other end · Type 128 or 128<45 · Shift: 15° · Ctrl: no snap")
                        : QObject::tr("Click both ends of an arc, then a point on it · Ctrl: no snap");
    }

    int* segments() override { return &segments_; }

private:
    bool isComplete(const Points& points) const override { return points.size() == 3; }

    /// The third point only says how far the arc bulges. Walls do not attract it, and nor does the grid where
    /// that would flatten the arc.
    Snap snapNext(const Pointer& pointer) const override {
        const Snap snap = DrawingTool::snapNext(pointer);
        const bool bulges =
            points().size() < 2 || (snap.kind != Snap::Kind::Wall && snap.kind != Snap::Kind::Corner &&
                                    centreThrough(points()[0], snap.point, points()[1]));
        return bulges ? snap : Snap{pointer.position};
    }

    bool isCurve() const override { return true; }

    Points outline(const Points& points) const override {
        return points.size() < 3
                   ? points
                   : chainOf({Curve::Form::Arc, {points[0], points[2], points[1]}, {segments_}});
    }

    QString readout(const Points& points) const override {
        const auto centre =
            points.size() == 3 ? centreThrough(points[0], points[2], points[1]) : std::nullopt;
        return centre ? QObject::tr("Radius %1").arg(formatted(distance(*centre, points[0])))
                      : measureOf({points[0], points[1]});
    }

    Vec2 typedPoint(const TypedMeasure& typed, Vec2 aim) const override {
        if (points().size() < 2)
            return DrawingTool::typedPoint(typed, aim);
        return arcMiddleFor({points()[0], points()[1]}, std::abs(typed.first), aim);
    }

    int segments_ = 8;
};

} // namespace

std::unique_ptr<Tool> makeArcTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<ArcTool>(context, identity);
}

} // namespace carom::editor
