// The ready-made things of games that have a player.

#include "edits/movers.h"
#include "edits/physics_presets.h"
#include "edits/ready_made/ready_made.h"
#include "edits/totals.h"
#include "edits/types.h"
#include "edits/wiring.h"

#include <QObject>

namespace carom::editor {
namespace {

ThingType coinType() {
    return {.name = QObject::tr("coin").toStdString(),
            .color = "#f2c94c",
            .icon = "coin",
            .size = 20,
            .role = TypeRole::Key};
}

void makeCoinExit(Draft& draft, const ThingType& type, const Placing& placing) {
    const std::string coin = adoptReadyType(draft, coinType()).name;
    Rule rule = onTouch({{ActionKind::Finish}});
    rule.atLeast[coin] = giversOf(draft.original().level(), coin);
    addReadyMarker(draft, type,
                   {.position = standingPlace(draft, placing.to, type.size / 2),
                    .layer = placing.layer,
                    .rules = {rule}});
}

/// The player restarts at it, so it stands clear of the floor by the player's size.
void makeCheckpoint(Draft& draft, const ThingType& type, const Placing& placing) {
    const double clearance =
        roundedBoxOf(draft.original().level().player.value_or(newPlayerFor(draft.original().level())))
            .size.y /
        2;
    addReadyMarker(draft, type,
                   {.position = standingPlace(draft, placing.to, clearance), .layer = placing.layer});
}

/// Under gravity the flight has its top at `reach`.
Vec2 launchVelocityFor(const Level& level, Vec2 reach) {
    const double gravity = level.physics.gravity.y;
    if (gravity <= 0 || reach.y >= 0)
        return reach * 4;
    const double seconds = std::sqrt(-2 * reach.y / gravity);
    return {std::round(reach.x / seconds), -std::ceil(gravity * seconds)};
}

void makeSpring(Draft& draft, const ThingType& type, const Placing& placing) {
    const Level& level = draft.original().level();
    const Vec2 place = standingPlace(draft, placing.from, type.size / 2);
    const Vec2 reach =
        placing.isClick() ? Vec2{0, -2.5 * level.player.value_or(Player()).jump} : placing.to - place;
    const Action launch{.kind = ActionKind::Launch, .velocity = launchVelocityFor(level, reach)};
    addReadyMarker(draft, type, {.position = place, .layer = placing.layer, .rules = {onTouch({launch})}});
}

void makeCrumblingPlatform(Draft& draft, const ThingType& type, const Placing& placing) {
    Rule crumble = onTouch({{.kind = ActionKind::Hide, .seconds = 3}});
    crumble.after = 0.5;
    addReadyMover(draft, type, placing, {.oneWay = true}, {.when = MoverTrigger::Rule, .rules = {crumble}});
}

void makeMovingPlatform(Draft& draft, const ThingType& type, const Placing& placing) {
    const Vec2 slide{0, -2 * usualDoorWidth(draft.original().level())};
    addReadyMover(draft, type, placing, {.oneWay = true}, {.slide = slide, .seconds = 2, .wait = 0.5});
}

/// A saw is meant to sit on its wall, and not above it.
void makeSaw(Draft& draft, const ThingType& type, const Placing& placing) {
    addReadyMarker(draft, type, {.position = standingPlace(draft, placing.to, 1), .layer = placing.layer});
}

/// Null unless the thing is a wall of a door.
const Mover* doorOf(const Draft& draft, ThingRef thing) {
    const Mover* mover =
        thing.kind == kindOf<Wall>() ? draft.find<Mover>(draft.original().moverOf(thing.id)) : nullptr;
    return mover && isCalledDoor(*mover) ? mover : nullptr;
}

/// A click on a door, with a plate selected, wires the two. So either may be placed first. A drag onto a door
/// leaves a plate for it where the drag began.
void makePlate(Draft& draft, const ThingType& type, const Placing& placing) {
    const Mover* clicked = placing.isClick() ? doorOf(draft, placing.pressed) : nullptr;
    if (const auto zones = draft.selection.of(kindOf<Zone>()); clicked && zones.size() == 1)
        return wire(draft, {kindOf<Zone>(), zones.front()}, {kindOf<Mover>(), clicked->id});
    std::vector<const Mover*> doors = selectedMovers(draft.original(), draft.selection);
    std::erase_if(doors, [](const Mover* mover) { return !isCalledDoor(*mover); });
    Placing area = placing;
    if (const Mover* reached = placing.isClick() ? nullptr : doorOf(draft, placing.released)) {
        doors = {reached};
        area.to = area.from;
    }
    const Action open{.kind = ActionKind::Open, .target = std::string(missingTarget), .seconds = 3};
    const Rule rule = onTouch({open}, usualToucherOf(draft.original().level()));
    const ThingId plate =
        addReadyZone(draft, type, {.points = areaOf(draft, area), .layer = placing.layer, .rules = {rule}});
    for (const Mover* door : doors)
        wire(draft, {kindOf<Zone>(), plate}, {kindOf<Mover>(), door->id});
}

/// The thing that the drag began on, or else the one that is selected. Enemies set nothing off.
ThingRef baitOf(const Draft& draft, ThingRef pressed) {
    std::vector<ThingRef> things{pressed};
    for (const ThingKind kind : {kindOf<Marker>(), kindOf<Zone>()}) {
        if (draft.selection.count() == 1 && !draft.selection.of(kind).empty())
            things.push_back({kind, draft.selection.of(kind).front()});
    }
    const auto found = std::ranges::find_if(things, [&](ThingRef thing) {
        const Marker* marker = thing.kind == kindOf<Marker>() ? draft.find<Marker>(thing.id) : nullptr;
        return marker ? !marker->enemy : thing.kind == kindOf<Zone>() && thing.id != 0;
    });
    return found == things.end() ? ThingRef() : *found;
}

/// The bait stays selected, so that each further click adds an enemy.
void makeAmbush(Draft& draft, const ThingType& /*type*/, const Placing& placing) {
    const ThingRef bait = baitOf(draft, placing.pressed);
    if (bait.id == 0)
        return refuse(draft, QObject::tr("Drag from a key or a zone to where the enemy should appear."));
    if (placing.isClick() && bait == placing.pressed)
        return;
    placeTyped(draft, enemyTypeOf(draft.original().level()),
               {.position = placing.to, .layer = placing.layer, .hidden = true});
    wire(draft, bait, {kindOf<Marker>(), draft.selection.of(kindOf<Marker>()).front()});
}

} // namespace

ThingType spikesType() {
    return {.name = QObject::tr("spikes").toStdString(),
            .color = "#f2545b",
            .icon = "spikes",
            .rules = {onTouch({{ActionKind::Hurt}})}};
}

std::vector<ReadyMade> readyMadesForPlayers() {
    const auto named = [](const QString& name, const char* icon, const char* color, double size = 24,
                          Rules rules = {}) {
        return ThingType{.name = name.toStdString(),
                         .color = color,
                         .icon = icon,
                         .size = size,
                         .rules = std::move(rules)};
    };
    return {
        {coinType(), QObject::tr("Coin"), QObject::tr("coins collectible treasure gem ring"),
         QObject::tr("Click: a coin · On a moving platform it rides along · Ctrl: no snap"), playerGames,
         makeReadyMarker, false},
        {named(QObject::tr("coin exit"), "goal", "#36b85a", 32), QObject::tr("Exit for All Coins"),
         QObject::tr("goal finish win collect"),
         QObject::tr("Click: an exit that works once the player has every coin · Ctrl: no snap"), playerGames,
         makeCoinExit, false},
        {spikesType(), QObject::tr("Spikes"), QObject::tr("hazard hurt damage lava trap kill"),
         QObject::tr("Drag along a floor, or over an area: spikes that hurt the player · Ctrl: no snap"),
         playerGames, makeReadyZone},
        {named(QObject::tr("saw"), "saw", "#f2545b", 32, spikesType().rules), QObject::tr("Saw"),
         QObject::tr("hazard blade hurt"),
         QObject::tr("Click: a saw that hurts the player · On a mover it rides along · Ctrl: no snap"),
         playerGames, makeSaw, false},
        {named(QObject::tr("checkpoint"), "checkpoint", "#4f9dff", 32, {onTouch({{ActionKind::Checkpoint}})}),
         QObject::tr("Checkpoint"), QObject::tr("respawn save flag"),
         QObject::tr("Click: the player restarts here once it has touched it · Ctrl: no snap"), playerGames,
         makeCheckpoint, false},
        {named(QObject::tr("spring"), "spring", "#5fd38d"), QObject::tr("Spring"),
         QObject::tr("bounce jump pad trampoline launch"),
         QObject::tr("Click: a spring · Drag: to the top of the flight that it should give · Ctrl: no snap"),
         platformGames, makeSpring, false},
        {named(QObject::tr("crumbling platform"), "crumbling", "#3fd8c7"), QObject::tr("Crumbling Platform"),
         QObject::tr("crumble falling vanishing breakable"),
         QObject::tr("Drag, or click a wall: a platform that gives way, and comes back · Ctrl: no snap"),
         platformGames, makeCrumblingPlatform},
        {named(QObject::tr("platform"), "platform", "#3fd8c7"), QObject::tr("Moving Platform"),
         QObject::tr("lift elevator ferry stops"),
         QObject::tr("Drag, or click a wall: a moving platform · Then V, and drag its handles to add stops"),
         platformGames, makeMovingPlatform},
        {named(QObject::tr("plate"), "plate", "#1fb8d0"), QObject::tr("Pressure Plate"),
         QObject::tr("timed gate button trigger"),
         QObject::tr(
             "Click or drag: a plate that opens the selected door for 3 s · Drag onto a door: for that one"),
         playerGames, makePlate},
        {named(QObject::tr("ambush"), "ambush", "#f2545b"), QObject::tr("Ambush"),
         QObject::tr("monster closet trap hidden enemy"),
         QObject::tr("Drag from a key or a zone to where an enemy should appear · Click: one more"),
         topDownGames, makeAmbush, false},
    };
}

} // namespace carom::editor
