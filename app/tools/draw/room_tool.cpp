#include "edits/numbers.h"
#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class RoomTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    QString hint() const override {
        return isBusy()
                   ? QObject::tr(
                         "Click or release: opposite corner · Type 256x192 · Shift: square · Ctrl: no snap · Esc: cancel")
                   : QObject::tr(
                         "Drag, or click two corners: a rectangular room · Shift+U: unite or cut · Ctrl: no snap");
    }

    bool drawsAreas() const override { return true; }

private:
    /// Wound so that every wall's front faces into the room.
    Points outline(const Points& points) const override {
        const auto [min, max] = Box::spanning(points[0], points[1]);
        return {min, {min.x, max.y}, max, {max.x, min.y}, min};
    }

    QString readout(const Points& points) const override {
        const Vec2 size = Box::spanning(points[0], points[1]).size();
        return QObject::tr("%1 × %2").arg(formatted(size.x), formatted(size.y));
    }

    Snap snapNext(const Pointer& pointer) const override {
        const Snap corner = context().snap(pointer);
        if (points().empty() || !pointer.shift())
            return corner;
        const Vec2 size = Box::spanning(points()[0], corner.point).size();
        return {typedPoint({std::max(size.x, size.y)}, corner.point)};
    }

    Vec2 typedPoint(const TypedMeasure& typed, Vec2 aim) const override {
        const Vec2 side = aim - points()[0];
        return points()[0] + Vec2{std::copysign(typed.first, side.x),
                                  std::copysign(typed.second.value_or(typed.first), side.y)};
    }
};

} // namespace

std::unique_ptr<Tool> makeRoomTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<RoomTool>(context, identity);
}

} // namespace carom::editor
