#include "core/playing.h"
#include "support/rule_scenes.h"
#include "support/suite.h"

#include <carom/paths.h>

using namespace carom;
using namespace carom::generated;

class RulesTest : public QObject {
    Q_OBJECT
    using enum ActionKind;
    static inline const Input walking{{4, 0}};

    /// The names of the events that rules cause, in order.
    static QString storyOf(Game& game, int steps, const Input& input = walking) {
        QStringList story;
        for (int step = 0; step < steps; ++step) {
            for (const Event& event : game.step(input)) {
                if (event.kind == Event::Kind::Finish ||
                    (event.kind >= Event::Kind::Teleport && event.kind != Event::Kind::Rule))
                    story << QString::fromUtf8(nameOf(event.kind));
            }
        }
        return story.join(' ');
    }
    static Level withCoins(int count) {
        Level level = corridor();
        for (int coin = 0; coin < count; ++coin)
            level.markers.push_back({.position = {100.0 + 40 * coin, 50}, .gives = "coin"});
        return level;
    }
    static Level withBall(Vec2 velocity) {
        Level level = corridor();
        level.player.reset();
        level.balls = {{{50, 50}, velocity}};
        return level;
    }
    static Level overFloor() {
        return {.player = Player{.position = {100, 184}, .mode = PlayerMode::Platformer},
                .walls = {floorAt(400)},
                .physics = earth};
    }

private slots:
    void aTypesRulesAreThoseOfEachOfItsThings() {
        Level level = corridor();
        level.types = {{.name = "coin", .rules = {onTouch({adding("score", 10), acting(Hide)})}}};
        for (const Vec2 place : {Vec2{100, 25}, Vec2{160, 75}, Vec2{220, 20}})
            level.markers.push_back({.position = place, .type = "coin"});
        level.markers[1].rules = {onTouch({adding("own")}, {{"score", 20}})};
        Game game(level);
        const std::vector<Event> fired = playFor(game, 100, walking, Event::Kind::Rule);
        QCOMPARE(game.situation().keys, (Counts{{"own", 1}, {"score", 20}}));
        QVERIFY(fired.size() == 3 && fired[1].rule == 0 && fired[2].rule == 1);
        QVERIFY(!game.isShown(level.markers[0]) && game.isShown(level.markers[2]));
    }

    void aTimedGateLetsThroughOnlyAPlayerThatIsInTime() {
        for (const auto& [gate, end] : {std::pair(340.0, 1050.0), std::pair(580.0, 564.0)}) {
            Level level = corridor();
            level.zones = {stripAt(100, {onTouch({acting(Open, addGate(level, gate), 1.5)})})};
            Game game(level);
            QCOMPARE(storyOf(game, 250), "expire");
            VERIFY_NEAR(game.player()->position.x, end, 1e-3);
        }
    }

    void touchingAPlateAgainStartsItsTimeAgain() {
        Level level = corridor();
        level.zones = {stripAt(70, {onTouch({acting(Open, addGate(level, 900), 1)})})};
        Game game(level);
        playFor(game, 2, walking);
        playFor(game, 2, {{-4, 0}});
        playFor(game, 36);
        playFor(game, 2, walking);
        playFor(game, 58);
        QCOMPARE(progressOf(game), 1);
        playFor(game, 6);
        QCOMPARE(progressOf(game), 0);
    }

    void aPlateHoldsItsGateUntilItIsLeft() {
        Level level = corridor();
        const std::string gate = addGate(level, 900);
        level.zones = {stripAt(
            60, {onTouch({acting(Open, gate)}), {.on = RuleTrigger::Leave, .then = {acting(Close, gate)}}})};
        Game game(level);
        playFor(game, 100);
        QCOMPARE(progressOf(game), 1);
        playFor(game, 20, walking);
        QCOMPARE(progressOf(game), 0);
    }

