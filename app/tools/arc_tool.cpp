#include "document/numbers.h"
#include "document/transforming.h"
#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// The centre of the circle through three points, unless they are as good as in line.
std::optional<Vec2> centreThrough(Vec2 start, Vec2 end, Vec2 via) {
    const Vec2 chord = end - start;
    const Vec2 toVia = via - start;
    const double area = cross(chord, toVia);
    if (std::abs(area) <= 1e-4 * dot(chord, chord))
        return std::nullopt;
    return start + leftOf(toVia * dot(chord, chord) - chord * dot(toVia, toVia)) / (2 * area);
}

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
                                    centreThrough(points()[0], points()[1], snap.point));
        return bulges ? snap : Snap{pointer.position};
    }

    bool isCurve() const override { return true; }

    Points outline(const Points& points) const override {
        const Vec2 start = points[0];
        const Vec2 end = points[1];
        const std::optional<Vec2> centre =
            points.size() == 3 ? centreThrough(start, end, points[2]) : std::nullopt;
        if (!centre)
            return {start, end};
        const double anticlockwise = std::fmod(angleOf(end - *centre) - angleOf(start - *centre) + 360, 360);
        const double sweep = cross(end - start, points[2] - start) > 0 ? anticlockwise : anticlockwise - 360;
        Points chain{start};
        for (int i = 1; i < segments_; ++i)
            chain.push_back(Transform::rotating(*centre, sweep * i / segments_)(start));
        chain.push_back(end);
        return chain;
    }

    QString readout(const Points& points) const override {
        const auto centre =
            points.size() == 3 ? centreThrough(points[0], points[1], points[2]) : std::nullopt;
        return centre ? QObject::tr("Radius %1").arg(shown(distance(*centre, points[0])))
                      : measureOf({points[0], points[1]});
    }

    Vec2 typedPoint(const TypedMeasure& typed, Vec2 aim) const override {
        if (points().size() < 2)
            return DrawingTool::typedPoint(typed, aim);
        const Vec2 chord = points()[1] - points()[0];
        const Vec2 middle = points()[0] + chord / 2;
        const double half = length(chord) / 2;
        const double radius = std::max(std::abs(typed.first), half);
        const double rise = radius - std::sqrt(radius * radius - half * half);
        const Vec2 across = leftOf(normalized(chord));
        return middle + across * std::copysign(rise, dot(aim - middle, across));
    }

    int segments_ = 8;
};

} // namespace

std::unique_ptr<Tool> makeArcTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<ArcTool>(context, identity);
}

} // namespace carom::editor
