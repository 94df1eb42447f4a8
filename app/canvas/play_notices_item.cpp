#include "canvas/items.h"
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
    if (game.situation().finished)
        add(QObject::tr("Finished"), sketch.theme.earliest);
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
