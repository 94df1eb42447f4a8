#include "document/joining.h"

#include "tools/handle_drags.h"
#include "tools/mover_drags.h"
#include "tools/tool_list.h"
#include "tools/transform_drags.h"

namespace carom::editor {
namespace {

class SelectTool : public DragTool {
public:
    using DragTool::DragTool;

    void press(const Pointer& pointer) override {
        press_ = {pointer, pickAt(document(), pointer.position, pointer.pixel), handleAt(pointer)};
        if (press_->handle || press_->pick.thing.kind == kindOf<Mover>())
            return;
        const Selection& picked = press_->picked = pickedBy(*press_);
        press_->wasSelected = isHeldBySelection(press_->pick) && document().selection().includes(picked);
        if (pointer.shift())
            extend(picked);
        else if (!isHeldBySelection(press_->pick) || pointer.modifiers.testFlag(Qt::AltModifier))
            document().select(picked);
    }

    void move(const Pointer& pointer) override {
        if (!press_ || !pointer.hasLeft(press_->pointer.position)) {
            DragTool::move(pointer);
        } else if (!press_->handle && press_->pick.isNothing()) {
            press_->banding = true;
        } else {
            const Press press = *std::exchange(press_, std::nullopt);
            begin(dragFrom(press), pointer);
        }
    }

    void release(const Pointer& pointer) override {
        const std::optional<Press> press = std::exchange(press_, std::nullopt);
        if (!press) {
            DragTool::release(pointer);
        } else if (press->banding) {
            extend(selectionInBox(document(), Box::spanning(press->pointer.position, pointer.position)));
        } else if (!press->handle && !press->pick.isHandle()) {
            click(*press);
        }
    }

    void doubleClick(const Pointer& pointer) override {
        const Pick pick = pickAt(document(), pointer.position, pointer.pixel);
        if (pick.thing.kind == kindOf<Zone>() && pick.part == Pick::Part::Whole &&
            addPointToZone(pick.thing.id, pointer))
            return;
        if (pick.wall() == 0 || pick.part != Pick::Part::Whole || pointer.shift() ||
            pointer.modifiers.testFlag(Qt::AltModifier)) {
            press(pointer);
            return;
        }
        const Segment wall = segmentOf(document().wall(pick.wall()));
        const Vec2 onGrid = context().snap(pointer).point;
        const Vec2 point = liesInside(wall, onGrid) ? onGrid : pick.point;
        if (!liesInside(wall, point))
            return;
        document().edit(QObject::tr("Split"), [&](Draft& draft) {
            splitWall(draft, pick.wall(), point);
            draft.selection = {.corners = {point}};
        });
    }

    bool isBusy() const override { return press_ || DragTool::isBusy(); }

    void cancel() override {
        press_.reset();
        DragTool::cancel();
    }

private:
    /// The button is down, and no edit has begun.
    struct Press {
        Pointer pointer;
        Pick pick;
        std::optional<FrameHandle> handle;
        Selection picked;
        bool wasSelected = false;
        bool banding = false;
    };

    /// False unless the pointer is on a side.
    bool addPointToZone(ThingId id, const Pointer& pointer) {
        Zone zone = *document().content().find<Zone>(id);
        for (std::size_t index = 0; index < zone.points.size(); ++index) {
            const Segment side = sideOf(zone.points, index);
            const Vec2 onGrid = context().snap(pointer).point;
            const Vec2 point = liesInside(side, onGrid) ? onGrid : closestPoint(side, pointer.position);
            if (distance(side, pointer.position) > pickPixels * pointer.pixel || !liesInside(side, point))
                continue;
            zone.points.insert(zone.points.begin() + static_cast<std::ptrdiff_t>(index) + 1, point);
            document().edit(QObject::tr("Reshape a Zone"), [&](Draft& draft) { draft.set(zone); });
            return true;
        }
        return false;
    }

    QString idleHint() const override {
        if (press_ && press_->banding)
            return QObject::tr("Release: select what is in the box · Esc: cancel");
        if (document().selection().detached)
            return QObject::tr(
                "Detached: drag or nudge the selection, and its neighbours stay where they are");
        return QObject::tr(
            "Click: select · Drag: move, or box select · Shift: add or remove · Alt: all connected · Double click: split");
    }

    Feedback idleFeedback(const Pointer& pointer) const override {
        Feedback feedback{.frame = selectionFrame(document(), pointer.pixel), .cursor = Qt::ArrowCursor};
        for (const FrameHandle& handle : frameHandles(document(), pointer.pixel))
            feedback.handles.push_back(handle.look);
        if (press_ && press_->banding)
            feedback.band = Box::spanning(press_->pointer.position, pointer.position);
        else if (const std::optional<FrameHandle> handle = handleAt(pointer))
            feedback.cursor = handle->cursor;
        else
            feedback.hovered = pickAt(document(), pointer.position, pointer.pixel);
        if (!feedback.hovered.isNothing())
            feedback.cursor = Qt::OpenHandCursor;
        return feedback;
    }

    /// A mover's and a zone's handles come first.
    std::optional<FrameHandle> handleAt(const Pointer& pointer) const {
        for (const Pick& own : thingHandles(document(), pointer.pixel)) {
            if ((own.thing.kind == kindOf<Mover>() || own.thing.kind == kindOf<Zone>()) &&
                distance(own.point, pointer.position) <= pickPixels * pointer.pixel)
                return std::nullopt;
        }
        for (const FrameHandle& handle : frameHandles(document(), pointer.pixel)) {
            if (distance(handle.look.point, pointer.position) <= pickPixels * pointer.pixel)
                return handle;
        }
        return std::nullopt;
    }

    Selection pickedBy(const Press& press) const {
        const bool connected = press.pointer.modifiers.testFlag(Qt::AltModifier) && press.pick.wall() != 0;
        return connected ? connectedTo(document(), {press.pick.wall()}) : press.pick.selection();
    }

    /// Whether dragging this takes the whole selection along. A corner of a group of walls is a grip on
    /// the group, while a lone wall's corner reshapes it.
    bool isHeldBySelection(const Pick& pick) const {
        const Selection& selection = document().selection();
        if (pick.part == Pick::Part::Corner && (selection.walls().size() > 1 || selection.detached)) {
            const auto isSelected = [&](WallId id) { return selection.hasWall(id); };
            if (std::ranges::any_of(wallsAt(document(), pick.point), isSelected))
                return true;
        }
        return !pick.isNothing() && selection.includes(pick.selection());
    }

    void extend(const Selection& more) {
        Selection selection = document().selection();
        selection.add(more);
        document().select(std::move(selection));
    }

    void click(const Press& press) {
        const Selection& picked = press.picked;
        if (!press.pointer.shift()) {
            if (!press.wasSelected || document().selection().count() != picked.count())
                document().select(picked);
        } else if (press.wasSelected) {
            Selection selection = document().selection();
            selection.remove(picked);
            document().select(std::move(selection));
        }
    }

    Drag dragFrom(const Press& press) const {
        if (press.handle)
            return frameDrag(context(), *press.handle, press.pointer.position);
        if (press.pick.thing.kind == kindOf<Mover>())
            return moverDrag(context(), press.pick, press.pointer.position);
        if (press.pick.isHandle())
            return handleDrag(context(), press.pick, press.pointer.position);
        return moveDrag(context(), press.pick, press.pointer.position);
    }

    std::optional<Press> press_;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<SelectTool>(context, identity);
}

} // namespace carom::editor
