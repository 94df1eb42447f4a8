#include "checks/scenes.h"
#include "support/rule_scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::generated;

class RuleProofTest : public QObject {
    Q_OBJECT
    using enum ActionKind;

    static Level withExit() {
        Level level = corridor();
        level.markers = {{.name = "way out", .position = {1150, 50}, .exit = true}};
        return level;
    }
    /// "proved", or else the messages of its errors and doubts. A solution must finish.
    static QString verdictOf(const Level& level) {
        const CheckReport report = scenes::reportOf(level);
        if (report.solution && !scenes::played(level, *report.solution).situation().finished)
            return "a solution that does not finish";
        QStringList messages;
        for (const Problem& problem : report.problems) {
            if (infoOf(problem.kind).isError || problem.kind == ProblemKind::NotProved)
                messages << describe(problem.message).c_str();
        }
        return report.proved && messages.empty() ? "proved" : messages.join(" | ");
    }
    static void addOneWay(Level& level, double x, double height = 100) {
        addWall(level.walls, {x, 0}, {x, height});
        level.walls.back().oneWay = true;
    }
    /// A hall 1200 by 400 with fifty coins in five columns, and an exit that wants some.
    static Level hallOfCoins(std::uint64_t wanted) {
        Level level{.player = Player{{50, 50}}};
        addRoom(level.walls, {{0, 0}, {1200, 400}});
        for (int column = 0; column < 5; ++column) {
            for (int row = 0; row < 10; ++row)
                level.markers.push_back(
                    {.position = {120.0 + 200 * column + 60 * (row % 2), 20.0 + 40 * row}, .gives = "coin"});
        }
        level.markers.push_back({.name = "way out",
                                 .position = {1150, 200},
                                 .rules = {onTouch({acting(Finish)}, {{"coin", wanted}})}});
        return level;
    }

private slots:
    void aTimedGateHasItsTimeToSpareMeasured() {
        Level level = withExit();
        level.zones = {stripAt(100, {onTouch({acting(Open, addGate(level, 340), 1.5)})})};
        QCOMPARE(verdictOf(level), "proved");
        const CheckReport report = scenes::reportOf(level);
        QCOMPARE(report.races.size(), 1U);
        // From 84 to 340 takes 64 steps of the 90, and the gate then takes one or two to get to the player.
        QVERIFY2(report.races[0].spare > 0.4 && report.races[0].spare < 0.55,
                 describe(report.races[0].message).c_str());
    }

    void aGateThatShutsFirstSaysByHowMuch() {
        Level level = withExit();
        level.zones = {stripAt(100, {onTouch({acting(Open, addGate(level, 580), 1.5)})})};
        QCOMPARE(verdictOf(level),
                 "The player cannot get to an exit: “gate” shuts at least 0.2 s before it can be there.");
    }

    void aGateBehindAWallIsAsFarAsTheWayRoundIt() {
        // The way is over 1,900 long, which takes 8 s. The gate is 100 from the plate.
        for (int seconds = 2; seconds <= 10; ++seconds) {
            Level level{.player = Player{{50, 50}}, .markers = {{.position = {50, 150}, .exit = true}}};
            addRoom(level.walls, {{0, 0}, {1200, 200}});
            addChain(level.walls, {{0, 100}, {500, 100}, {1100, 100}});
            level.zones = {stripAt(100, {onTouch({acting(Open, addGate(level, 140), seconds)})})};
            level.walls.back() = {level.walls.back().id, {140, 100}, {140, 200}};
            level.movers[0].slide = {0, 100};
            const std::optional<bool> finishable = scenes::reportOf(level).finishable;
            QVERIFY2(seconds <= 6   ? finishable == false
                     : seconds >= 9 ? finishable == true
                                    : seconds == 8 || finishable != true,
                     qPrintable(QString::number(seconds) + verdictOf(level)));
        }
    }

    void aTimedGateIsAOneWayForWhatWasLeftBehind() {
        Level level = withExit();
        level.markers = {{.position = {20, 20}, .gives = "red"},
                         {.position = {1150, 50}, .rules = {onTouch({acting(Finish)}, {{"red", 1}})}}};
        level.zones = {stripAt(100, {onTouch({acting(Open, addGate(level, 340), 5)})})};
        level.zones[0].name = "plate";
        QCOMPARE(verdictOf(level),
                 "Softlock: the player can let the time of “plate” run out, and then cannot finish.");
        level.zones.push_back(stripAt(500, level.zones[0].rules));
        QCOMPARE(verdictOf(level), "proved");
        // The way back is a race that cannot be won.
        level.zones[1] = stripAt(900, {onTouch({acting(Open, "mover:1", 1)})});
        QVERIFY(verdictOf(level).startsWith("Softlock"));
    }

