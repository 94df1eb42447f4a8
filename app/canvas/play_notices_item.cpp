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

} // namespace

void paintPlayNotices(Sketch& sketch, const Subject& subject) {
    const Playtest& playtest = subject.playtest;
    if (!playtest.isActive())
        return;
    const QColor& mode = playtest.isPaused() ? sketch.theme.warning : sketch.theme.player;
    sketch.box(sketch.camera.visible(), solid(mode, 4));
    const QString state =
        playtest.isPaused() ? QObject::tr("Paused · P plays on · Comma and full stop step · Esc stops")
        : playtest.isPlayingBack() ? QObject::tr("Playing a recording · P pauses · Esc stops")
                                   : QObject::tr("Playtest · Arrows or WASD move · P pauses · Esc stops");
    sketch.plate(sketch.plateFor(state).translated(10, 10), state, sketch.theme.text);

    std::size_t warnings = 0;
    for (const Event& event : playtest.game().events()) {
        const bool stuck = event.kind == Event::Kind::Stuck;
        if ((stuck || event.kind == Event::Kind::Capped) && ++warnings <= mostNotices)
            sketch.label(playtest.positionOf(event.body),
                         stuck ? QObject::tr("Stuck: no room here")
                               : QObject::tr("Too many hits in one step"),
                         sketch.theme.warning, {14, -34});
    }

    const std::vector<BodyIndex> strays = playtest.strays();
    for (const BodyIndex body : std::span(strays).first(std::min(strays.size(), mostNotices)))
        pointAtStray(sketch, playtest, body);
}

} // namespace carom::editor
