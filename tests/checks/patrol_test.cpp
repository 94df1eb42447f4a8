#include "scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

class PatrolTest : public QObject {
    Q_OBJECT

    /// A guard that walks through a doorway 40 wide, from (100, 80) to (100, 120).
    static Level guarded(double radius) {
        Level level = room();
        addChain(level.walls, {{100, 0}, {100, 80}});
        addChain(level.walls, {{100, 120}, {100, 200}});
        level.markers = {{.name = "guard",
                          .position = {150, 40},
                          .enemy = true,
                          .enemyRadius = radius,
                          .enemyPatrol = {{50, 40}}}};
        return level;
    }
    static QString complaintsOf(const Level& level, ProblemKind kind = ProblemKind::BlockedPatrol) {
        QStringList lines;
        for (const Problem& problem : problemsOf(level, kind))
            lines << QString::fromStdString(describe(problem.message));
        return lines.join('\n');
    }

private slots:
    void aPatrolIsCheckedForItsOwnEnemysSize() {
        QCOMPARE(complaintsOf(guarded(20)), "");
        QCOMPARE(complaintsOf(guarded(21)), "The enemy “guard” has no way to this point of its patrol.");
        Level level = guarded(20);
        level.markers[0].enemyPatrol[0].x = 10;
        QCOMPARE(complaintsOf(level), "The enemy “guard” does not fit at this point of its patrol.");
    }

    void doorsFencesAndOneWayWallsCount() {
        Level level = guarded(16);
        addChain(level.walls, {{100, 120}, {100, 80}});
        level.walls.back().passes = {"enemy"};
        QCOMPARE(complaintsOf(level), "");
        level.walls.back().passes = {};
        level.walls.back().oneWay = true;
        QVERIFY(problemsOf(level, ProblemKind::BlockedPatrol).at(0).position == level.markers[0].position);
        level.walls.back().oneWay = false;
        level.movers = {{.walls = {7}, .slide = {0, 40}, .when = MoverTrigger::Touch}};
        QVERIFY(complaintsOf(level).endsWith("while a door is shut."));
    }

    void anEnemyThatStartsInAWallIsReportedOnce() {
        Level level = guarded(16);
        level.markers[0].position.y = 10;
        QVERIFY(complaintsOf(level, ProblemKind::StartInWall).contains("“guard”"));
        QCOMPARE(complaintsOf(level), "");
        QCOMPARE(complaintsOf(mended(level, ProblemKind::StartInWall), ProblemKind::StartInWall), "");
    }

    void anEnemysReachIsForItsOwnSize() {
        for (const double radius : {20, 21}) {
            const Level level = guarded(radius);
            const std::vector<std::uint8_t> halves =
                reachOfEnemy(level, level.markers[0])->mask({{}, {200, 200}}, 2, 1, {});
            QVERIFY((halves[0] != 0) == (radius == 20) && halves[1] != 0);
        }
    }
};

CAROM_TEST_SUITE(patrol_test, PatrolTest)
#include "patrol_test.moc"
