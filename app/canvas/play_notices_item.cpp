#include "canvas/items.h"
#include "playtest/body_names.h"

namespace carom::editor {
namespace {

constexpr std::size_t mostNotices = 8;

std::span<const BodyIndex> firstFew(const std::vector<BodyIndex>& bodies) {
    return std::span(bodies).first(std::min(bodies.size(), mostNotices));
}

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

    const auto warn = [&](const std::vector<BodyIndex>& bodies, const QString& text) {
        for (const BodyIndex body : firstFew(bodies))
            sketch.label(playtest.positionOf(body), text, sketch.theme.warning, {14, -34});
    };
    warn(playtest.report().stuck, QObject::tr("Stuck: no room here"));
    warn(playtest.report().capped, QObject::tr("Too many hits in one step"));
    const std::vector<BodyIndex> strays = playtest.strays();
    for (const BodyIndex body : firstFew(strays))
        pointAtStray(sketch, playtest, body);
}

} // namespace carom::editor
