#include "canvas/items/items.h"
#include "playtest/look_ahead.h"

namespace carom::editor {
namespace {

/// In a playtest the player while it stands still. Otherwise the cursor, or with that off the canvas the
/// player's start.
std::optional<Vec2> takeOffOf(const PaintContext& context, const Player& player) {
    const Level& level = context.document.level();
    if (const Game& game = context.playtest.game(); context.playtest.isActive()) {
        const bool rests = game.situation().footing.grounded && game.situation().footing.run == 0 &&
                           game.state().input.move == Vec2{};
        return rests ? std::optional(player.position) : std::nullopt;
    }
    const std::optional<Pointer>& pointer = context.toolbox.pointer();
    if (!pointer)
        return player.position;
    const bool isNear =
        level.walls.empty() || context.document.extent().grown(player.jump).contains(pointer->position);
    const RoomMap& rooms = context.document.rooms().latest();
    const Vec2 above = pointer->position - Vec2{0, player.radius};
    if (!isNear || rooms.isSolidAt(above))
        return std::nullopt;
    // Pointing just under a ledge's top means that top.
    return rooms.isSolidAt(pointer->position) ? above : pointer->position;
}

/// While the level is drawn even a locked move counts, since ledges are spaced for it too.
bool hasExtraMoves(const PaintContext& context, const Player& player) {
    const auto isOpen = [&](const std::string& key) {
        return !context.playtest.isActive() || !player.locked || key.empty() ||
               context.playtest.game().counter(key) > 0;
    };
    return (player.airJumps > 0 && isOpen(player.airJumpsNeeds)) ||
           (player.dash > 0 && isOpen(player.dashNeeds));
}

} // namespace

void paintJumpArcs(Sketch& sketch, const PaintContext& context) {
    const Level& level = context.document.level();
    const bool isPlaying = context.playtest.isActive();
    const std::optional<Player>& player = isPlaying ? context.playtest.now().player : level.player;
    if (!context.options.jumpArc || !player || player->mode != PlayerMode::Platformer ||
        level.physics.gravity == Vec2{} || context.toolbox.acting().isBusy() || context.playtest.isBehind())
        return;
    const std::optional<Vec2> takeOff = takeOffOf(context, *player);
    if (!takeOff)
        return;
    const Game& game = isPlaying ? context.playtest.game() : context.document.gameAtStart();
    const RoundedBox shape = roundedBoxOf(*player);
    const auto paint = [&](const JumpArc& arc, const QColor& color) {
        sketch.dots(arc.points, color);
        if (arc.end == JumpArc::End::InAir)
            return;
        sketch.body(arc.points.back(), shape,
                    solid(arc.end == JumpArc::End::Landed ? color : sketch.theme.enemy));
        const std::optional<Box> seen = cameraFrameOf(level.player.value_or(*player), arc.points.front());
        if (context.options.cameraFrame && seen &&
            !seen->contains(arc.points.back() + Vec2{0, shape.size.y / 2}))
            sketch.label(arc.points.back(), QObject::tr("blind jump"), sketch.theme.text);
    };
    for (const double way : {-1, 1}) {
        const JumpArc arc = jumpFrom(game, *takeOff, way);
        if (way < 0 && *takeOff != player->position)
            sketch.body(arc.points.front(), shape, dashed(faded(sketch.theme.player, 0.6)));
        if (hasExtraMoves(context, *player))
            paint(longestJumpFrom(game, *takeOff, way), faded(sketch.theme.marker, 0.7));
        paint(arc, faded(sketch.theme.player, 0.8));
    }
}

} // namespace carom::editor