    void aRuleKeepsAnyMoverAtItsFarEnd() {
        for (const MoverTrigger when : {MoverTrigger::Always, MoverTrigger::Touch, MoverTrigger::Button}) {
            Level level = corridor();
            level.rules = {{.then = {acting(Open, addGate(level, 900), 2)}}};
            level.movers[0].when = when;
            Game game(level);
            playFor(game, 3);
            for (int step = 0; step < 100; ++step) {
                game.step();
                QCOMPARE(progressOf(game), 1);
            }
            playFor(game, 19);
            QVERIFY(progressOf(game) < 1);
        }
    }

    void anExitWantsItsCoins() {
        for (const std::uint64_t wanted : {5, 6}) {
            Level level = withCoins(5);
            level.zones = {stripAt(500, {onTouch({acting(Finish)}, {{"coin", wanted}})})};
            Game game(level);
            QCOMPARE(storyOf(game, 150), wanted == 5 ? "finish" : "");
        }
    }

    void aRuleOfTheLevelFiresEachTimeThatItsConditionsComeToHold() {
        Level level = withCoins(7);
        level.rules = {{.atLeast = {{"coin", 3}}, .then = {adding("coin", -3), adding("life")}},
                       {.below = {{"life", 1}}, .then = {adding("poor")}},
                       {.atLeast = {{"life", 1}}, .then = {adding("alive")}}};
        Game game(level);
        const std::vector<Event> fired = playFor(game, 100, walking, Event::Kind::Rule);
        QCOMPARE(game.situation().keys, (Counts{{"alive", 1}, {"coin", 1}, {"life", 2}, {"poor", 1}}));
        QVERIFY(fired.size() == 4 && fired[1].key == "coin" && fired[2].key == "life");
    }

    void aCounterNeverFallsBelowZero() {
        Level level = corridor();
        level.zones = {stripAt(60, {onTouch({adding("a", -5), adding("a", 2), setting("b", -1)})})};
        Game game(level);
        game.step();
        QCOMPARE(game.situation().keys, (Counts{{"a", 2}}));
    }

    void aTimedChangeOfACounterIsUndone() {
        Level level = corridor();
        level.rules = {{.then = {setting("a", 2), setting("b", 2)}}};
        level.zones = {stripAt(60, {onTouch({{.kind = Add, .counter = "a", .amount = 3, .seconds = 1},
                                             {.kind = Set, .counter = "b", .amount = 9, .seconds = 1}})})};
        Game game(level);
        playFor(game, 60);
        QCOMPARE(game.situation().keys, (Counts{{"a", 5}, {"b", 9}}));
        game.step();
        QCOMPARE(game.situation().keys, (Counts{{"a", 2}, {"b", 2}}));
    }

    void rulesThatSetEachOtherOffAreStoppedWithinTheStep() {
        Level level = corridor();
        level.rules = {{.atLeast = {{"a", 1}}, .then = {setting("a", 0)}},
                       {.below = {{"a", 1}}, .then = {setting("a", 1)}}};
        Game game(level);
        QCOMPARE(storyOf(game, 10), "runaway");
        QCOMPARE(game.player()->position.x, 90);
    }

