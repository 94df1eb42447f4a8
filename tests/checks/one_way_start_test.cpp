#include "scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

class OneWayStartTest : public QObject {
    Q_OBJECT
    using Chains = std::vector<std::vector<Vec2>>;

    static Level with(Level level, const Chains& oneWay, const Chains& twoWay = {}) {
        const std::size_t first = level.walls.size();
        for (const std::vector<Vec2>& chain : oneWay)
            addChain(level.walls, chain);
        for (Wall& wall : std::span(level.walls).subspan(first))
            wall.oneWay = true;
        for (const std::vector<Vec2>& chain : twoWay)
            addChain(level.walls, chain);
        return level;
    }

    static Level startingAt(Level level, Vec2 start) {
        level.player->position = start;
        return level;
    }

    static Level withFrontsTurned(Level level) {
        for (Wall& wall : level.walls) {
            if (wall.oneWay)
                std::swap(wall.from, wall.to);
        }
        return level;
    }

private slots:
    void theRealLeakIsFound_data() {
        QTest::addColumn<Level>("level");
        const Level holed = startingAt(roomWithHole(64), {80, 100});
        const Level door =
            with(holed, {{{64, 100}, {96, 100}}}, {{{30, 100}, {64, 100}}, {{96, 100}, {130, 100}}});
        QTest::newRow("in a door of exact width") << door;
        QTest::newRow("a little way into it") << startingAt(door, {80, 90});
        QTest::newRow("on a ledge") << with(holed, {{{40, 100}, {120, 100}}});
        QTest::newRow("at a ledge's end") << with(holed, {{{85, 103}, {140, 103}}});
        QTest::newRow("on a corner") << with(holed, {{{40, 60}, {80, 100}, {120, 60}}});
        QTest::newRow("between two ledges") << with(holed, {{{40, 92}, {120, 92}}, {{120, 108}, {40, 108}}});
        QTest::newRow("on a cross") << with(holed, {{{80, 0}, {80, 200}}, {{0, 100}, {140, 100}}});
        QTest::newRow("in a small cage")
            << with(holed, {{{70, 90}, {90, 90}, {90, 110}, {70, 110}, {70, 90}}});
        QTest::newRow("on the closed side of a partition") << with(holed, {{{88, 0}, {88, 200}}});
        QTest::newRow("on a dot") << with(holed, {{{80, 100}, {80, 100}}});
        Level point = with(holed, {{{40, 100}, {120, 100}}});
        point.player->radius = 0;
        QTest::newRow("a point on a ledge") << point;
    }

    void theRealLeakIsFound() {
        QFETCH(Level, level);
        for (const Level& faced : {level, withFrontsTurned(level)}) {
            for (const auto& [angle, shift] : {std::pair(0.0, Vec2{}), std::pair(2.2, Vec2{9e6, -9e6})}) {
                const Level moved = placed(faced, angle, shift);
                const CheckReport report = reportOf(moved);
                QCOMPARE(report.sealed, false);
                const Problem& leak = report.problems.at(0);
                QCOMPARE(describe(leak.message), "The player can leave the level through a gap 64 wide.");
                QCOMPARE(faultOfRoute(moved, leak.path), "");
                QCOMPARE(reportOf(mended(moved, ProblemKind::Leak)).sealed, true);
            }
        }
    }

    void aWallThatWasSteppedOffIsSolidAgain() {
        // The way out leads round the end of a two-way wall and then back over the one-way wall.
        Level level = with(withPlayer({50, 100}), {{{0, 100}, {300, 100}}},
                           {{{300, 100}, {300, 0}, {0, 0}, {0, 200}, {100, 200}, {100, 100}, {100, 50}}});
        QCOMPARE(reportOf(level).sealed, true);
    }

    void anOuterWallLetsOutAPlayerThatStartsInIt() {
        Level level = startingAt(room(), {100, 8});
        level.walls[0].oneWay = true;
        for (const Level& faced : {level, withFrontsTurned(level)}) {
            const Problem leak = problemsOf(faced, ProblemKind::Leak).at(0);
            QCOMPARE(describe(leak.message),
                     "The player starts in a one-way wall, and can leave the level through it.");
            QCOMPARE(faultOfRoute(faced, leak.path), "");
            QVERIFY(!leak.fixable);
        }
        QCOMPARE(summaryOf(startingAt(level, {100, 16})), "open leak");
        QCOMPARE(summaryOf(startingAt(withFrontsTurned(level), {100, 16})), "sealed");
    }

    void aStartInAnOuterWallIsShownBeforeAHole() {
        for (const double y : {-8, 0, 8}) {
            Level level = startingAt(roomWithHole(64), {100, y});
            level.walls[3].oneWay = true;
            const Problem leak = problemsOf(level, ProblemKind::Leak).at(0);
            QCOMPARE(faultOfRoute(level, leak.path), "");
            QVERIFY(distance(leak.position, {100, 0}) < 100);
            QCOMPARE(
                problemsOf(startingAt(withFrontsTurned(level), {100, 50}), ProblemKind::Leak).at(0).position,
                (Vec2{200, 100}));
        }
    }

    void thePushOutOfAWallComesBeforeTheStep() {
        const Level level = with(startingAt(roomWithHole(64), {8, 100}), {{{0, 100}, {60, 100}}});
        const Problem leak = problemsOf(level, ProblemKind::Leak).at(0);
        QCOMPARE(leak.position, (Vec2{200, 100}));
        QCOMPARE(leak.path.at(0), level.player->position);
        const std::vector<Vec2> walk(leak.path.begin() + 1, leak.path.end());
        QCOMPARE(faultOfRoute(startingAt(level, walk.front()), walk), "");
    }

    void everyVerdictHasItsEvidence() {
        constexpr int levels = 200;
        int leaks = 0;
        int sealed = 0;
        for (int seed = 0; seed < levels; ++seed) {
            Random random(seed);
            const Level twoWay = seed % 2 == 0 ? snapped(random) : looseRing(random);
            Chains throughStart;
            for (int count = 0; count <= seed % 4; ++count) {
                const Vec2 near{random.between(-11, 11), random.between(-11, 11)};
                const Vec2 along{random.between(-1, 1), random.between(-1, 1)};
                throughStart.push_back(
                    {near - along * random.between(0, 200), near + along * random.between(0, 200)});
            }
            const Level level = with(twoWay, throughStart);
            const CheckReport report = reportOf(level);
            const QByteArray where = "seed " + QByteArray::number(seed);
            QVERIFY2(report.sealed == true || reportOf(twoWay).sealed == false, where);
            sealed += report.sealed == true ? 1 : 0;
            if (report.sealed == false) {
                ++leaks;
                const QString fault = faultOfRoute(level, report.problems.at(0).path);
                QVERIFY2(fault.isEmpty(), where + ": " + fault.toUtf8());
            }
        }
        QVERIFY(leaks > levels / 5 && sealed > levels / 5);
    }
};

CAROM_TEST_SUITE(one_way_start_test, OneWayStartTest)
#include "one_way_start_test.moc"
