#include "tools/drawing_tool.h"

#include "edits/joining.h"
#include "edits/numbers.h"
#include "formats/base/translate.h"
#include "tools/mirror.h"

#include <carom/level_file.h>

#include <QRegularExpression>

namespace carom::editor {
namespace {

std::optional<TypedMeasure> parsedMeasure(const QString& text) {
    const QStringList parts = text.split(QRegularExpression("[<xX*]"));
    const std::optional<double> first = typedNumber(parts[0]);
    if (!first || parts.size() > 2)
        return std::nullopt;
    if (parts.size() == 1 || parts[1].isEmpty())
        return TypedMeasure{*first};
    const std::optional<double> second = typedNumber(parts[1]);
    return second ? std::optional(TypedMeasure{*first, second}) : std::nullopt;
}

} // namespace

std::vector<Segment> segmentsOf(const std::vector<Vec2>& chain) {
    std::vector<Segment> segments;
    for (std::size_t i = 1; i < chain.size(); ++i)
        segments.push_back({chain[i - 1], chain[i]});
    return segments;
}

bool mayDraw(const ToolContext& context) {
    const Layer& layer = context.document.level().layers[context.document.activeLayer()];
    if (!isEditable(layer))
        context.document.notices().remark(translated(closedLayer(layer)));
    return isEditable(layer);
}

void drawChain(const ToolContext& context, Draft& draft, const std::vector<Vec2>& chain, bool smooth) {
    const ChainStyle style{context.document.activeLayer(), context.options.splitsWalls, smooth};
    const std::vector<WallId> added = addChain(draft, chain, style);
    addChain(draft, mirrorImageOf(context, chain), style);
    draft.selection = smooth ? selectionOf<Wall>(added) : Selection();
}

void drawArea(const ToolContext& context, Draft& draft, const RoomMap& rooms, Carving carving, bool smooth) {
    carving.shape = withMirrorImage(context, carving.shape);
    carving.spared = withMirrorImage(context, carving.spared);
    carving.model = [&](Vec2 /*middle*/) {
        return Wall{.layer = context.document.activeLayer(), .smooth = smooth};
    };
    carve(draft, rooms, carving);
    draft.selection = {};
}

Feedback DrawingTool::feedback(const Pointer& pointer) const {
    Feedback feedback{.snap = next(pointer)};
    if (points_.empty())
        return feedback;
    Points points = points_;
    points.push_back(feedback.snap->point);
    feedback.walls = segmentsOf(outline(points));
    feedback.readout = readout(points);
    if (const std::optional<double> tile = document().level().notes.tile)
        feedback.readout += " · " + sizeInTiles(points.back() - points_.back(), *tile);
    if (!typed_.isEmpty()) {
        feedback.typing = true;
        feedback.readout = parsedMeasure(typed_) ? QObject::tr("%1 → %2").arg(typed_, feedback.readout)
                                                 : QObject::tr("%1 is not a measure").arg(typed_);
    }
    return feedback;
}

void DrawingTool::press(const Pointer& pointer) {
    if (needsOpenLayer() && !mayDraw(context()))
        return;
    firstPress_ = points_.empty() ? std::optional(pointer.position) : std::nullopt;
    place(next(pointer).point);
}

void DrawingTool::release(const Pointer& pointer) {
    const std::optional<Vec2> start = std::exchange(firstPress_, std::nullopt);
    if (!start || points_.size() != 1 || !pointer.hasLeft(*start))
        return;
    place(next(pointer).point);
    if (points_.size() == 2)
        draggedOut();
}

bool DrawingTool::wantsKey(int key, const QString& text) const {
    const bool measures =
        text.size() == 1 && (text[0].isDigit() || QStringView(u".,-<xX*").contains(text[0]));
    return isBusy() && (measures || isEnter(key) || (key == Qt::Key_Backspace && !typed_.isEmpty()));
}

void DrawingTool::key(int key, const QString& text, const Pointer& pointer) {
    if (key == Qt::Key_Backspace)
        typed_.chop(1);
    else if (!isEnter(key))
        typed_ += text;
    else if (typed_.isEmpty())
        confirm(pointer);
    else if (parsedMeasure(typed_))
        place(next(pointer).point);
}

void DrawingTool::cancel() {
    points_.clear();
    typed_.clear();
    document().cancelPreview();
}

void DrawingTool::takeBack() {
    typed_.clear();
    points_.pop_back();
    pointsChanged();
}

QString DrawingTool::readout(const Points& points) const {
    return measureOf({points[points.size() - 2], points.back()});
}

Snap DrawingTool::snapNext(const Pointer& pointer) const {
    SnapRules rules =
        context().rulesFor(pointer, points_.empty() ? std::nullopt : std::optional(points_.back()));
    if (!points_.empty() && mayClose(pointer))
        rules.extraCorners = {points_.front()};
    return snapped(document(), pointer.position, rules);
}

Vec2 DrawingTool::typedPoint(const TypedMeasure& typed, Vec2 aim) const {
    const Vec2 from = points_.back();
    const Vec2 towardsAim = aim == from ? Vec2{1, 0} : normalized(aim - from);
    return from + (typed.second ? directionOf(*typed.second) : towardsAim) * typed.first;
}

void DrawingTool::commit() {
    const Points chain = outline(std::exchange(points_, {}));
    typed_.clear();
    take(chain);
}

void DrawingTool::take(const Points& chain) {
    const QString name = stepName();
    const std::optional<Combination> overlap = context().options.overlap;
    if (!drawsAreas() || !overlap) {
        document().edit(name, [&](Draft& draft) { drawChain(context(), draft, chain, isCurve()); });
        return;
    }
    const Rings shape{orientedClockwise({chain.begin(), chain.end() - 1})};
    const auto draw = [&](Draft& draft, const RoomMap& rooms) {
        drawArea(context(), draft, rooms, {shape, groundUnder(rooms, shape), *overlap}, isCurve());
    };
    if (document().editRooms(name, draw) == Document::Outcome::Unchanged)
        document().notices().remark(*overlap == Combination::Unite
                                        ? QObject::tr("The shape adds nothing to what is there.")
                                        : QObject::tr("There is nothing under the shape to cut."));
}

Snap DrawingTool::next(const Pointer& pointer) const {
    const Snap aim = snapNext(pointer);
    const std::optional<TypedMeasure> typed = typed_.isEmpty() ? std::nullopt : parsedMeasure(typed_);
    return typed ? Snap{typedPoint(*typed, aim.point)} : aim;
}

void DrawingTool::place(Vec2 point) {
    typed_.clear();
    // Refused here, so that it does not take the rest of the chain with it.
    if (!limits::allows(point)) {
        document().notices().remark(translated(outOfBounds()));
        return;
    }
    if (!points_.empty() && distance(points_.back(), point) <= weldDistance)
        return;
    points_.push_back(point);
    if (isComplete(points_))
        commit();
    else
        pointsChanged();
}

} // namespace carom::editor
