// The ready-made things of pinball, mini-golf and billiards.

#include "edits/ready_made/for_balls.h"

#include "edits/ready_made/ready_made.h"
#include "edits/totals.h"
#include "edits/wiring.h"

#include <carom/game.h>

#include <QObject>

namespace carom::editor {
namespace {

Action adding(const QString& counter, double amount) {
    return {.kind = ActionKind::Add, .counter = counter.toStdString(), .amount = amount};
}

Action penaltyShot() {
    return {.kind = ActionKind::Add, .counter = std::string(shotsCounter)};
}

/// What the table itself takes from a ball, which sand and slopes are measured by.
double tableDragOf(const Draft& draft) {
    return std::max(100.0, draft.original().level().physics.drag);
}

void makeSand(Draft& draft, const ThingType& type, const Placing& placing) {
    addReadyZone(draft, type,
                 {.points = areaOf(draft, placing), .layer = placing.layer, .drag = 5 * tableDragOf(draft)});
}

/// It falls the way that the drag mostly went.
void makeSlope(Draft& draft, const ThingType& type, const Placing& placing) {
    const Vec2 way = placing.to - placing.from;
    const double force = 1.5 * tableDragOf(draft);
    addReadyZone(draft, type,
                 {.points = areaOf(draft, placing),
                  .layer = placing.layer,
                  .force = std::abs(way.x) > std::abs(way.y) ? Vec2{std::copysign(force, way.x), 0}
                                                             : Vec2{0, std::copysign(force, way.y)}});
}

void makeDropTarget(Draft& draft, const ThingType& type, const Placing& placing) {
    const Rule drop = onTouch({adding(QObject::tr("score"), 500), {.kind = ActionKind::Hide, .seconds = 10}},
                              Toucher::Ball);
    const Vec2 half{placing.isClick() && placing.pressed.kind != kindOf<Wall>() ? 16.0 : 0, 0};
    addReadyMover(draft, type, {placing.from - half, placing.to + half, placing.layer, placing.pressed},
                  {.bounce = 0.5}, {.when = MoverTrigger::Rule, .rules = {drop}});
}

void makeDrain(Draft& draft, const ThingType& type, const Placing& placing) {
    makeReadyZone(draft, type, placing);
    const std::string balls = QObject::tr("balls").toStdString();
    adoptLevelRules(draft, {{.then = {{.kind = ActionKind::Set, .counter = balls, .amount = 3}}},
                            {.below = {{balls, 1}}, .then = {{ActionKind::Lose}}}});
}

} // namespace

void makeWallsScore(Draft& draft, std::vector<WallId> walls) {
    draft.add(Mover{.name = unusedName(draft.original().level().movers, QObject::tr("bumper").toStdString()),
                    .walls = std::move(walls),
                    .when = MoverTrigger::Rule,
                    .rules = {onTouch({adding(QObject::tr("score"), 100)}, Toucher::Ball)}});
}

void makeZonePocket(Draft& draft, Zone& zone) {
    const Level& level = draft.original().level();
    const Action count = adding(QObject::tr("potted"), 1);
    zone.rules = {onTouch({count, {ActionKind::Pocket}}, Toucher::ObjectBall),
                  onTouch({penaltyShot(), {ActionKind::Teleport}}, Toucher::CueBall)};
    std::size_t objectBalls = objectBallsOf(level);
    if (objectBalls > 0 && objectBalls == level.balls.size() && isOnEditableLayer(level, level.balls[0])) {
        Ball first = level.balls[0];
        first.cue = true;
        draft.set(first);
        --objectBalls;
    }
    adoptLevelRules(draft, {{.atLeast = {{count.counter, std::max<std::size_t>(1, objectBalls)}},
                             .then = {{ActionKind::Finish}}}});
}

bool lacksCueBall(const Level& level) {
    const auto heedsIt = [](const Zone& zone) {
        return std::ranges::count(zone.rules, Toucher::CueBall, &Rule::by) > 0;
    };
    return std::ranges::none_of(level.balls, &Ball::cue) && std::ranges::any_of(level.zones, heedsIt);
}

std::vector<ReadyMade> readyMadesForBalls() {
    const auto named = [](const QString& name, const char* icon, const char* color,
                          std::vector<Action> onBall = {}) {
        return ThingType{.name = name.toStdString(),
                         .color = color,
                         .icon = icon,
                         .rules =
                             onBall.empty() ? Rules() : Rules{onTouch(std::move(onBall), Toucher::Ball)}};
    };
    return {
        {named(QObject::tr("sand"), "sand", "#d9b96a"), QObject::tr("Sand"),
         QObject::tr("bunker rough slow golf"), QObject::tr("Drag: sand that slows a ball · Ctrl: no snap"),
         tableGames, makeSand},
        {named(QObject::tr("water"), "water", "#4da3ff", {penaltyShot(), {ActionKind::Teleport}}),
         QObject::tr("Water"), QObject::tr("pond hazard penalty golf"),
         QObject::tr("Drag: water that costs a shot, and sends the ball back · Ctrl: no snap"), tableGames,
         makeReadyZone},
        {named(QObject::tr("slope"), "slope", "#5fd38d"), QObject::tr("Slope"),
         QObject::tr("hill ramp wind force golf"),
         QObject::tr("Drag downhill: a slope that a ball rolls down · Ctrl: no snap"), tableGames, makeSlope},
        {named(QObject::tr("drop target"), "target", "#f06eb4"), QObject::tr("Drop Target"),
         QObject::tr("pinball score brick breakout"),
         QObject::tr("Drag, or click a wall: a target that scores and drops · Ctrl: no snap"), pinballGames,
         makeDropTarget},
        {named(QObject::tr("drain"), "drain", "#f2545b",
               {adding(QObject::tr("balls"), -1), {ActionKind::Teleport}}),
         QObject::tr("Drain"), QObject::tr("pinball lives lose game over"),
         QObject::tr("Drag: a drain. The third ball that falls into it ends the game · Ctrl: no snap"),
         pinballGames, makeDrain},
    };
}

} // namespace carom::editor
