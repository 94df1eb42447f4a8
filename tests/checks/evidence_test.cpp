#include "scenes.h"
#include "support/suite.h"

#include <carom/geometry.h>

using namespace carom;
using namespace carom::scenes;

class EvidenceTest : public QObject {
    Q_OBJECT
    /// Flies fast balls of the player's size from its start, and returns where they were seen.
    static std::vector<Vec2> flights(const Level& level, Random& random) {
        const World world(level);
        std::vector<Vec2> places;
        Ball ball{level.player->position, {}, level.player->radius};
        for (int flight = 0; flight < 100; ++flight) {
            ball.velocity = {random.between(-500, 500), random.between(-500, 500)};
            ball.position = places.emplace_back(world.bounce(ball, 1).position);
        }
        return places;
    }

    static bool shades(const Reach& reach, Vec2 point) {
        return reach.mask(Box::around(point, 1), 1, 1, {}).at(0) == 1;
    }

private slots:
    void theCoreAgreesWithEachVerdict_data() {
        QTest::addColumn<bool>("onLattice");
        QTest::addColumn<double>("angle");
        QTest::addColumn<double>("shift");
        QTest::newRow("loose ring") << false << 0.0 << 0.0;
        QTest::newRow("lattice") << true << 0.0 << 0.0;
        QTest::newRow("lattice, turned and far away") << true << 1.1 << 9.9e6;
    }

    void theCoreAgreesWithEachVerdict() {
        QFETCH(bool, onLattice);
        QFETCH(double, angle);
        QFETCH(double, shift);
        constexpr int levels = 300;
        int sealedLevels = 0;
        for (int seed = 0; seed < levels; ++seed) {
            Random random(seed);
            const Level level =
                placed(onLattice ? snapped(random) : looseRing(random), angle, {shift, -shift});
            const CheckReport report = reportOf(level);
            const QByteArray where = "seed " + QByteArray::number(seed);
            if (report.sealed == false) {
                const QString fault = faultOfRoute(level, report.problems.at(0).path);
                QVERIFY2(fault.isEmpty(), where + ": " + fault.toUtf8());
                continue;
            }
            ++sealedLevels;
            for (const Vec2 place : flights(level, random))
                QVERIFY2(boundsOf(level.walls).contains(place) && shades(*report.reach, place), where);
        }
        QVERIFY(sealedLevels > levels / 10 && sealedLevels < levels * 9 / 10);
    }

    void theLargestPlayerThatGetsOutHasARoute() {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Level level = looseRing(random);
            level.notes.meantToBeOpen = true;
            double leaks = 0;
            double holds = 20;
            for (int halving = 0; halving < 30; ++halving) {
                level.player->radius = (leaks + holds) / 2;
                (reportOf(level).sealed == true ? holds : leaks) = level.player->radius;
            }
            level.notes = {};
            level.player->radius = leaks - 5e-8;
            QCOMPARE(faultOfRoute(level, problemsOf(level, ProblemKind::Leak).at(0).path), "");
        }
    }

    void reachIsMutualAndFitsTheVerdicts() {
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Level level = snapped(random);
            const CheckReport report = reportOf(level);
            for (int sample = 0; sample < 10; ++sample) {
                const Vec2 point{random.between(-200, 200), random.between(-200, 200)};
                Level fromThere = level;
                fromThere.player->position = point;
                if (!problemsOf(fromThere, ProblemKind::StartInWall).empty()) {
                    QVERIFY(!shades(*report.reach, point));
                    continue;
                }
                const CheckReport back = reportOf(fromThere);
                const bool together = shades(*report.reach, point);
                QCOMPARE(shades(*back.reach, level.player->position), together);
                if (report.sealed == false || back.sealed == false)
                    QCOMPARE(together, report.sealed == back.sealed);
            }
        }
    }
};

CAROM_TEST_SUITE(evidence_test, EvidenceTest)
#include "evidence_test.moc"
