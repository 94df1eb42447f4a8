#include "canvas/items/items.h"
#include "playtest/look_ahead.h"

namespace carom::editor {

void paintJumpArcs(Sketch& sketch, const Subject& subject) {
    const Level& level = subject.document.level();
    const std::optional<Pointer>& pointer = subject.toolbox.pointer();
    if (!subject.options.jumpArc || !level.player || level.player->mode != PlayerMode::Platformer ||
        level.physics.gravity == Vec2{} || !pointer || subject.playtest.isActive() ||
        subject.toolbox.acting().isBusy())
        return;
    if (!level.walls.empty() &&
        !subject.document.extent().grown(level.player->jump).contains(pointer->position))
        return;
    const QColor& color = sketch.theme.player;
    for (const double way : {-1, 1}) {
        const JumpArc arc = jumpFrom(subject.document.gameAtStart(), pointer->position, way);
        sketch.dots(arc.points, faded(color, 0.8));
        if (way < 0)
            sketch.circle(arc.points.front(), level.player->radius, dashed(faded(color, 0.6)));
        if (arc.end != JumpArc::End::InAir)
            sketch.circle(arc.points.back(), level.player->radius,
                          solid(faded(arc.end == JumpArc::End::Landed ? color : sketch.theme.enemy, 0.8)));
    }
}

} // namespace carom::editor
