// The ready-made things that use a platformer's moves.

#include "edits/feel.h"
#include "edits/ready_made/ready_made.h"
#include "edits/wiring.h"

#include <QObject>

namespace carom::editor {
namespace {

/// It sets off the way of the drag.
void makeWalker(Draft& draft, const ThingType& usual, const Placing& placing) {
    const double scale = tileOf(draft.original().level()) / SavedCharacter().tile;
    ThingType type = usual;
    type.size *= scale;
    type.speed *= scale;
    // The grid's nearest point may be a tile above the floor.
    const Vec2 start = standingPlace(draft, placing.from, type.size / 2);
    const Vec2 drop = normalized(draft.original().level().physics.gravity) * type.size;
    const std::optional<Hit> floor = draft.original().world().castCircle(start, drop, type.size / 2);
    addReadyMarker(draft, type,
                   {.position = floor ? start + drop * floor->t : start,
                    .layer = placing.layer,
                    .facing = placing.to.x > placing.from.x ? 0.0 : 180.0,
                    .enemyWalks = true});
}

void makeDoubleJump(Draft& draft, const ThingType& type, const Placing& placing) {
    const std::optional<Player>& start = draft.original().level().player;
    if (!start || start->mode != PlayerMode::Platformer)
        return refuse(draft, QObject::tr("Place a platformer's player first, with U."));
    makeReadyMarker(draft, type, placing);
    Player player = *start;
    player.airJumps = std::max(player.airJumps, 1.0);
    player.locked = true;
    player.airJumpsNeeds = draft.find<Marker>(draft.selection.of(kindOf<Marker>()).front())->gives;
    draft.set(player);
}

} // namespace

std::vector<ReadyMade> readyMadesForPlatformers() {
    return {
        {{.name = QObject::tr("walker").toStdString(),
          .color = "#f06e8c",
          .icon = "walker",
          .size = 28,
          .faces = true,
          .role = TypeRole::Enemy,
          .speed = 64,
          .rules = {onTouch({{ActionKind::Hurt}})}},
         QObject::tr("Walking Enemy"),
         QObject::tr("monster patrol ledge hurt"),
         QObject::tr("Click: an enemy that walks to and fro, and hurts · Drag: the way that it sets off"),
         platformGames,
         makeWalker,
         false},
        {{.name = QObject::tr("boots").toStdString(),
          .color = "#c79bff",
          .icon = "boots",
          .role = TypeRole::Key},
         QObject::tr("Double Jump"),
         QObject::tr("ability power-up unlock air jump boots"),
         QObject::tr("Click: boots that give the player a second jump in the air · Ctrl: no snap"),
         platformGames,
         makeDoubleJump,
         false},
    };
}

} // namespace carom::editor
