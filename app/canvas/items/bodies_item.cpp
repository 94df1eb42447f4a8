#include "canvas/items/items.h"
#include "looks/looks.h"
#include "playtest/body_names.h"

#include <carom/types.h>

namespace carom::editor {
namespace {

void paintPastHits(Sketch& sketch, const Playtest& playtest) {
    for (const auto& [step, hit] : playtest.pastHits()) {
        const double freshness = 1 - static_cast<double>(playtest.step() - step) / Playtest::fadeSteps;
        const QColor color = faded(sketch.theme.earliest, std::clamp(freshness, 0.0, 1.0));
        sketch.circle(hit.point, 4 * sketch.camera.pixel(), Qt::NoPen, color);
    }
}

void paintEnemies(Sketch& sketch, const PaintContext& context) {
    constexpr std::size_t maxInDetail = 300;
    const std::vector<EnemyState>& enemies = context.playtest.game().situation().enemies;
    const TypeIndex types(context.document.level().types);
    auto enemy = enemies.begin();
    for (const Marker& marker :
         enemies.empty() ? std::span<const Marker>() : context.document.level().markers) {
        if (!marker.enemy || enemy == enemies.end())
            continue;
        const Vec2 at = enemy->position;
        if (enemy++->hidden)
            continue;
        if (enemies.size() > maxInDetail) {
            sketch.speck(at, marker.enemyRadius, sketch.theme.enemy);
            continue;
        }
        const Appearance look = appearanceOf(marker, types.find(marker.type), sketch.theme);
        sketch.speck(at, marker.enemyRadius, look.color);
        sketch.icon(at, 1.4 * marker.enemyRadius * sketch.camera.zoom, look.icon, sketch.theme.background,
                    look.image);
    }
}

} // namespace

void paintDivergence(Sketch& sketch, const PaintContext& context) {
    const std::optional<Divergence>& divergence = context.playtest.divergence();
    if (!divergence || context.playtest.step() < divergence->step)
        return;
    const RoundedBox& shape = divergence->shape;
    const auto paint = [&](const std::vector<Vec2>& path, const QPen& pen, const QString& name) {
        sketch.path(path, pen);
        sketch.body(path.back(), shape, pen);
        sketch.keepClear(path.back(), shape.size.x / 2);
        sketch.label(path.back(), name, pen.color(), {shape.size.x / 2 * sketch.camera.zoom + 8, -9});
    };
    paint(divergence->played, solid(sketch.theme.warning, 2), QObject::tr("now"));
    paint(divergence->recorded, dashed(sketch.theme.hover, 2), QObject::tr("recorded"));
}

void paintBodies(Sketch& sketch, const PaintContext& context) {
    if (!context.playtest.isActive())
        return;
    const Bodies& now = context.playtest.now();
    const Theme& theme = sketch.theme;
    if (!context.options.clean)
        paintPastHits(sketch, context.playtest);
    const Game& game = context.playtest.game();
    if (const std::optional<Vec2>& checkpoint = game.situation().checkpoint;
        checkpoint && context.document.level().player)
        sketch.circle(*checkpoint, context.document.level().player->radius + 4 * sketch.camera.pixel(),
                      solid(theme.player, 2), faded(theme.player, 0.15));
    for (BodyIndex body = 0; const Ball& ball : now.balls) {
        if (game.isInPlay(body++))
            sketch.speck(ball.position, ball.radius, colorOf(ball, context.document.level(), theme));
    }
    paintEnemies(sketch, context);
    if (const std::optional<Player>& player = now.player)
        sketch.body(player->position, roundedBoxOf(*player), solid(theme.player.lighter(130)), theme.player);
    if (const std::optional<Player> ghost = context.playtest.ghost()) {
        sketch.body(ghost->position, roundedBoxOf(*ghost), dashed(theme.marker, 2), faded(theme.marker, 0.2));
        if (distance(ghost->position, now.player->position) > ghost->radius / 4)
            sketch.label(ghost->position + Vec2{ghost->radius, -ghost->radius},
                         QObject::tr("Ghost: %1").arg(nameOfMode(ghost->mode)), theme.marker, {2, -16});
    }
}

} // namespace carom::editor
