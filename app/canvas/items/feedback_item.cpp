#include "canvas/items/items.h"
#include "edits/game_style.h"
#include "edits/transforming.h"
#include "shapes/curves.h"

namespace carom::editor {
namespace {

void paintHover(Sketch& sketch, const Document& document, const Pick& pick) {
    const QPen pen = solid(sketch.theme.hover, 2);
    const double halo = 3 * sketch.camera.pixel();
    const WallId wall = pick.wall();
    const QColor& glow = document.selection().hasWall(wall) ? sketch.theme.selected : sketch.theme.hover;
    if (const Selection whole = pick.isHandle() ? Selection() : wholeOf(document, pick);
        !whole.walls().empty())
        sketchWalls(sketch, document, whole.walls(), solid(faded(glow, 0.45), 6));
    else if (!pick.isHandle() && (pick.thing.kind == kindOf<Zone>() || pick.thing.kind == kindOf<Floor>()))
        visitThing(document.content(), pick.thing, [&]<typename T>(const T& thing) {
            if constexpr (isPolygon<T>)
                sketch.polygon(thing.points, solid(faded(sketch.theme.hover, 0.45), 5), Qt::transparent);
        });
    else if (pick.box)
        sketch.body(pick.point, {pick.box->size + Vec2{halo, halo} * 2, pick.box->corner + halo}, pen);
    else if (pick.radius > 0)
        sketch.circle(pick.point, pick.radius + halo, pen);
    else if (!pick.isNothing())
        sketch.knob(pick.point, 8, pen, {}, true);
}

void paintHandles(Sketch& sketch, const Document& document, const Feedback& feedback) {
    const Theme& theme = sketch.theme;
    const std::vector<Vec2>& corners = document.selection().corners;
    for (const Vec2 corner : std::span(corners).first(std::min<std::size_t>(corners.size(), 2000)))
        sketch.knob(corner, 4, solid(theme.background), theme.selected);
    if (const std::optional<Curve> curve = selectedCurve(document.content(), document.selection());
        curve && curve->form == Curve::Form::Path) {
        for (std::size_t i = 0; i + 1 < curve->points.size(); i += 3)
            sketch.lines(std::array<Segment, 2>{{{curve->points[i], curve->points[i + 1]},
                                                 {curve->points[i + 2], curve->points[i + 3]}}},
                         solid(faded(theme.hover, 0.7)));
    }
    for (const Pick& handle : thingHandles(document, sketch.camera.pixel())) {
        const bool isRound = handle.part != Pick::Part::Radius && handle.part != Pick::Part::Slide &&
                             handle.part != Pick::Part::Point && handle.part != Pick::Part::Stop &&
                             handle.part != Pick::Part::Size;
        if (handle.part == Pick::Part::Control)
            sketch.knob(handle.point, 4, solid(theme.hover, 1.5), theme.background, handle.index % 3 != 0);
        else if (handle.part == Pick::Part::NewStop)
            sketch.knob(handle.point, 3.5, solid(theme.mover), theme.background);
        else if (handle.thing.kind != kindOf<Mover>())
            sketch.knob(handle.point, 4, solid(theme.selected, 1.5), theme.background, isRound);
        else
            sketch.knob(handle.point, 5, solid(theme.mover, 2),
                        handle.part == Pick::Part::Pivot ? theme.background : theme.mover, isRound);
    }

    sketch.box(feedback.frame, dashed(faded(theme.selected, 0.5)));
    for (const Feedback::Handle& handle : feedback.handles) {
        if (handle.kind == Feedback::Handle::Kind::Pivot) {
            sketch.icon(handle.point, 18, "pivot", faded(theme.selected, document.hasOwnPivot() ? 1 : 0.7));
            continue;
        }
        const bool rotates = handle.kind == Feedback::Handle::Kind::Rotate;
        if (rotates)
            sketch.line({handle.point, {handle.point.x, feedback.frame.min.y}},
                        solid(faded(theme.selected, 0.5)));
        sketch.knob(handle.point, rotates ? 5 : 3.5, solid(theme.selected, 1.5), theme.background, rotates);
    }
}

/// A square for a corner, a ring for a wall, and a cross for anywhere else.
void paintSnap(Sketch& sketch, const Snap& snap) {
    const QPen pen = solid(sketch.theme.hover, 1.5);
    const double arm = 5 * sketch.camera.pixel();
    if (snap.kind == Snap::Kind::Corner || snap.kind == Snap::Kind::Wall) {
        sketch.knob(snap.point, 6, pen, {}, snap.kind == Snap::Kind::Wall);
        return;
    }
    for (const Vec2 along : {Vec2{arm, 0}, Vec2{0, arm}})
        sketch.line({snap.point - along, snap.point + along}, pen);
}

void paintMirror(Sketch& sketch, const Segment& axis, const std::vector<Segment>& walls) {
    const Box view = sketch.camera.visible();
    const Vec2 along = normalized(axis.to - axis.from);
    const Vec2 middle = axis.from + along * dot(view.centre() - axis.from, along);
    QPen pen = dashed(faded(sketch.theme.detached, 0.8));
    pen.setDashPattern({12, 4, 2, 4});
    sketch.line({middle - along * length(view.size()), middle + along * length(view.size())}, pen);
    const Transform mirror = Transform::mirroring(axis);
    std::vector<Segment> images;
    images.reserve(walls.size());
    for (const Segment& wall : walls)
        images.push_back({mirror(wall.from), mirror(wall.to)});
    sketch.lines(images, solid(faded(sketch.theme.selected, 0.55), 2));
}

void paintWalk(Sketch& sketch, const Feedback::Walk& walk) {
    const QColor& color = walk.isFound ? sketch.theme.hover : sketch.theme.later;
    const std::span points(walk.points);
    std::size_t first = 0;
    for (const std::size_t jump : walk.jumps) {
        sketch.path(points.subspan(first, jump - first), solid(color, 2.5));
        sketch.arrow({points[jump - 1], points[jump]}, dashed(color));
        first = jump;
    }
    sketch.path(points.subspan(first), walk.isFound ? solid(color, 2.5) : dashed(color));
    for (const Vec2 end : {walk.points.front(), walk.points.back()})
        sketch.circle(end, walk.radius, solid(color, 1.5), faded(color, 0.2));
    if (sketch.camera.visible().contains(walk.points.back()))
        sketch.readout(walk.points.back(), walk.text, color,
                       {std::min(walk.radius * sketch.camera.zoom, 80.0) + 8, 12});
}

void paintWelcome(Sketch& sketch, const Level& level) {
    sketch.painter.setPen(faded(sketch.theme.text, 0.6));
    sketch.painter.drawText(
        QRectF({}, sketch.camera.size), Qt::AlignCenter,
        hasPlatformer(level) ? QObject::tr("Press 1 and drag to paint the ground.\nThen press F5 to play.")
        : stylesOf(level) == platformGames
            ? QObject::tr(
                  "Press 1 and drag to paint the ground, and U to place the player.\nThen press F5 to play.")
            : QObject::tr("Press R and drag to draw a room, or L to draw walls.\nThen press F5 to play."));
}

} // namespace

void paintFeedback(Sketch& sketch, const PaintContext& context) {
    const Feedback& feedback = context.toolbox.feedback();
    const Theme& theme = sketch.theme;
    const Level& level = context.document.level();
    if (level.walls.empty() && !level.notes.reference && !context.toolbox.current().isBusy() &&
        !context.playtest.isActive())
        paintWelcome(sketch, level);

    if (context.showsSelection() || context.playtest.isInspecting() || !context.toolbox.isSelecting())
        paintHover(sketch, context.document, feedback.hovered);
    if (context.showsSelection())
        paintHandles(sketch, context.document, feedback);
    sketch.box(feedback.band, solid(theme.hover), faded(theme.hover, 0.1));
    sketch.lines(feedback.guides, dashed(theme.hover));
    sketch.lines(feedback.walls, solid(context.toolbox.acting().isBusy() ? theme.selected : theme.hover,
                                       feedback.walls.size() < 500 ? 2 : 1));
    if (const std::optional<Segment>& axis = context.toolbox.options().mirror;
        axis && !context.playtest.isActive())
        paintMirror(sketch, *axis, context.toolbox.isSelecting() ? std::vector<Segment>() : feedback.walls);
    if (feedback.aimed) {
        if (!context.playtest.isBehind())
            sketchPathAhead(sketch,
                            context.playtest.isActive() ? context.playtest.game()
                                                        : context.document.gameAtStart(),
                            *feedback.aimed, theme.ball);
        sketchBall(sketch, *feedback.aimed, theme.ball);
    }
    if (feedback.walk)
        paintWalk(sketch, *feedback.walk);
    if (feedback.snap)
        paintSnap(sketch, *feedback.snap);
    if (const std::optional<Pointer>& pointer = context.toolbox.pointer())
        sketch.readout(pointer->position, feedback.readout, feedback.typing ? theme.selected : theme.text,
                       {18, 16});
}

} // namespace carom::editor
