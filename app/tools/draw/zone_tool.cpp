#include "edits/floors.h"
#include "edits/merging.h"
#include "edits/numbers.h"
#include "tools/drag.h"
#include "tools/drawing_tool.h"
#include "tools/mirror.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// Draws a plain zone, a restart zone, a teleporter or a floor, as its id says. A teleporter takes one more
/// click.
class ZoneTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    QString hint() const override {
        if (!pad_.empty())
            return QObject::tr("Click: where the teleporter leads · Ctrl: no snap · Esc: cancel");
        if (drawsFloors())
            return QObject::tr(
                "Click point by point: a floor of any shape · Enter, or the first point: close it · Page Up, Page Down: its height");
        return isBusy()
                   ? QObject::tr(
                         "Click: the next point · Enter, or the first point: close the zone · Esc: cancel")
                   : QObject::tr(
                         "Drag: a rectangular zone · Click point by point: any polygon · Ctrl: no snap");
    }

    double* height() override { return drawsFloors() ? &context().floorHeight : nullptr; }

    Feedback feedback(const Pointer& pointer) const override {
        if (pad_.empty())
            return DrawingTool::feedback(pointer);
        const Snap destination = snapBody(context(), pointer);
        return {.walls = segmentsOf(pad_),
                .guides = {{boundsOf(pad_).centre(), destination.point}},
                .snap = destination};
    }

    void press(const Pointer& pointer) override {
        if (pad_.empty())
            DrawingTool::press(pointer);
        else
            add(std::exchange(pad_, {}), snapBody(context(), pointer).point);
    }

    void doubleClick(const Pointer& pointer) override { points().size() >= 3 ? commit() : press(pointer); }
    bool wantsKey(int key, const QString& text) const override {
        return pad_.empty() && DrawingTool::wantsKey(key, text);
    }
    bool isBusy() const override { return !pad_.empty() || DrawingTool::isBusy(); }
    void takeBack() override { pad_.empty() ? DrawingTool::takeBack() : cancel(); }

    void cancel() override {
        pad_.clear();
        DrawingTool::cancel();
    }

private:
    bool drawsFloors() const { return identity().id == "floor-shape"; }

    /// The outline is closed: it ends where it starts.
    Points outline(const Points& points) const override {
        if (points.size() == 2 && (isDraggingOut() || isRectangle_)) {
            const auto [min, max] = Box::spanning(points[0], points[1]);
            return {min, {max.x, min.y}, max, {min.x, max.y}, min};
        }
        Points closed = points;
        if (closed.back() != closed.front())
            closed.push_back(closed.front());
        return closed;
    }

    QString readout(const Points& points) const override {
        const Vec2 size = boundsOf(points).size();
        return isDraggingOut() ? QObject::tr("%1 × %2").arg(formatted(size.x), formatted(size.y))
                               : DrawingTool::readout(points);
    }

    bool isComplete(const Points& points) const override {
        return points.size() > 3 && points.back() == points.front();
    }

    bool mayClose(const Pointer& /*pointer*/) const override { return points().size() >= 3; }

    void draggedOut() override {
        // A drag along one axis is the first side of a polygon.
        isRectangle_ = points()[0].x != points()[1].x && points()[0].y != points()[1].y;
        if (isRectangle_)
            commit();
        isRectangle_ = false;
    }

    void confirm(const Pointer& pointer) override {
        points().size() >= 3 ? commit() : DrawingTool::confirm(pointer);
    }

    void take(const Points& chain) override {
        if (identity().id == "teleporter")
            pad_ = chain;
        else if (drawsFloors())
            addAsFloor({chain.begin(), chain.end() - 1});
        else
            add(chain, std::nullopt);
    }

    void addAsFloor(const Points& points) {
        document().edit(stepName(), [&](Draft& draft) {
            addFloor(draft,
                     newFloor(draft.original(), points, context().floorHeight, document().activeLayer()));
            mirrorPlaced<Floor>(context(), draft);
        });
    }

    void add(Points chain, std::optional<Vec2> destination) {
        chain.pop_back();
        const bool restarts = identity().id == "restart";
        const QString name = destination ? QObject::tr("teleporter")
                             : restarts  ? QObject::tr("restart")
                                         : QObject::tr("zone");
        const Zone zone{.name = unusedName(document().level().zones, name.toStdString()),
                        .points = std::move(chain),
                        .teleport = destination,
                        .restart = restarts,
                        .layer = document().activeLayer()};
        document().edit(stepName(), [&](Draft& draft) {
            draft.selection = selectionOf<Zone>({draft.add(zone)});
            mirrorPlaced<Zone>(context(), draft);
        });
    }

    Points pad_; ///< Of a teleporter that has no destination yet.
    bool isRectangle_ = false;
};

} // namespace

std::unique_ptr<Tool> makeZoneTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<ZoneTool>(context, identity);
}

} // namespace carom::editor
