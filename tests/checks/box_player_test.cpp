#include "checks/scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

/// What the checks say of a player that is a box.
class BoxPlayerTest : public QObject {
    Q_OBJECT

    /// A box of 20 by 54 on the floor of a hall of 600 by 200. Its `radius` counts for nothing.
    static Level hall() {
        Level level{.player = Player{.position = {100, 173},
                                     .radius = 90,
                                     .mode = PlayerMode::Platformer,
                                     .size = Vec2{20, 54}},
                    .physics = {.gravity = {0, 980}}};
        addRoom(level.walls, {{0, 0}, {600, 200}});
        return level;
    }
    static Level withDoorway(double height) {
        Level level = hall();
        generated::addWall(level.walls, {300, 0}, {300, 200 - height});
        level.markers = {{.position = {500, 190}, .exit = true}};
        return level;
    }

private slots:
    void aDoorwayIsPassedOnlyIfTheWholeBoxFits() {
        QCOMPARE(reportOf(withDoorway(54)).finishable, true);
        QCOMPARE(reportOf(withDoorway(53)).finishable, false);
        QCOMPARE(reportOf(withDoorway(19)).finishable, false);
    }

    void aLowGapIsMeasuredAgainstItsHeight() {
        const std::vector<Problem> gaps = problemsOf(withDoorway(20), ProblemKind::TightGap);
        QVERIFY(gaps.size() == 1 && gaps[0].fixable);
    }

    void whatOnlyItsCornerTouchesIsWithinReach() {
        Level level = hall();
        level.markers = {{.position = {599.5, 199.5}, .exit = true}};
        QCOMPARE(reportOf(level).finishable, true);
        QVERIFY(problemsOf(level, ProblemKind::UnreachableMarker).empty());
        level.markers.clear();
        level.zones = {{.points = {{600, 200}, {599, 200}, {600, 199}}, .exit = true}};
        QCOMPARE(reportOf(level).finishable, true);
    }

    void aTeleporterThatOnlyItsCornerEntersIsAWay() {
        Level level = withDoorway(0);
        level.zones = {{.points = {{300, 200}, {299, 200}, {300, 199}}, .teleport = Vec2{400, 173}}};
        QCOMPARE(reportOf(level).finishable, true);
    }

    void whatOnlyTheStandInTouchesIsOutOfReach() {
        Level level = hall();
        level.player->jump = 0;
        level.markers = {{.position = {300, 145}, .exit = true}};
        QCOMPARE(reportOf(level).finishable, false);
    }

    void aStartInAWallIsFoundAndMendedWithItsTrueShape() {
        Level level = hall();
        QVERIFY(problemsOf(level, ProblemKind::StartInWall).empty());
        level.player->position.y = 180;
        QCOMPARE(problemsOf(level, ProblemKind::StartInWall).size(), 1);
        QCOMPARE(mended(level, ProblemKind::StartInWall).player->position, (Vec2{100, 173}));
    }
};

CAROM_TEST_SUITE(box_player_test, BoxPlayerTest)
#include "box_player_test.moc"
