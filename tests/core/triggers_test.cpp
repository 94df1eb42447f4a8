#include "core/playing.h"
#include "support/suite.h"

#include <carom/inspect.h>

using namespace carom;

class TriggersTest : public QObject {
    Q_OBJECT

    /// The player, a door across the way, and an exit.
    static Level corridor(const std::string& needs) {
        Level level{.player = Player{{40, 0}},
                    .markers = {{.name = "out", .position = {380, 0}, .exit = true}},
                    .walls = roomOf({{0, -32}, {400, 32}})};
        level.walls.push_back({5, {200, -32}, {200, 32}});
        level.movers = {{.walls = {5},
                         .slide = {0, -64},
                         .seconds = 0.5,
                         .when = MoverTrigger::Touch,
                         .wait = 3,
                         .needs = needs}};
        return level;
    }

private slots:
    void aDoorOpensAtATouchWaitsAndCloses() {
        Game game(corridor({}));
        playFor(game, 30, {{4, 0}});
        QCOMPARE(progressOf(game), 0.0);
        const std::vector<Event> finishes = playFor(game, 100, {{4, 0}}, Event::Kind::Finish);
        QVERIFY(finishes.size() == 1 && finishes[0].name == "out" && game.situation().finished);
        QCOMPARE(progressOf(game), 1.0);
        playFor(game, 150);
        QCOMPARE(progressOf(game), 0.0);
    }

    void aClosingDoorOpensAgain() {
        Level level = corridor({});
        Game game(level);
        playFor(game, 40, {{4, 0}});
        playFor(game, 30);
        playFor(game, 4, {{4, 0}});
        playFor(game, 2, {{0, 8}});
        QCOMPARE(playFor(game, 200, {}, Event::Kind::Crush).size(), 1U);
        playFor(game, 30);
        QCOMPARE(progressOf(game), 1.0);
        VERIFY_NEAR(game.positionOf(playerBody), {200, 16}, 1e-6);
    }

    void aLockedDoorNeedsItsKeyWhichNoSpeedSkips() {
        Level level = corridor("red");
        Game locked(level);
        QVERIFY(playFor(locked, 180, {{4, 0}}, Event::Kind::Finish).empty());
        VERIFY_NEAR(locked.positionOf(playerBody), {184, 0}, 1e-9);
        level.markers.push_back({.name = "key", .position = {100, 0}, .id = 9, .gives = "red"});
        Game game(level);
        const std::vector<Event> takes = playFor(game, 1, {{500, 0}}, Event::Kind::Take);
        QVERIFY(takes.size() == 1 && takes[0].name == "key" && game.isTaken(9));
        VERIFY_NEAR(takes[0].hit.t, 44.0 / 500, 1e-8);
        QCOMPARE(playFor(game, 90, {{500, 0}}, Event::Kind::Finish).size(), 1U);
        QCOMPARE(game.situation().keys.at("red"), 1U);
    }

    void eachSpentKeyUnlocksOneMoverForGood() {
        Level level{.player = Player{},
                    .markers = {{.gives = "coin"}, {.position = {40, 0}, .gives = "coin"}}};
        for (WallId id = 1; id <= 3; ++id) {
            level.walls.push_back(floorAt(100.0 * static_cast<double>(id), 1, id));
            level.movers.push_back({.walls = {id},
                                    .slide = {10, 0},
                                    .seconds = 0.1,
                                    .when = MoverTrigger::Given,
                                    .needs = "coin",
                                    .spends = true});
        }
        Game game(level);
        QCOMPARE(playFor(game, 60, {{1, 0}}, Event::Kind::Take).size(), 2U);
        const std::vector<MoverState>& movers = game.situation().movers;
        QVERIFY(movers[0].progress == 1 && movers[1].progress == 1 && movers[2].progress == 0 &&
                game.situation().keys.empty());
    }

    void anEnemyStandsUntilItSeesThePlayerAndCatchesItOnce() {
        Level level = corridor({});
        level.markers = {{.name = "guard", .position = {300, 0}, .enemy = true}};
        Game game(level);
        playFor(game, 36, {{4, 0}});
        QVERIFY(game.positionOf(enemyBody(0)) == (Vec2{300, 0}));
        game.step({{4, 0}});
        const std::vector<Event> catches = playFor(game, 120, {}, Event::Kind::Catch);
        QVERIFY(catches.size() == 1 && catches[0].name == "guard" && catches[0].body == enemyBody(0));
        VERIFY_NEAR(distance(game.positionOf(enemyBody(0)), {184, 0}), 32, 1e-6);
    }

    void followingAnEditKeepsWhatSurvives() {
        Level level = corridor({});
        level.movers[0].id = 5;
        Game game(level);
        playFor(game, 50, {{4, 0}});
        const double progress = progressOf(game);
        level.movers.insert(level.movers.begin(), {.id = 2});
        level.physics.drag = 9;
        game.follow(level);
        QVERIFY(progress > 0 && game.situation().movers.at(1).progress == progress &&
                game.physics().drag == 9);
    }

    void theButtonsOfALevelAreListedOnce() {
        Level level{.player = Player{.mode = PlayerMode::Platformer}};
        for (const char* button : {"left", "jump", "left", ""})
            level.movers.push_back({.when = MoverTrigger::Button, .button = button});
        level.movers.push_back({.button = "unused"});
        QCOMPARE(buttonsOf(level.player, level.movers), (std::vector<std::string>{"jump", "down", "left"}));
    }

    void aTraceNamesTheMoverOrTheBallThatWasMetFirst() {
        const Game game(Level{.balls = {{{50, 0}, {}, 5}, {{120, 0}, {}, 5}},
                              .walls = wallsOf({{{0, -50}, {0, 50}}, {{135, -50}, {135, 50}}}),
                              .physics = {.bodiesCollide = true},
                              .movers = {{.walls = {1}, .slide = {80, 0}, .seconds = 1.0 / 60}}});
        const Trace trace = traceStep(game, {}, std::array{0}).at(0);
        QVERIFY(trace.legs.size() >= 3 && trace.legs[0].candidates.at(0).hit.wall == 1);
        VERIFY_NEAR(trace.legs[0].candidates[0].hit.t, 45.0 / 80, 1e-9);
        QVERIFY(trace.legs[1].candidates.at(0).other == 1);
        Game played = game;
        played.step();
        QVERIFY(trace.motion.position == played.balls()[0].position &&
                trace.legs.back().to == trace.motion.position);
    }
};

CAROM_TEST_SUITE(triggers_test, TriggersTest)
#include "triggers_test.moc"
