#include "support/generated.h"
#include "support/suite.h"

#include <carom/checks.h>

using namespace carom;

class HonestyTest : public QObject {
    Q_OBJECT

    static Level box() {
        Level level{.player = Player{{60, 200}}};
        generated::addRoom(level.walls, {{0, 0}, {400, 300}});
        return level;
    }
    static Level withMover(Level level, const Segment& wall, Mover mover) {
        generated::addWall(level.walls, wall.from, wall.to);
        mover.walls = {level.walls.back().id};
        level.movers.push_back(mover);
        return level;
    }
    static CheckReport reportOf(const Level& level) { return checkLevel(level).value(); }

private slots:
    void aMoverInsideASealedRoomChangesNothing() {
        const CheckReport report = reportOf(withMover(box(), {{200, 100}, {200, 330}}, {.slide = {50, 0}}));
        QVERIFY(report.sealed == true && report.problems.empty());
    }

    void aMoverThatIsPartOfTheOuterWallLeaksOnlyIfItIsSeenTo() {
        Level level = box();
        level.movers = {{.walls = {2}, .slide = {0, 400}}};
        QVERIFY(reportOf(level).sealed == false && !reportOf(level).problems.at(0).fixable);
        level.movers[0].slide.y = 20;
        const CheckReport report = reportOf(level);
        QVERIFY(!report.sealed && report.doubt == CheckReport::Doubt::Movers && !report.proved);
        QVERIFY(report.problems.size() == 1 && report.problems[0].kind == ProblemKind::NotProved);
    }

    void aHoleLeaksUnlessAMoverClosesItInTime() {
        Level level = box();
        level.walls[1].to.y = 200;
        const CheckReport far = reportOf(withMover(level, {{200, 20}, {200, 60}}, {.slide = {50, 0}}));
        QVERIFY(far.sealed == false && far.problems.at(0).fixable);
        Mover gate{.slide = {0, -100}, .seconds = 0.1, .when = MoverTrigger::Given};
        QVERIFY(reportOf(withMover(level, {{400, 300}, {400, 400}}, gate)).sealed == true);
        gate.slide.y = -30;
        QVERIFY(reportOf(withMover(level, {{400, 300}, {400, 400}}, gate)).sealed == false);
    }

    void aMarkerBehindAMoverIsNotCalledUnreachable() {
        Level level = box();
        level.markers = {{"prize", {350, 100}}};
        QVERIFY(reportOf(withMover(level, {{200, 0}, {200, 300}}, {.slide = {0, 300}})).problems.empty());
    }

    void aMoverMayCrossOverlapAndMissStillWalls() {
        for (const Segment& wall :
             {Segment{{200, -50}, {200, 50}}, Segment{{100, 0}, {200, 0}}, Segment{{200, 2}, {200, 80}}}) {
            Level level = withMover(box(), wall, {.slide = {9, 0}});
            QVERIFY(reportOf(level).problems.empty());
            level.movers.clear();
            QCOMPARE(reportOf(level).problems.size(), 1U);
        }
    }

    void aPlatformerLeaksOnlyWhereItIsSeenToGetOut() {
        Level level = box();
        level.physics.gravity = {0, 980};
        level.player->mode = PlayerMode::Platformer;
        QVERIFY(reportOf(level).sealed == true);
        Level roofless = level;
        roofless.walls.erase(roofless.walls.begin());
        QVERIFY(reportOf(roofless).sealed == true && reportOf(roofless).problems.empty());
        roofless.player->jump = 400;
        QVERIFY(reportOf(roofless).sealed == false);
        level.walls[2].from.x = 300;
        const CheckReport report = reportOf(level);
        QVERIFY(report.sealed == false && report.problems.at(0).path.back().y > 300);
    }
};

CAROM_TEST_SUITE(honesty_test, HonestyTest)
#include "honesty_test.moc"
