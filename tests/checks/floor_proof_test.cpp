#include "scenes.h"
#include "support/suite.h"
#include "support/terraces.h"

#include <set>

using namespace carom;
using namespace carom::generated;
using namespace carom::scenes;

class FloorProofTest : public QObject {
    Q_OBJECT

    static Level withExit(Level level = hallway()) {
        level.markers.push_back({.position = {1150, 50}, .exit = true});
        return level;
    }
    /// Such as "yes softlock". A yes has been played.
    static QString verdictOf(const Level& level) {
        const CheckReport report = reportOf(level);
        return ((isSolved(level, report)      ? "yes "
                 : report.finishable == false ? "no "
                                              : "unknown ") +
                kindsOf(report))
            .trimmed();
    }
    /// The key lies behind the start, on a terrace. The door is below that.
    static Level dropBeforeKey() {
        Level level = withExit();
        level.player->position.x = 200;
        addStretch(level, 0, 400, 128);
        level.markers.push_back({.position = {40, 50}, .gives = "red"});
        addWall(level.walls, {900, 0}, {900, 100});
        level.movers.push_back(
            {.walls = {5}, .when = MoverTrigger::Touch, .wait = 3, .needs = "red", .id = 1, .rise = 96});
        return level;
    }
    static Level belowATerrace(double rest, MoverTrigger when) {
        Level level = withExit();
        addStretch(level, 500, 1200, 128);
        addLift(level, addStretch(level, 400, 500, rest), rest == 0 ? 128 : -128, when).button =
            when == MoverTrigger::Button ? "lift" : "";
        return level;
    }

    /// The cells that a plain search of the terraces gets to, with each lift at any of its heights.
    static std::set<int> cellsReached(const Level& level, int start, int side) {
        const auto heightsOf = [&](int cell) {
            const Floor& floor = level.floors[cell];
            std::vector<Heights> all{{floor.height, floor.ceiling.value_or(Box::infinity)}};
            for (const Mover& lift : level.movers) {
                for (int part = 1; part <= 15 && lift.floors[0] == floor.id; ++part)
                    all.push_back({floor.height + lift.rise * part / 15});
            }
            return all;
        };
        std::set<int> reached{start};
        for (std::vector<int> open{start}; !open.empty();) {
            const int cell = open.back();
            open.pop_back();
            for (int next = 0; next < side * side; ++next) {
                if (std::abs(next % side - cell % side) + std::abs(next / side - cell / side) != 1)
                    continue;
                for (const Heights from : heightsOf(cell)) {
                    for (const Heights to : heightsOf(next)) {
                        if (to.floor - from.floor <= 24 &&
                            std::min(from.ceiling, to.ceiling) - std::max(from.floor, to.floor) >= 56 &&
                            reached.insert(next).second)
                            open.push_back(next);
                    }
                }
            }
        }
        return reached;
    }

private slots:
    void aLedgeOrALowCeilingBarsTheWay() {
        for (const auto& [height, ceiling, verdict] : {std::tuple(24, 80, "yes"),
                                                       {25, 200, "no unfinishable"},
                                                       {0, 55, "no unreachable-marker unfinishable"}}) {
            Level level = withExit();
            addStretch(level, 400, 500, height, ceiling);
            QCOMPARE(verdictOf(level), verdict);
        }
    }

    void aDropBeforeTheKeyIsASoftlock() {
        const Level level = dropBeforeKey();
        QCOMPARE(verdictOf(level), "yes softlock");
        const Problem problem = problemsOf(level, ProblemKind::Softlock).at(0);
        QCOMPARE(
            messageOf(problem),
            "Softlock: the player can drop down the ledge near the start without the key “red”, and then cannot finish.");
        QVERIFY(problem.walls.empty() && problem.position == (Vec2{400, 50}));
        const Game game = played(level, *problem.playtest);
        QVERIFY(game.heightOf(playerBody) == 0 && game.counter("red") == 0);
    }

    void aLiftMendsIt() {
        for (const MoverTrigger when : {MoverTrigger::Always, MoverTrigger::Touch}) {
            Level level = dropBeforeKey();
            addLift(level, addStretch(level, 400, 500, 128), -128, when);
            QVERIFY(verdictOf(level) == "yes" && reportOf(level).proved);
            level.player->position.x = 700;
            QCOMPARE(verdictOf(level), "yes");
            level.movers.back().rise = -90;
            QVERIFY(verdictOf(level).startsWith("no "));
        }
    }

    void eachKindOfLiftIsRidden() {
        using enum MoverTrigger;
        for (const MoverTrigger when : {Always, Touch, Button}) {
            for (const double rest : {0, 128})
                QCOMPARE(verdictOf(belowATerrace(rest, when)), "yes");
        }
    }

    void aSwitchOnTheLiftSendsItUp() {
        Level level = belowATerrace(0, MoverTrigger::Rule);
        level.markers.push_back(
            {.position = {450, 50}, .rules = {onTouch({acting(ActionKind::Open, "mover:1")})}});
        QVERIFY(verdictOf(level).startsWith("yes"));
        level.markers.back().rules.clear();
        QCOMPARE(verdictOf(level), "no unfinishable");
    }

