#include "canvas/items/items.h"
#include "canvas/items/play_notices.h"
#include "document/enemies.h"
#include "playtest/body_names.h"

namespace carom::editor {
namespace {

constexpr std::size_t maxNotices = 8;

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

} // namespace

void paintPlayNotices(Sketch& sketch, const PaintContext& context) {
    const Playtest& playtest = context.playtest;
    if (!playtest.isActive())
        return;
    const bool mayShoot = !playtest.isPlayingBack() && context.playtest.steering().buttons().empty() &&
                          playtest.restingBallAt({}, Box::infinity);
    const bool lacksEnemies = playtest.game().situation().enemies.empty() && hasEnemies(context.document);
    sketchPlayNotices(sketch, context.playtest, context.document.level(),
                      lacksEnemies ? QObject::tr("%1 · Enemies are left out").arg(stateOf(playtest))
                                   : stateOf(playtest),
                      mayShoot ? QObject::tr("Drag from a resting ball the way that it should go")
                      : hasLadders(context.document.level()) ? QObject::tr("↑ ↓: climb")
                                                             : QString());

    std::size_t warnings = 0;
    for (const Event& event : playtest.game().events()) {
        const QString warning = event.kind == Event::Kind::Stuck    ? QObject::tr("Stuck: no room here")
                                : event.kind == Event::Kind::Capped ? QObject::tr("Too many hits in one step")
                                : event.kind == Event::Kind::Crush  ? QObject::tr("No room: the mover waits")
                                                                    : QString();
        if (!warning.isEmpty() && ++warnings <= maxNotices)
            sketch.label(playtest.positionOf(event.body), warning, sketch.theme.warning, {14, -34});
    }

    const std::vector<BodyIndex> strays = playtest.strays();
    for (const BodyIndex body : std::span(strays).first(std::min(strays.size(), maxNotices)))
        pointAtStray(sketch, playtest, body);
}

} // namespace carom::editor
