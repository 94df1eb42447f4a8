#include "scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

class CrowdingTest : public QObject {
    Q_OBJECT
private slots:
    void aPileIsListedInPartAndJudgedInFull() {
        Level level = roomWithPile(2000);
        const CheckReport report = reportOf(level);
        QCOMPARE(report.sealed, true);
        QCOMPARE(std::ranges::count(report.problems, ProblemKind::Crossing, &Problem::kind),
                 std::ptrdiff_t{maxProblemsOfAKind});
        QCOMPARE(std::ranges::count(report.cutShort, ProblemKind::Crossing), 1);

        level.walls[1].to.y = 150;
        QCOMPARE(faultOfRoute(level, reportOf(level).problems.at(0).path), "");
    }

    void aPileOfCopiesIsMendedInRounds() {
        Level level = room();
        for (std::size_t i = 0; i < maxProblemsOfAKind + 10; ++i)
            addChain(level.walls, {{0, 0}, {200, 0}});
        QCOMPARE(reportOf(level).cutShort, std::vector{ProblemKind::Duplicate});
        QCOMPARE(mended(mended(level, ProblemKind::Duplicate), ProblemKind::Duplicate), room());
    }

    void aGiantIsJudgedAmongTinyWalls() {
        for (const double opening : {0.9, 1.1}) {
            Level level = withPlayer({0, 0}, 1000);
            const auto onRing = [](double angle) { return Vec2{std::cos(angle), std::sin(angle)} * 1500; };
            const double first = std::asin(opening / 1.5);
            const double step = (2 * std::acos(-1.0) - 2 * first) / 5000;
            for (int i = 0; i < 5000; ++i)
                addChain(level.walls, {onRing(first + i * step), onRing(first + (i + 0.5) * step)});
            const CheckReport report = reportOf(level);
            QCOMPARE(report.sealed, opening < 1);
            if (opening > 1)
                QCOMPARE(faultOfRoute(level, report.problems.at(0).path), "");
        }
    }

    void stopsAtTheFirstRefusal() {
        const Level level = maze(30, 64, 1);
        std::vector<double> shares;
        QVERIFY(checkLevel(level, [&](double share) { return shares.emplace_back(share) <= 1; }));
        QVERIFY(std::ranges::is_sorted(shares));
        for (std::size_t allowed = 0; allowed < shares.size(); allowed += 1 + shares.size() / 12) {
            std::size_t asked = 0;
            QVERIFY(!checkLevel(level, [&](double) { return asked++ < allowed; }));
            QCOMPARE(asked, allowed + 1);
        }
    }
};

CAROM_TEST_SUITE(crowding_test, CrowdingTest)
#include "crowding_test.moc"