    void aSwitchCallsALiftForAWhile() {
        Level level = belowATerrace(128, MoverTrigger::Rule);
        level.markers.push_back(
            {.position = {300, 20}, .rules = {onTouch({acting(ActionKind::Open, "mover:1", 3)})}});
        QVERIFY2(verdictOf(level).startsWith("yes"), qPrintable(verdictOf(level)));
    }

    void stairsRiseOutOfTheFloor() {
        Level level = withExit();
        std::vector<Action> actions;
        for (int stair = 1; stair <= 4; ++stair) {
            addLift(level, addStretch(level, 300 + 40 * stair, 340 + 40 * stair, 0), 20 * stair,
                    MoverTrigger::Rule);
            actions.push_back(acting(ActionKind::Open, "mover:" + std::to_string(stair)));
        }
        addStretch(level, 500, 1200, 100);
        QCOMPARE(verdictOf(level), "no unfinishable");
        level.markers.push_back({.position = {200, 20}, .rules = {onTouch(actions)}});
        QCOMPARE(verdictOf(level), "yes");
    }

    void aCrackIsAWayOnlyIfThePlayerSpansIt() {
        for (const double width : {8, 30, 33}) {
            Level level = withExit();
            addStretch(level, 0, 400, 100);
            addStretch(level, 400 + width, 1200, 100);
            QVERIFY2(verdictOf(level).startsWith(width < 32 ? "yes" : "no "), qPrintable(verdictOf(level)));
            QCOMPARE(reportOf(level).proved, width < 32);
        }
    }

    void aKeyOnAPedestalCountsIfItIsNotOverTheHead() {
        for (const double height : {56, 57}) {
            Level level = dropBeforeKey();
            level.floors.clear();
            addFloor(level, {{24, 34}, {56, 66}}, height);
            level.markers.back().radius = 20;
            QVERIFY(verdictOf(level).startsWith(height == 56 ? "yes" : "no "));
        }
    }

    void aLowCeilingIsNamed() {
        Level level = hallway();
        addStretch(level, 0, 100, 10, 60);
        addStretch(level, 600, 700, 64, 32);
        level.floors.back().name = "attic";
        const std::vector<Problem> problems = problemsOf(level, ProblemKind::LowCeiling);
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(messageOf(problems[0]), "The player starts with a headroom of 50, and needs 56.");
        QCOMPARE(messageOf(problems[1]), "The floor “attic” is at 64, and its ceiling is below it, at 32.");
        QCOMPARE(problems[1].position, (Vec2{650, 50}));
    }

    void verdictsAgreeWithAPlainSearchOfRandomTerraces() {
        constexpr int side = 5;
        std::map<QString, int> counts;
        for (int seed = 0; seed < std::max(150, qEnvironmentVariableIntValue("CAROM_DUNGEONS")); ++seed) {
            const Level level = terraces(seed, side);
            const CheckReport report = reportOf(level);
            const std::set<int> reached = cellsReached(level, 0, side);
            const auto finishes = [&](int cell) {
                return cellsReached(level, cell, side).contains(side * side - 1);
            };
            const QString name = QString::number(seed);
            // The player also gets across a corner, which the plain search does not know.
            QVERIFY2(!finishes(0) || report.finishable != false, qPrintable(name));
            QVERIFY2(isSolved(level, report) == (report.finishable == true), qPrintable(name));
            for (const Problem& problem : report.problems) {
                if (problem.kind != ProblemKind::Softlock)
                    continue;
                const Game game = played(level, *problem.playtest);
                QVERIFY2(!finishes(game.floors()->floorAt(game.positionOf(playerBody))), qPrintable(name));
                ++counts["softlock"];
            }
            ++counts[!report.finishable ? "unknown" : *report.finishable ? "yes" : "no"];
            counts["missed"] += finishes(0) && !report.finishable ? 1 : 0;
        }

        QVERIFY(counts["yes"] > 30 && counts["no"] > 30 && counts["softlock"] > 5);
        QCOMPARE(counts["missed"], 0);
    }

    void noRandomWalkRefutesANo() {
        int noes = 0;
        for (int seed = 0; seed < 60; ++seed) {
            const Level level = terraces(seed, 3);
            if (reportOf(level).finishable != false)
                continue;
            ++noes;
            Random random(seed);
            for (int run = 0; run < 4; ++run) {
                Game game(level);
                Vec2 move;
                for (int step = 0; step < 2000; ++step) {
                    move = step % 30 == 0 ? random.direction() * 4 : move;
                    game.step({move});
                }
                QVERIFY2(!game.situation().finished, qPrintable(QString::number(seed)));
            }
        }
        QVERIFY(noes > 10);
    }
};

CAROM_TEST_SUITE(floor_proof_test, FloorProofTest)
#include "floor_proof_test.moc"
