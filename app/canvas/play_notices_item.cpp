#include "canvas/items.h"
#include "document/keys.h"
#include "document/numbers.h"
#include "looks/looks.h"
#include "playtest/body_names.h"

namespace carom::editor {
namespace {

constexpr std::size_t mostNotices = 8;

void pointAtStray(Sketch& sketch, const Playtest& playtest, BodyIndex body) {
    const Box inside = sketch.camera.visible().grown(-14 * sketch.camera.pixel());
    const Segment sight{inside.centre(), playtest.positionOf(body)};
    const std::optional<Segment> visible = clipped(sight, inside);
    if (!visible || inside.contains(sight.to))
        return;
    const Vec2 tail = visible->to - normalized(sight.to - sight.from) * (26 * sketch.camera.pixel());
    sketch.arrow({tail, visible->to}, solid(sketch.theme.warning, 3));
    sketch.label(tail, QObject::tr("%1 has left · Home sends it back").arg(nameOfBody(body)),
                 sketch.theme.warning, {-40, 16});
}

QString stateOf(const Playtest& playtest) {
    if (playtest.isPaused())
        return QObject::tr("Paused · P plays on · Comma and full stop step · Esc stops");
    if (playtest.isPlayingBack())
        return QObject::tr("Playing a recording · P pauses · Esc stops");
    return playtest.now().player ? QObject::tr("Playtest · Arrows or WASD move · P pauses · Esc stops")
                                 : QObject::tr("Playtest · P pauses · Esc stops");
}

/// A row of plates: each button with its key, lit while it is held, and what else there is to know.
void paintControls(Sketch& sketch, Playtest& playtest, QPointF place) {
    const auto add = [&](const QString& text, const QColor& color) {
        const QString fitting =
            sketch.painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 280);
        const QRectF plate = sketch.plateFor(fitting).translated(place);
        sketch.plate(plate, fitting, color);
        place.setX(plate.right() + 6);
    };
    const Game& game = playtest.game();
    const std::vector<ButtonKey>& buttons = playtest.steering().buttons();
    for (const auto& [button, key] : std::span(buttons).first(std::min(buttons.size(), 2 * mostNotices))) {
        if (key != 0)
            add(QObject::tr("%1: %2").arg(nameOfKey(key), QString::fromStdString(button)),
                game.isHeld(button) ? sketch.theme.selected : sketch.theme.mover);
    }
    if (!playtest.isPlayingBack() && std::ranges::count(game.bodies().balls, Vec2{}, &Ball::velocity) > 0)
        add(QObject::tr("Drag from a resting ball to shoot it"), sketch.theme.ball);
}

/// Down the right side: the keys that the player holds, and what has just happened to it.
void paintProgress(Sketch& sketch, const Playtest& playtest) {
    QPointF corner(sketch.camera.size.width() - 10, 10);
    const auto add = [&](const QString& text, const QColor& color) {
        const QString fitting =
            sketch.painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 240);
        QRectF plate = sketch.plateFor(fitting);
        plate.moveTopRight(corner);
        sketch.plate(plate, fitting, color);
        corner.setY(plate.bottom() + 4);
        return plate;
    };
    std::size_t rows = 0;
    for (const auto& [key, count] : playtest.game().situation().keys) {
        if (++rows > 2 * mostNotices)
            break;
        const QString name = QString::fromStdString(key);
        const QRectF plate =
            add(count > 1 ? QObject::tr("%1 × %2").arg(name, QString::number(count)) : name, colorOfKey(key));
        sketch.icon(sketch.camera.toLevel({plate.left() - 13, plate.center().y()}), 20, "thing-key",
                    colorOfKey(key));
    }
    const History& history = playtest.history();
    rows = 0;
    for (std::int64_t step = playtest.step();
         step > std::max(history.first(), playtest.step() - Playtest::fadeSteps); --step) {
        for (const History::Happening& happening :
             step <= history.last() ? history.stepTo(step).happenings : std::vector<History::Happening>()) {
            if (++rows <= mostNotices / 2)
                add(happening.text(), faded(sketch.theme.text, 0.8));
        }
    }
}

void paintFinish(Sketch& sketch, const Playtest& playtest) {
    const std::optional<std::int64_t> step = playtest.history().finish();
    const QString text =
        step ? QObject::tr("Finished in %1 s").arg(shown(static_cast<double>(*step) / stepsPerSecond, 2))
             : QObject::tr("Finished");
    sketch.painter.save();
    QFont large = sketch.painter.font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.8);
    sketch.painter.setFont(large);
    QRectF plate = sketch.plateFor(text);
    plate.moveCenter({sketch.camera.size.width() / 2, 84});
    sketch.plate(plate, text, sketch.theme.earliest);
    sketch.painter.restore();
}

} // namespace

void paintPlayNotices(Sketch& sketch, const Subject& subject) {
    const Playtest& playtest = subject.playtest;
    if (!playtest.isActive())
        return;
    const QColor& mode = playtest.isPaused() ? sketch.theme.warning : sketch.theme.player;
    sketch.box(sketch.camera.visible(), solid(mode, 4));
    const QString state = stateOf(playtest);
    const QRectF banner = sketch.plateFor(state).translated(10, 10);
    sketch.plate(banner, state, sketch.theme.text);
    paintControls(sketch, subject.playtest, banner.bottomLeft() + QPointF(0, 6));
    paintProgress(sketch, playtest);
    if (playtest.game().situation().finished)
        paintFinish(sketch, playtest);

    std::size_t warnings = 0;
    for (const Event& event : playtest.game().events()) {
        const QString warning = event.kind == Event::Kind::Stuck    ? QObject::tr("Stuck: no room here")
                                : event.kind == Event::Kind::Capped ? QObject::tr("Too many hits in one step")
                                : event.kind == Event::Kind::Crush  ? QObject::tr("No room: the mover waits")
                                                                    : QString();
        if (!warning.isEmpty() && ++warnings <= mostNotices)
            sketch.label(playtest.positionOf(event.body), warning, sketch.theme.warning, {14, -34});
    }

    const std::vector<BodyIndex> strays = playtest.strays();
    for (const BodyIndex body : std::span(strays).first(std::min(strays.size(), mostNotices)))
        pointAtStray(sketch, playtest, body);
}

} // namespace carom::editor
