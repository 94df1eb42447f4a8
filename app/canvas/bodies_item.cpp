#include "canvas/items.h"
#include "playtest/body_names.h"

namespace carom::editor {
namespace {

void paintPastHits(Sketch& sketch, const Playtest& playtest) {
    for (const auto& [step, hit] : playtest.pastHits()) {
        const double freshness = 1 - static_cast<double>(playtest.step() - step) / Playtest::fadeSteps;
        const QColor color = faded(sketch.theme.earliest, std::clamp(freshness, 0.0, 1.0));
        sketch.circle(hit.point, 4 * sketch.camera.pixel(), Qt::NoPen, color);
    }
}

} // namespace

void paintBodies(Sketch& sketch, const Subject& subject) {
    if (!subject.playtest.isActive())
        return;
    const Bodies& now = subject.playtest.now();
    const Theme& theme = sketch.theme;
    paintPastHits(sketch, subject.playtest);
    for (const Ball& ball : now.balls)
        sketch.speck(ball.position, ball.radius, theme.ball);
    for (int enemy = 0; enemy < std::ssize(subject.playtest.game().situation().enemies); ++enemy)
        sketch.speck(subject.playtest.positionOf(enemyBody(enemy)),
                     subject.playtest.radiusOf(enemyBody(enemy)), theme.enemy);
    if (const std::optional<Player>& player = now.player)
        sketch.circle(player->position, player->radius, solid(theme.player.lighter(130)), theme.player);
    if (const std::optional<Player> ghost = subject.playtest.ghost()) {
        sketch.circle(ghost->position, ghost->radius, dashed(theme.marker, 2), faded(theme.marker, 0.2));
        if (distance(ghost->position, now.player->position) > ghost->radius / 4)
            sketch.label(ghost->position + Vec2{ghost->radius, -ghost->radius},
                         QObject::tr("Ghost: %1").arg(nameOfMode(ghost->mode)), theme.marker, {2, -16});
    }
}

} // namespace carom::editor
