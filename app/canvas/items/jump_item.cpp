#include "canvas/items/items.h"
#include "playtest/look_ahead.h"

namespace carom::editor {

void paintJumpArcs(Sketch& sketch, const PaintContext& context) {
    const Level& level = context.document.level();
    const std::optional<Pointer>& pointer = context.toolbox.pointer();
    if (!context.options.jumpArc || !level.player || level.player->mode != PlayerMode::Platformer ||
        level.physics.gravity == Vec2{} || !pointer || context.playtest.isActive() ||
        context.toolbox.acting().isBusy())
        return;
    if (!level.walls.empty() &&
        !context.document.extent().grown(level.player->jump).contains(pointer->position))
        return;
    const QColor& color = sketch.theme.player;
    for (const double way : {-1, 1}) {
        const JumpArc arc = jumpFrom(context.document.gameAtStart(), pointer->position, way);
        sketch.dots(arc.points, faded(color, 0.8));
        if (way < 0)
            sketch.circle(arc.points.front(), level.player->radius, dashed(faded(color, 0.6)));
        if (arc.end != JumpArc::End::InAir)
            sketch.circle(arc.points.back(), level.player->radius,
                          solid(faded(arc.end == JumpArc::End::Landed ? color : sketch.theme.enemy, 0.8)));
    }
}

} // namespace carom::editor
