#include "document/finding.h"
#include "edits/floors.h"
#include "edits/groups.h"
#include "edits/joining.h"

#include "tools/select/handle_drags.h"
#include "tools/select/mover_drags.h"
#include "tools/select/transform_drags.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class SelectTool : public DragTool {
public:
    using DragTool::DragTool;

    void press(const Pointer& pointer) override {
        press_ = {pointer, pickUnder(pointer), handleAt(pointer), document().selection()};
        // A handle belongs to the selection as it is.
        if (!press_->holdsHandle())
            selectPressed(*press_);
    }

    void move(const Pointer& pointer) override {
        if (press_ && press_->holdsHandle() && press_->picked != document().selection())
            press_.reset();
        if (!press_ || !pointer.hasLeft(press_->pointer.position)) {
            DragTool::move(pointer);
        } else if (press_->holdsPivot() ||
                   (!press_->handle && press_->pick.isNothing() && !press_->isInFrame)) {
            press_->hasMoved = true;
        } else {
            const Press press = *std::exchange(press_, std::nullopt);
            begin(dragFrom(press), pointer);
        }
    }

    void release(const Pointer& pointer) override {
        const std::optional<Press> press = std::exchange(press_, std::nullopt);
        if (!press) {
            DragTool::release(pointer);
        } else if (press->holdsPivot() && press->hasMoved) {
            document().setPivot(context().snap(pointer).point);
        } else if (press->hasMoved) {
            extend(boxed(Box::spanning(press->pointer.position, pointer.position)));
        } else {
            press->holdsHandle() ? clickUnderHandle(*press) : click(*press);
        }
    }

    void doubleClick(const Pointer& pointer) override {
        if (const std::optional<FrameHandle> handle = handleAt(pointer);
            handle && handle->look.kind == Feedback::Handle::Kind::Pivot)
            return document().setPivot({});
        const Pick pick = pickUnder(pointer);
        if (enterGroupAt(pick, pointer) || pick.isNothing())
            return;
        if (addPointTo<Zone>(pick, pointer, QObject::tr("Reshape a Zone")) ||
            addPointTo<Floor>(pick, pointer, QObject::tr("Reshape a Floor")))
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
        Selection picked; ///< On bare ground or a handle: what was selected before.
        bool wasSelected = false;
        bool isInFrame = false;
        bool hasMoved = false; ///< It is drawing a box, or carrying the pivot.

        bool holdsHandle() const { return handle || pick.isHandle(); }
        bool holdsPivot() const { return handle && handle->look.kind == Feedback::Handle::Kind::Pivot; }
    };

    void selectPressed(Press& press) {
        const Pointer& pointer = press.pointer;
        if (press.pick.isNothing()) {
            press.isInFrame =
                !pointer.shift() && selectionFrame(document(), pointer.pixel).contains(pointer.position);
            if (!pointer.shift() && !press.isInFrame)
                document().select({});
            return;
        }
        press.picked = pickedBy(press);
        press.wasSelected = isHeldBySelection(press.pick) && document().selection().includes(press.picked);
        if (pointer.shift())
            extend(press.picked);
        else if (!isHeldBySelection(press.pick) || pointer.modifiers.testFlag(Qt::AltModifier))
            document().select(press.picked);
    }

    /// Handles are for dragging, so Shift+click goes through them. So does a plain click through one that
    /// stretches or turns the frame, if there is something under it.
    void clickUnderHandle(const Press& onHandle) {
        const Pointer& pointer = onHandle.pointer;
        Press press{pointer, thingAt(document(), pointer.position, pointer.pixel), {}, onHandle.picked};
        if (pointer.shift() || (onHandle.handle && !onHandle.holdsPivot() && !press.pick.isNothing())) {
            selectPressed(press);
            click(press);
        }
    }

    Pick pickUnder(const Pointer& pointer) const {
        const Pick pick = pickAt(document(), pointer.position, pointer.pixel);
        Selection owner = selectionFor(document().content(), pointer.labelled);
        dropUnselectable(document(), owner);
        if (pick.isHandle() || owner.isEmpty())
            return pick;
        return {pointer.labelled, Pick::Part::Whole, *placeOf(document().content(), pointer.labelled)};
    }

    /// Opens the closed group at the pointer, which may be on bare ground inside it. False if there is none.
    bool enterGroupAt(Pick pick, const Pointer& pointer) {
        const EditableLevel& level = document().content();
        if (pick.isNothing()) {
            const std::vector<const Group*> groups =
                outermostGroups(level, roomAt(document(), pointer.position), document().within());
            const auto holdsPointer = [&](const Group* group) {
                return selectionBounds(level, membersOf(level, group->id)).contains(pointer.position);
            };
            const auto group = std::ranges::find_if(groups, holdsPointer);
            if (group != groups.end())
                document().enter((*group)->id, {});
            return group != groups.end();
        }
        const ThingId group = closedGroupOf(level, pick.thing, document().within());
        if (group == 0)
            return false;
        document().enter(group, {});
        pick.part = pick.isHandle() ? Pick::Part::Whole : pick.part;
        document().select(wholeOf(document(), pick));
        return true;
    }

    /// In an open group, a box takes only its members.
    Selection boxed(const Box& box) const {
        const EditableLevel& level = document().content();
        Selection found = selectionInBox(document(), box);
        if (document().within() != 0) {
            Selection outsiders{.things = found.things};
            outsiders.remove(membersOf(level, document().within()));
            found.remove(outsiders);
        }
        return withWholeGroups(level, std::move(found), document().within());
    }

    /// A second click in a room lets it go, but for its floor.
    void clickGround(const Press& press) {
        const Selection room = roomAt(document(), press.pointer.position);
        const Floor* floor = floorAt(document().content(), press.pointer.position);
        Selection rest = floor ? wholeOf(document(), {{kindOf<Floor>(), floor->id}}) : Selection();
        dropUnselectable(document(), rest);
        if (press.pointer.shift())
            extend(room);
        else if (room.isEmpty())
            document().enter(0, {});
        else
            document().select(room.things == press.picked.things ? (rest == room ? Selection() : rest)
                                                                 : room);
    }

    /// The part that snaps when the selection is dragged by its frame: the nearest of its walls.
    Pick gripNear(Vec2 point) const {
        const Selection& selection = document().selection();
        if (selection.walls().empty())
            return {.point = document().selectedBounds().min};
        const auto walls =
            std::span(selection.walls()).first(std::min(selection.walls().size(), largeSelection));
        const WallId nearest = std::ranges::min(
            walls, {}, [&](WallId id) { return distance(segmentOf(document().wall(id)), point); });
        return {{kindOf<Wall>(), nearest}, Pick::Part::Whole, point};
    }

    /// False unless the pointer is on a side of a polygon of this kind.
    template <typename T>
    bool addPointTo(const Pick& pick, const Pointer& pointer, const QString& name) {
        if (pick.thing.kind != kindOf<T>() || pick.part != Pick::Part::Whole)
            return false;
        T polygon = *document().content().template find<T>(pick.thing.id);
        for (std::size_t index = 0; index < polygon.points.size(); ++index) {
            const Segment side = sideOf(polygon.points, index);
            const Vec2 onGrid = context().snap(pointer).point;
            const Vec2 point = liesInside(side, onGrid) ? onGrid : closestPoint(side, pointer.position);
            if (distance(side, pointer.position) > pickPixels * pointer.pixel || !liesInside(side, point))
                continue;
            polygon.points.insert(polygon.points.begin() + static_cast<std::ptrdiff_t>(index) + 1, point);
            document().edit(name, [&](Draft& draft) { draft.set(polygon); });
            return true;
        }
        return false;
    }

    QString idleHint() const override {
        if (const std::optional<FrameHandle> handle = press_ ? press_->handle : hovered_;
            handle && handle->look.kind == Feedback::Handle::Kind::Pivot)
            return QObject::tr(
                "Drag: the point that the selection turns and stretches about · Double click: back to the middle");
        if (press_ && press_->hasMoved)
            return QObject::tr("Release: select what is in the box · Esc: cancel");
        if (document().selection().detached)
            return QObject::tr(
                "Detached: drag or nudge the selection, and its neighbours stay where they are");
        if (document().within() != 0)
            return QObject::tr("Inside a group: what you draw joins it · Esc, or a click outside: leave");
        return QObject::tr(
            "Click: select a thing or a room · Drag: move, or box select · Shift: add · Ctrl+L: all connected · Double click: split, or enter a group");
    }

    Feedback idleFeedback(const Pointer& pointer) const override {
        Feedback feedback{.frame = selectionFrame(document(), pointer.pixel), .cursor = Qt::ArrowCursor};
        for (const FrameHandle& handle : frameHandles(document(), pointer.pixel))
            feedback.handles.push_back(handle.look);
        hovered_ = handleAt(pointer);
        if (press_ && press_->hasMoved && press_->holdsPivot())
            feedback.snap = context().snap(pointer);
        else if (press_ && press_->hasMoved)
            feedback.band = Box::spanning(press_->pointer.position, pointer.position);
        else if (hovered_)
            feedback.cursor = hovered_->cursor;
        else
            feedback.hovered = pickUnder(pointer);
        if (!feedback.hovered.isNothing() ||
            (!hovered_ && !press_ && feedback.frame.contains(pointer.position)))
            feedback.cursor = Qt::OpenHandCursor;
        return feedback;
    }

    /// The handles of movers, zones, floors and curves come first.
    std::optional<FrameHandle> handleAt(const Pointer& pointer) const {
        for (const Pick& own : thingHandles(document(), pointer.pixel)) {
            if ((own.thing.kind == kindOf<Mover>() || own.thing.kind == kindOf<Zone>() ||
                 own.thing.kind == kindOf<Floor>() || own.part == Pick::Part::Control) &&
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
        if (connected)
            return withWholeGroups(document().content(), connectedTo(document(), {press.pick.wall()}),
                                   document().within());
        // Ctrl reaches one wall or corner of a curve.
        const bool reachesIn =
            press.pointer.control() &&
            closedGroupOf(document().content(), press.pick.thing, document().within()) == 0;
        return reachesIn ? press.pick.selection() : wholeOf(document(), press.pick);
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
        if (press.pick.isNothing()) {
            clickGround(press);
        } else if (!press.pointer.shift()) {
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
        return moveDrag(context(), press.isInFrame ? gripNear(press.pointer.position) : press.pick,
                        press.pointer.position);
    }

    std::optional<Press> press_;
    mutable std::optional<FrameHandle> hovered_; ///< As of the last feedback, for the hint.
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<SelectTool>(context, identity);
}

} // namespace carom::editor
