#include "tools/select/mover_drags.h"

#include "edits/movers.h"
#include "edits/numbers.h"

namespace carom::editor {
namespace {

using MoverChange = std::function<Feedback(Mover&, const Pointer&)>;

Drag dragOf(const QString& name, const QString& hint, ThingId id, const MoverChange& change) {
    return {name, hint, [id, change](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                Feedback feedback;
                changeMover(draft, *draft.find<Mover>(id),
                            [&](Mover& mover) { feedback = change(mover, pointer); });
                feedback.showsPaths = true;
                feedback.cursor = Qt::ClosedHandCursor;
                return feedback;
            }};
}

/// The displacement itself snaps, so that walls on the grid end on it.
Feedback slideBy(const ToolContext& context, Vec2& shift, Vec2 wanted, const Pointer& pointer) {
    SnapRules rules = context.rulesFor(pointer, Vec2{});
    rules.toWalls = false;
    shift = snapped(context.document, wanted, rules).point;
    return {.readout = QObject::tr("Slides by %1").arg(formatted(shift))};
}

Drag stopDrag(const ToolContext& context, const Pick& handle, Vec2 anchor) {
    return dragOf(
        QObject::tr("Move a Stop"),
        QObject::tr("Release: stop here; on its neighbour, remove it · Ctrl: no snap · Esc: cancel"),
        handle.thing.id, [&context, handle, anchor](Mover& mover, const Pointer& pointer) {
            auto stop = mover.stops.begin() + static_cast<std::ptrdiff_t>(handle.index);
            if (handle.part == Pick::Part::NewStop)
                stop = mover.stops.emplace(stop);
            Feedback feedback = slideBy(context, *stop, pointer.position - anchor, pointer);
            const std::vector<Vec2> route = routeOf(mover);
            const auto isUnder = [&](Vec2 shift) {
                return shift == *stop ||
                       distance(anchor + shift, pointer.position) <= pickPixels * pointer.pixel;
            };
            if (isUnder(route[handle.index]) || isUnder(route[handle.index + 2]))
                mover.stops.erase(stop);
            return feedback;
        });
}

} // namespace

Drag moverDrag(const ToolContext& context, const Pick& handle, Vec2 pressed) {
    const Mover& before = *context.document.content().find<Mover>(handle.thing.id);
    const MoverFrame frame = frameOf(context.document.content(), before);
    if (handle.part == Pick::Part::Slide) {
        return dragOf(
            QObject::tr("Move the Far Position"),
            QObject::tr("Release: slide to here · Shift: 15° · Ctrl: no snap · Esc: cancel"), before.id,
            [&context, offset = handle.point - pressed - frame.anchor](Mover& mover, const Pointer& pointer) {
                return slideBy(context, mover.slide, pointer.position + offset, pointer);
            });
    }
    if (handle.part == Pick::Part::Stop || handle.part == Pick::Part::NewStop)
        return stopDrag(context, handle, frame.anchor);
    if (handle.part == Pick::Part::Pivot) {
        return dragOf(QObject::tr("Move the Pivot"),
                      QObject::tr("Release: turn about here · Ctrl: no snap · Esc: cancel"), before.id,
                      [&context](Mover& mover, const Pointer& pointer) {
                          const Snap snap = context.snap(pointer);
                          mover.pivot = snap.point;
                          return Feedback{.snap = snap, .readout = formatted(mover.pivot)};
                      });
    }
    // The angle adds up as the pointer goes round, so it can pass half a turn.
    const Vec2 centre = frame.pivot + placementOf(before, 1).shift;
    const auto reached = std::make_shared<double>(before.turn);
    return dragOf(
        QObject::tr("Change the Turn"),
        QObject::tr("Release: turn this far · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel"),
        before.id,
        [centre, reached, zero = angleOf(pressed - centre) - before.turn](Mover& mover,
                                                                          const Pointer& pointer) {
            *reached += std::remainder(angleOf(pointer.position - centre) - zero - *reached, 360);
            mover.turn = snappedAngle(*reached, pointer);
            return Feedback{.guides = {{centre, pointer.position}},
                            .readout = QObject::tr("%1°").arg(formatted(mover.turn, 1))};
        });
}

} // namespace carom::editor
