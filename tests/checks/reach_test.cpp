#include "scenes.h"
#include "support/suite.h"

#include <carom/geometry.h>

using namespace carom;
using namespace carom::scenes;

class ReachTest : public QObject {
    Q_OBJECT
    static bool reaches(Level level, Vec2 marker) {
        level.markers = {{"key", marker}};
        return problemsOf(level, ProblemKind::UnreachableMarker).empty();
    }

private slots:
    void aMarkerCountsOnceThePlayerCanTouchIt() {
        QVERIFY(reaches(room(), {100, 100}));
        QVERIFY(reaches(room(), {195, 77}));
        QVERIFY(reaches(room(), {200, 77}));
        QVERIFY(!reaches(room(), {200.01, 77}));
        QVERIFY(!reaches(room(), {500, 77}));
        // The circle in a corner comes within 16 - 16 / sqrt(2) = 4.686 of both walls on the diagonal.
        QVERIFY(reaches(room(), {4.69, 4.69}));
        QVERIFY(!reaches(room(), {4.68, 4.68}));
    }

    void thePlayerReachesALittleWayThroughANarrowDoor() {
        // Its centre stops sqrt(16² - 15²) = 5.568 short of the door.
        QVERIFY(reaches(roomWithDoor(30), {110.43, 100}));
        QVERIFY(!reaches(roomWithDoor(30), {110.44, 100}));
    }

    void markersInCorridorsOfExactWidthCount() {
        Level level = maze(6, 32, 3);
        for (int cell = 0; cell < 36; ++cell)
            level.markers.push_back({"coin", {cell % 6 * 32 + 19.0, std::floor(cell / 6.0) * 32 + 11}});
        QVERIFY(problemsOf(level, ProblemKind::UnreachableMarker).empty());
        QVERIFY(problemsOf(placed(level, 1, {9e6, 9e6}), ProblemKind::UnreachableMarker).empty());
    }

    void aPointReachesAMarkerOnAWall() {
        Level level = room();
        level.player->radius = 0;
        QVERIFY(reaches(level, {200, 200}));
        QVERIFY(!reaches(level, {200.001, 100}));
    }

    void theMaskIsTheRoomLessTheRadiusAndAPillar() {
        Level level = room();
        addRoom(level.walls, {{100, 60}, {150, 140}});
        const auto reach = reportOf(level).reach;
        // The second view has walls to its left, and the third has none in it.
        for (const Box& view :
             {Box{{-50, -30}, {250, 230}}, Box{{120, 0}, {190, 100}}, Box{{20, 20}, {30, 30}}}) {
            const std::vector<std::uint8_t> mask = reach->mask(view, 61, 47, {});
            QCOMPARE(mask.size(), 61U * 47);
            for (int pixel = 0; pixel < 61 * 47; ++pixel) {
                const Vec2 at = view.min + Vec2{(pixel % 61 + 0.5) * view.size().x / 61,
                                                (std::floor(pixel / 61.0) + 0.5) * view.size().y / 47};
                const Vec2 onPillar{std::clamp(at.x, 100.0, 150.0), std::clamp(at.y, 60.0, 140.0)};
                const bool free = Box{{16, 16}, {184, 184}}.contains(at) && distance(at, onPillar) >= 16;
                QCOMPARE(mask[pixel] == 1, free);
            }
        }
    }

    void theMaskPassesADoorFarNarrowerThanAPixel() {
        for (const double width : {0.0199, 0.02}) {
            Level level = roomWithDoor(width);
            level.player->radius = 0.01;
            const std::vector<std::uint8_t> expected{0, 1, width >= 0.02, 0};
            QCOMPARE(reportOf(level).reach->mask({{-100, 0}, {300, 100}}, 4, 1, {}), expected);
        }
    }

    void aCancelledMaskIsEmpty() {
        QVERIFY(reportOf(room()).reach->mask({{0, 0}, {9, 9}}, 9, 9, [](double) { return false; }).empty());
    }
};

CAROM_TEST_SUITE(reach_test, ReachTest)
#include "reach_test.moc"
