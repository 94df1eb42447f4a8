#include "tools/select/transform_drags.h"

#include "edits/numbers.h"
#include "shapes/arranging.h"

#include <numbers>

namespace carom::editor {
namespace {

constexpr double frameMarginPixels = 16;
constexpr double rotateHandlePixels = 26;

/// Transforms the selection, or, while a large one is still held, only shows a sample of it.
Feedback dragSelection(Draft& draft, const Transform& transform, bool dropped) {
    Feedback feedback{.showsPaths = true, .cursor = Qt::ClosedHandCursor};
    const std::vector<WallId>& walls = draft.selection.walls();
    if (dropped) {
        transformAndWeld(draft, transform);
    } else if (walls.size() <= largeSelection) {
        transformSelection(draft, transform);
    } else {
        for (std::size_t i = 0; i < largeSelection; ++i) {
            // Golden-ratio steps do not alias with a level's own repeating pattern, as even steps would.
            const double share = std::fmod(static_cast<double>(i) * std::numbers::phi, 1);
            const Wall& wall =
                *draft.find<Wall>(walls[static_cast<std::size_t>(share * static_cast<double>(walls.size()))]);
            feedback.walls.push_back({transform(wall.from), transform(wall.to)});
        }
    }
    return feedback;
}

/// The point that snaps: a wall is held by its nearer end.
Vec2 anchorOf(const Document& document, const Pick& grabbed) {
    if (grabbed.wall() == 0 || grabbed.part == Pick::Part::Corner)
        return grabbed.point;
    const Wall& wall = document.wall(grabbed.wall());
    return distance(wall.from, grabbed.point) <= distance(wall.to, grabbed.point) ? wall.from : wall.to;
}

/// The far ends of the walls at a corner that is dragged alone.
std::vector<Vec2> farEnds(const Draft& draft, Vec2 corner) {
    std::vector<Vec2> ends;
    if (draft.selection.count() == 1 && draft.selection.hasCorner(corner)) {
        for (const Wall& wall : editableWallsAt(draft, corner))
            ends.push_back(otherEnd(wall, corner));
    }
    return ends;
}

QString moveReadout(const std::vector<Vec2>& ends, const Transform& move) {
    if (ends.empty() || ends.size() > 4)
        return QObject::tr("Move by %1").arg(formatted(move.target - move.pivot));
    QStringList lines;
    for (const Vec2 end : ends)
        lines << measureOf({end, move.target});
    return lines.join('\n');
}

/// As dragSelection, for a turn or a stretch, which each shape may make about its own centre.
Feedback dragAbout(const ToolContext& context, Draft& draft, const Transform& transform, bool dropped) {
    if (!context.options.transformsEach || (!dropped && draft.selection.count() > largeSelection))
        return dragSelection(draft, transform, dropped);
    transformEachShape(draft, transform);
    return {.showsPaths = true, .cursor = Qt::ClosedHandCursor};
}

Drag rotateDrag(const ToolContext& context, Vec2 pressed) {
    const Vec2 centre = context.document.pivot();
    return {QObject::tr("Rotate"),
            QObject::tr("Release: rotate · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel"),
            [&context, centre, pressed](Draft& draft, const Pointer& pointer, bool dropped) {
                const double angle = snappedAngle(
                    std::remainder(angleOf(pointer.position - centre) - angleOf(pressed - centre), 360),
                    pointer);
                Feedback feedback = dragAbout(context, draft, Transform::rotating(centre, angle), dropped);
                feedback.guides = {{centre, pointer.position}};
                feedback.readout = QObject::tr("%1°").arg(formatted(angle, 1));
                return feedback;
            }};
}

Drag scaleDrag(const ToolContext& context, Vec2 side, Vec2 pressed) {
    const Box bounds = context.document.selectedBounds();
    const auto edge = [&](Vec2 towards) {
        return Vec2{towards.x > 0   ? bounds.max.x
                    : towards.x < 0 ? bounds.min.x
                                    : bounds.centre().x,
                    towards.y > 0   ? bounds.max.y
                    : towards.y < 0 ? bounds.min.y
                                    : bounds.centre().y};
    };
    return {
        QObject::tr("Scale"),
        QObject::tr(
            "Release: scale; drag across to mirror · Shift: keep proportions · Ctrl: no snap · Esc: cancel"),
        [&context, side, pressed, bounds, held = edge(side),
         fixed = context.document.hasOwnPivot() ? context.document.pivot()
                                                : edge(-side)](Draft& draft, Pointer pointer, bool dropped) {
            pointer.position = pointer.position + (held - pressed);
            const Vec2 reached = snapBody(context, pointer).point - fixed;
            const Vec2 was = held - fixed;
            // A factor of 0 is never meant, and no later stretch could undo it.
            const auto factor = [](double now, double before) {
                return before == 0 || now == 0 ? 1 : now / before;
            };
            Vec2 factors{factor(reached.x, was.x), factor(reached.y, was.y)};
            if (pointer.shift()) {
                const double both = std::max(std::abs(factors.x * side.x), std::abs(factors.y * side.y));
                factors = {std::copysign(both, factors.x), std::copysign(both, factors.y)};
            }
            Feedback feedback = dragAbout(context, draft, Transform::scaling(fixed, factors), dropped);
            feedback.readout = QObject::tr("%1 × %2").arg(formatted(bounds.size().x * std::abs(factors.x)),
                                                          formatted(bounds.size().y * std::abs(factors.y)));
            return feedback;
        }};
}

} // namespace

Drag moveDrag(const ToolContext& context, const Pick& grabbed, Vec2 pressed) {
    const Document& document = context.document;
    const Vec2 anchor = anchorOf(document, grabbed);
    const bool holdsWall = grabbed.wall() != 0;
    // A corner goes where the pointer is. Anything else keeps its distance from it.
    const Vec2 offset = grabbed.part == Pick::Part::Corner ? Vec2{} : anchor - pressed;
    // A large selection stays in place until it is dropped, and finding its corners would hold up the drag.
    const Selection& selection = document.selection();
    const bool ownWallsOnly = selection.detached || selection.walls().size() > largeSelection;
    const Selection moving{.corners =
                               ownWallsOnly ? selection.corners : cornersOf(document.content(), selection)};

    return {
        QObject::tr("Move"),
        QObject::tr("Release: drop; on a corner or wall it welds · Shift: 15° · Ctrl: no snap · Esc: cancel"),
        [&context, anchor, holdsWall, offset, moving](Draft& draft, const Pointer& pointer, bool dropped) {
            SnapRules rules = context.rulesFor(pointer, anchor);
            rules.toWalls = rules.toWalls && holdsWall;
            rules.isMoving = [&](const Wall& wall, Vec2 end) {
                return draft.selection.hasWall(wall.id) || moving.hasCorner(end);
            };
            const Snap target = snapped(context.document, pointer.position + offset, rules);
            const Transform move = Transform::moving(anchor, target.point);
            const QString readout = moveReadout(farEnds(draft, anchor), move);
            Feedback feedback = dragSelection(draft, move, dropped);
            feedback.snap = target;
            feedback.readout = readout;
            return feedback;
        }};
}

Box selectionFrame(const Document& document, double pixel) {
    const Box& bounds = document.selectedBounds();
    return document.selection().count() > 1 && bounds.min != bounds.max
               ? bounds.grown(frameMarginPixels * pixel)
               : Box{};
}

std::vector<FrameHandle> frameHandles(const Document& document, double pixel) {
    const Box frame = selectionFrame(document, pixel);
    if (frame.isEmpty())
        return {};
    const Vec2 above{frame.centre().x, frame.min.y - rotateHandlePixels * pixel};
    std::vector<FrameHandle> handles{{{above, Feedback::Handle::Kind::Rotate}, {}, Qt::PointingHandCursor}};
    // Until it is placed, the pivot waits outside, so that a drag from the middle still moves the selection.
    handles.push_back(
        {{document.hasOwnPivot() ? document.pivot() : above + Vec2{rotateHandlePixels * pixel, 0},
          Feedback::Handle::Kind::Pivot},
         {},
         Qt::SizeAllCursor});
    const Vec2 size = document.selectedBounds().size();
    for (const double x : {-1, 0, 1}) {
        for (const double y : {-1, 0, 1}) {
            const bool stretchesNothing =
                (x == 0 && y == 0) || (x != 0 && size.x == 0) || (y != 0 && size.y == 0);
            if (stretchesNothing)
                continue;
            const Qt::CursorShape diagonal = x == y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
            const Vec2 point = frame.centre() + Vec2{x * frame.size().x, y * frame.size().y} / 2;
            handles.push_back({{point},
                               {x, y},
                               x == 0   ? Qt::SizeVerCursor
                               : y == 0 ? Qt::SizeHorCursor
                                        : diagonal});
        }
    }
    return handles;
}

Drag frameDrag(const ToolContext& context, const FrameHandle& handle, Vec2 pressed) {
    return handle.look.kind == Feedback::Handle::Kind::Rotate ? rotateDrag(context, pressed)
                                                              : scaleDrag(context, handle.side, pressed);
}

} // namespace carom::editor