    void aPlateThatMustBeStoodOnOpensOnlyWhatIsNear() {
        for (const double seconds : {0.05, 5.0}) {
            Level level = withExit();
            const std::string gate = addGate(level, 300);
            level.movers[0].seconds = seconds;
            level.zones = {stripAt(100, {onTouch({acting(Open, gate)}),
                                         {.on = RuleTrigger::Leave, .then = {acting(Close, gate)}}})};
            QVERIFY(scenes::reportOf(level).finishable == (seconds > 1));
        }
    }

    void hazardsCostHealth() {
        Level level = withExit();
        level.zones = {stripAt(300, {onTouch({hurting()})}), stripAt(600, {onTouch({hurting()})})};
        for (const double health : {1, 2, 3}) {
            level.player->health = health;
            QVERIFY2(scenes::reportOf(level).finishable == (health == 3), qPrintable(verdictOf(level)));
        }
        QCOMPARE(verdictOf(level), "proved");
        // It dies at the second, and comes to it again in full health.
        level.player->health = 2;
        level.zones.push_back(stripAt(450, {onTouch({acting(Checkpoint)})}));
        QCOMPARE(verdictOf(level), "proved");
    }

    void aCheckpointAmongSpikesIsASoftlock() {
        Level level = withExit();
        level.zones = {zoneOver({{500, 0}, {560, 40}}, {onTouch({hurting()})})};
        level.zones[0].name = "spikes";
        level.markers.push_back({.position = {530, 45}, .rules = {onTouch({acting(Checkpoint)})}});
        QCOMPARE(verdictOf(level), "Softlock: the player can die at “spikes”, and then cannot finish.");
    }

    void theSolutionDodgesASaw() {
        Level level = withExit();
        for (const double x : {300, 380, 700}) {
            level.movers.push_back({.slide = {0, 140}, .seconds = x / 400, .id = level.movers.size() + 1});
            level.markers.push_back({.name = "saw",
                                     .position = {x, -20},
                                     .radius = 24,
                                     .rules = {onTouch({hurting()})},
                                     .rides = "mover:" + std::to_string(level.movers.size())});
        }
        QCOMPARE(verdictOf(level), "proved");
    }

    void theWayBackPastWhatMovesIsPlayed_data() {
        QTest::addColumn<bool>("isHazard");
        QTest::addColumn<bool>("givesWay");
        QTest::newRow("a hazard that swings clear") << true << true;
        QTest::newRow("a hazard that always fills the corridor") << true << false;
        QTest::newRow("a slow gate") << false << true;
        QTest::newRow("a gate that flickers") << false << false;
    }
    void theWayBackPastWhatMovesIsPlayed() {
        QFETCH(const bool, isHazard);
        QFETCH(const bool, givesWay);
        Level level = corridor();
        level.player->position.x = 200;
        level.markers = {{.name = "way out", .position = {300, 50}, .exit = true}};
        level.zones = {stripAt(0, {onTouch({sendingTo(Vec2{900, 50})})}),
                       stripAt(890, {onTouch({acting(Checkpoint)})})};
        if (isHazard) {
            level.movers = {{.slide = {0, givesWay ? 300.0 : 5}, .id = 1}};
            level.zones.push_back(zoneOver({{600, -10}, {640, 110}}, {onTouch({hurting()})}));
            level.zones.back().rides = "mover:1";
        } else {
            addWall(level.walls, {600, 0}, {600, 100});
            level.movers = {{.walls = {level.walls.back().id},
                             .slide = {0, givesWay ? 100.0 : 40},
                             .seconds = givesWay ? 1 : 0.01}};
        }
        QCOMPARE(verdictOf(level),
                 givesWay ? "proved" : "Whether the player can get stuck depends on a race with a mover.");
    }

    void aMarkerBehindAOneWayWallIsOutOfReach() {
        for (const bool hasExit : {false, true}) {
            Level level = withExit();
            level.markers[0].position.x = 300;
            level.markers[0].exit = hasExit;
            level.markers.push_back({.name = "coin", .position = {900, 50}});
            addWall(level.walls, {600, 100}, {600, 0});
            level.walls.back().oneWay = true;
            QCOMPARE(verdictOf(level), "The player cannot reach the marker “coin”.");
            level.zones = {stripAt(0, {onTouch({sendingTo(Vec2{1000, 50})})})};
            QCOMPARE(verdictOf(level), "proved");
        }
    }