    void aLongChainOfRulesIsNoRunaway() {
        Level level = corridor();
        for (std::uint64_t link = 0; link < 20'000; ++link)
            level.rules.push_back({.atLeast = {{"a", link}}, .then = {adding("a")}});
        Game game(level);
        QCOMPARE(storyOf(game, 1), "");
        QCOMPARE(game.counter("a"), 20'000U);
    }

    void deathGoesBackToTheCheckpointWithTheCounters() {
        Level level = withCoins(1);
        level.player->health = 2;
        level.markers.push_back({.position = {210, 50}, .rules = {onTouch({acting(Checkpoint)})}});
        level.zones = {stripAt(400, {onTouch({hurting()})}), stripAt(600, {onTouch({hurting()})})};
        Game game(level);
        QCOMPARE(storyOf(game, 133), "checkpoint hurt");
        QCOMPARE(game.health(), 1);
        QCOMPARE(storyOf(game, 1), "hurt die");
        QVERIFY(game.player()->position == (Vec2{210, 50}) && game.health() == 2 &&
                game.counter("coin") == 1);
    }

    void aRestartZoneHeedsTheCheckpoint() {
        Level level = corridor();
        level.zones = {stripAt(200, {onTouch({acting(Checkpoint)})}), stripAt(400)};
        level.zones[1].restart = true;
        Game game(level);
        QCOMPARE(storyOf(game, 84), "checkpoint teleport");
        QCOMPARE(game.player()->position, (Vec2{210, 50}));
    }

    void aCheckpointAmongSpikesKillsOnceAStep() {
        Level level = corridor();
        level.zones = {stripAt(40, {onTouch({hurting(), adding("deaths")})})};
        Game game(level);
        playFor(game, 5, walking);
        QCOMPARE(game.counter("deaths"), 5U);
    }

    void afterTheEndTheDesignersRulesRest() {
        Level level = corridor();
        level.zones = {stripAt(100, {onTouch({acting(Lose)})}), stripAt(200, {onTouch({adding("score")})}),
                       stripAt(300)};
        level.zones[2].exit = true;
        Game game(level);
        QCOMPARE(storyOf(game, 100), "lose");
        QVERIFY(game.situation().lost && !game.situation().finished && game.counter("score") == 0);
    }

    void anEnemyHurtsWhereItIsAndCanBeWokenAndHidden() {
        Level level = corridor();
        level.markers = {{.position = {600, 50},
                          .id = 1,
                          .enemy = true,
                          .enemySight = 0,
                          .rules = {onTouch({hurting(), acting(Hide)})}}};
        level.rules = {{.after = 1, .then = {acting(Wake, "marker:1")}}};
        Game game(level);
        playFor(game, 59);
        QCOMPARE(game.positionOf(enemyBody(0)).x, 600);
        QCOMPARE(storyOf(game, 600, {}), "hurt die");
        QVERIFY(!game.isInPlay(enemyBody(0)));
        playFor(game, 100, walking);
        QCOMPARE(game.player()->position.x, 450);
    }

    void aPlatformCrumblesAndComesBack() {
        Level level = overFloor();
        level.walls.push_back({2, {50, 200}, {150, 200}});
        level.movers = {{.walls = {2},
                         .when = MoverTrigger::Rule,
                         .rules = {{.on = RuleTrigger::Touch, .after = 0.5, .then = {acting(Hide, "", 2)}}}}};
        Game game(level);
        playFor(game, 28);
        QCOMPARE(game.player()->position.y, 184);
        playFor(game, 92);
        VERIFY_NEAR(game.player()->position.y, 384, 1e-3);
        QVERIFY(!game.isWallShown(2) && !game.cast({100, 100}, {0, 200}));
        playFor(game, 40);
        QVERIFY(game.isWallShown(2) && game.cast({100, 100}, {0, 200}));
    }

    void aSpringThrowsAsHighWhenInTheStepItIsMet() {
        for (const double start : {184.0, 150.3, 77.7}) {
            Level level = overFloor();
            level.player->position.y = start;
            level.zones = {
                zoneOver({{50, 220}, {150, 230}}, {onTouch({{.kind = Launch, .velocity = {0, -560}}})})};
            Game game(level);
            while (game.situation().footing.velocity.y >= 0)
                game.step();
            double least = Box::infinity;
            for (int step = 0; step < 60; ++step) {
                game.step();
                least = std::min(least, game.player()->position.y);
            }
            VERIFY_NEAR(least, 44, 0.05);
        }
    }

    void noSpeedSkipsARuleAndOnceIsOnce() {
        for (const bool once : {false, true}) {
            Level level = withBall({60'000, 0});
            level.zones = {stripAt(500, {onTouch({adding("zone")}, {}, Toucher::Ball)})};
            level.markers = {
                {.position = {700, 50}, .rules = {onTouch({adding("marker")}, {}, Toucher::Ball)}}};
            level.movers = {{.walls = {2}, .rules = {onTouch({adding("wall")}, {}, Toucher::Ball)}}};
            level.zones[0].rules[0].once = once;
            Game game(level);
            playFor(game, 10); // Eight times along the corridor, and 528 of a ninth.
            QCOMPARE(game.situation().keys, (Counts{{"marker", 8}, {"wall", 4}, {"zone", once ? 1 : 9}}));
        }
    }

    void aWalkerThatGoesOnPressingHasTouchedOnce() {
        Level level = corridor();
        addGate(level, 100);
        level.movers[0].rules = {onTouch({adding("touches")}),
                                 {.on = RuleTrigger::Leave, .then = {adding("leaves")}}};
        Game game(level);
        playFor(game, 50, walking);
        QCOMPARE(game.situation().keys, (Counts{{"touches", 1}}));
        game.step();
        QCOMPARE(game.counter("leaves"), 1U);
    }

    void aDropTargetIsHitBeforeItDrops() {
        Level level = withBall({240, 0});
        addGate(level, 200);
        level.movers[0].rules = {onTouch({acting(Hide)}, {}, Toucher::Ball)};
        Game game(level);
        playFor(game, 180);
        VERIFY_NEAR(game.balls()[0].position, (Vec2{402, 50}), 0.1);
    }

    void aBallThatRestsOnAHiddenWallFalls() {
        Level level{.balls = {{{100, 192}}},
                    .walls = {floorAt(200, 0)},
                    .physics = earth,
                    .movers = {{.walls = {1}, .id = 1}},
                    .rules = {{.after = 2, .then = {acting(Hide, "mover:1")}}}};
        Game game(level);
        playFor(game, 130);
        QVERIFY(game.balls()[0].position.y > 200);
    }

    void sandBrakesAndASlopePulls() {
        Level level = withBall({300, 0});
        level.zones = {zoneOver({{200, 0}, {900, 100}})};
        level.zones[0].drag = 460;
        Game sand(level);
        playFor(sand, 200);
        VERIFY_NEAR(sand.balls()[0].position.x, 192 + 300.0 * 300 / 920, 5);
        QCOMPARE(sand.balls()[0].velocity, Vec2{});

        level = withBall({});
        level.zones = {zoneOver({{0, 0}, {900, 100}})};
        level.zones[0].force = {460, 0};
        Game slope(level);
        playFor(slope, 61); // It enters in the first.
        VERIFY_NEAR(slope.balls()[0].position.x, 280, 1e-6);
    }

    void anUpdraughtLiftsAPlatformerOffItsFloor() {
        Level level = overFloor();
        level.player->position.y = 384;
        level.zones = {zoneOver({{0, 0}, {200, 400}})};
        level.zones[0].force = {0, -1180};
        Game game(level);
        playFor(game, 61);
        VERIFY_NEAR(game.player()->position.y, 284, 0.01);
    }

    void waterSendsABallBackToWhereItWasShotFrom() {
        Level level = withBall({});
        level.physics = {.drag = 100, .fastestShot = 200};
        level.zones = {stripAt(400, {onTouch({adding("shots"), sendingTo({})}, {}, Toucher::Ball)})};
        Game game(level);
        for (const std::uint64_t shots : {1, 3}) {
            game.step({.shot = Shot{0, {5000, 0}}});
            playFor(game, 200);
            VERIFY_NEAR(game.balls()[0].position.x, 250, 1e-6);
            QCOMPARE(game.counter(shotsCounter), shots);
        }
    }

    void aPocketTakesObjectBallsAndGivesTheCueBallBack() {
        Level level = withBall({});
        level.balls = {{.position = {50, 30}, .cue = true}, {{50, 70}, {600, 0}}};
        level.zones = {stripAt(400, {onTouch({acting(Pocket), adding("potted")}, {}, Toucher::ObjectBall),
                                     onTouch({sendingTo({})}, {}, Toucher::CueBall)})};
        level.rules = {{.atLeast = {{"potted", 1}}, .after = 1, .then = {acting(Finish)}}};
        Game game(level);
        game.step({.shot = Shot{0, {900, 0}}});
        QCOMPARE(storyOf(game, 200, {}), "teleport finish");
        QVERIFY(game.isInPlay(0) && game.positionOf(0) == (Vec2{50, 30}));
        QVERIFY(!game.isInPlay(1) && game.counter("potted") == 1);
    }

    void aMoverWaitsAtEachOfItsStops() {
        const Level level{
            .walls = {{1, {0, 0}, {20, 0}}},
            .movers = {
                {.walls = {1}, .slide = {100, 300}, .seconds = 4, .wait = 1, .stops = {{100, 0}, {100, 0}}}}};
        Game game(level);
        // A second a hundred units, and a second at each stop and end.
        for (const Vec2 place : {Vec2{100, 0},
                                 {100, 0},
                                 {100, 100},
                                 {100, 200},
                                 {100, 300},
                                 {100, 300},
                                 {100, 200},
                                 {100, 100},
                                 {100, 0},
                                 {100, 0},
                                 {0, 0},
                                 {0, 0},
                                 {100, 0}}) {
            playFor(game, 60);
            VERIFY_NEAR(game.placementOf(1).shift, place, 1e-6);
        }
    }

    void aPlatformerRidesRoundTheCornersOfARoute() {
        Level level = overFloor();
        level.walls.push_back({2, {50, 200}, {150, 200}});
        level.movers = {{.walls = {2}, .slide = {0, -90}, .seconds = 1.37, .stops = {{130, 0}, {70, -50}}}};
        Game game(level);
        for (int step = 0; step < 400; ++step) {
            game.step();
            VERIFY_NEAR(game.player()->position - game.placementOf(2).shift, (Vec2{100, 184}), 1e-3);
        }
    }

    void whatAMoverCarriesIsTouchedWhereItIsAtAnySpeed() {
        for (const bool turns : {false, true}) {
            Level level = corridor();
            level.player->position = {600, 50};
            level.movers = {
                turns ? Mover{.pivot = {600, 350},
                              .turn = 180,
                              .seconds = 0.01,
                              .when = MoverTrigger::Given,
                              .id = 1}
                      : Mover{.slide = {-600, 0}, .seconds = 0.01, .when = MoverTrigger::Given, .id = 1}};
            const Vec2 start{900, turns ? 350.0 : 50.0};
            level.markers = {{.position = start, .gives = "coin", .rides = "mover:1"}};
            level.zones = {zoneOver(Box::around(start, 5), {onTouch({adding("cuts")})})};
            level.zones[0].rides = "mover:1";
            Game game(level);
            game.step();
            QCOMPARE(game.situation().keys, (Counts{{"coin", 1}, {"cuts", 1}}));
            VERIFY_NEAR(game.placementOf(level.zones[0])(start), (Vec2{300, start.y}), 1e-6);
        }
    }

    void aHiddenThingWaitsToBeShown() {
        Level level = withCoins(1);
        level.markers[0].id = 1;
        level.markers[0].hidden = true;
        level.zones = {stripAt(200, {onTouch({acting(Show, "marker:1")})})};
        Game game(level);
        playFor(game, 40, walking);
        QVERIFY(game.counter("coin") == 0 && game.isShown(level.markers[0]));
        playFor(game, 40, {{-4, 0}});
        QCOMPARE(game.counter("coin"), 1U);
    }

    void pathsGoRoundWhatKillsAndThroughWhatIsHidden() {
        Level level = corridor();
        level.zones = {zoneOver({{200, 0}, {220, 60}}, {onTouch({hurting()})})};
        level.rules = {{.then = {acting(Hide, addGate(level, 400))}}};
        Game game(level);
        PathFinder finder(game);
        QVERIFY(!finder.find({50, 30}, {600, 30}, 16));
        game.step();
        const Path path = finder.find({50, 30}, {600, 30}, 16);
        QVERIFY(path && boundsOf(path.points).max.y >= 76);
    }

    void anEditKeepsWhatRulesHaveDone() {
        Level level = corridor();
        level.zones = {stripAt(60, {onTouch({acting(Open, addGate(level, 900), 1), acting(Hide)})})};
        level.zones[0].id = 7;
        Game game(level);
        playFor(game, 30);
        level.zones.insert(level.zones.begin(), stripAt(500, {onTouch({hurting()})}));
        game.follow(level);
        QVERIFY(!game.isShown(level.zones[1]) && progressOf(game) == 1);
        QCOMPARE(storyOf(game, 40, {}), "expire");
        QCOMPARE(progressOf(game), 0);
    }
};

CAROM_TEST_SUITE(rules_test, RulesTest)
#include "rules_test.moc"