    void aSecretDoorAndAWallSwitchAreTouched() {
        Level level = withExit();
        addGate(level, 300);
        level.movers[0].slide = {};
        level.movers[0].rules = {onTouch({acting(Hide)})};
        const std::string gate = addGate(level, 600);
        addWall(level.walls, {400, 0}, {400, 20});
        level.movers.push_back({.walls = {level.walls.back().id}, .rules = {onTouch({acting(Open, gate)})}});
        QCOMPARE(verdictOf(level), "proved");
        level.movers[0].rules.clear();
        QVERIFY(scenes::reportOf(level).finishable == false);
    }

    void anExitThatWantsTooManyCoinsSaysSo() {
        QCOMPARE(verdictOf(hallOfCoins(50)), "proved");
        QCOMPARE(
            verdictOf(hallOfCoins(51)),
            "The player cannot get to an exit: “way out” wants 51 of “coin”, and it can have 50 at most.");
    }

    void fiftyCoinsBetweenOneWaysAreFewStates() {
        for (const bool hasGate : {false, true}) {
            for (const std::uint64_t wanted : {30, 31}) {
                Level level = hallOfCoins(wanted);
                addOneWay(level, 450, 400);
                if (hasGate) {
                    addWall(level.walls, {1100, 0}, {1100, 400});
                    level.movers = {{.walls = {level.walls.back().id},
                                     .slide = {0, 400},
                                     .when = MoverTrigger::Rule,
                                     .id = 1}};
                    level.rules = {{.atLeast = {{"coin", wanted}}, .then = {acting(Open, "mover:1")}}};
                }
                const QString verdict = verdictOf(level);
                QVERIFY2(wanted == 30 ? verdict == "proved"
                                      : verdict.startsWith("Softlock") && !verdict.contains("limit"),
                         qPrintable(verdict));
            }
        }
    }

    void coinsThatCannotBeMissedAreNoSoftlock() {
        Level level = corridor();
        for (int coin = 0; coin < 12; ++coin)
            level.markers.push_back({.position = {120.0 + 70 * coin, 50}, .gives = "coin", .radius = 25});
        addOneWay(level, 1000);
        level.markers.push_back(
            {.position = {1150, 50}, .rules = {onTouch({acting(Finish)}, {{"coin", 12}})}});
        QCOMPARE(verdictOf(level), "proved");
    }

    void theLevelsOwnRuleMayFinishIt() {
        Level level = hallOfCoins(1);
        level.markers.pop_back();
        level.rules = {{.atLeast = {{"coin", 50}}, .after = 2, .then = {acting(Finish)}}};
        QCOMPARE(verdictOf(level), "proved");
    }

    void aTimeLimitIsARace() {
        for (const double seconds : {3, 30}) {
            Level level = withExit();
            level.rules = {{.after = seconds, .then = {acting(Lose)}}};
            QVERIFY2(scenes::reportOf(level).finishable == (seconds == 30), qPrintable(verdictOf(level)));
        }
    }

    void whatBallsAndEnemiesSetOffIsNeverRuledOut() {
        for (const Toucher by : {Toucher::Ball, Toucher::Enemy}) {
            Level level = withExit();
            level.balls = {{{100, 20}}};
            level.zones = {stripAt(200, {onTouch({acting(Open, addGate(level, 600))}, {}, by)})};
            QCOMPARE(verdictOf(level),
                     "Whether the level can be finished depends on rules that balls or enemies set off.");
        }
    }

    void aRuleThatTeleportsOutOfTheLevelIsALeak() {
        Level level = corridor();
        level.markers = {{.position = {300, 50}, .rules = {onTouch({sendingTo(Vec2{300, 500})})}}};
        QVERIFY(scenes::reportOf(level).sealed == false);
        level.markers[0].rules[0].atLeast = {{"never", 1}};
        QVERIFY(scenes::reportOf(level).sealed == true);
    }

    void aBrokenRuleIsAnError() {
        Level level = withExit();
        level.zones = {stripAt(100, {onTouch({}), onTouch({acting(Open, std::string(missingTarget))})})};
        level.zones[0].name = "plate";
        QCOMPARE(verdictOf(level), "Rule 2 of “plate” has no target: it was deleted, or is not chosen yet.");
        level.zones.clear();
        level.rules = {{.atLeast = {{"a", 1}}, .then = {setting("a", 0)}},
                       {.below = {{"a", 1}}, .then = {setting("a", 1)}}};
        QVERIFY(verdictOf(level).contains("set each other off without end"));
    }
};

CAROM_TEST_SUITE(rule_proof_test, RuleProofTest)
#include "rule_proof_test.moc"
