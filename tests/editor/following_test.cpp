#include "editor/designer.h"
#include "support/generated.h"

#include <carom/paths.h>
#include <carom/query.h>

using namespace carom;
using namespace carom::editor;

/// Corridors, doors and zones follow the walls that are moved.
class FollowingTest : public QObject {
    Q_OBJECT

    /// The player's room, and one from (576, 0) to (832, 256).
    static void drawTwoRooms(Designer& designer) {
        designer.load(roomLevel());
        designer.drawRoom({576, 0}, {832, 256});
    }

    static void drawCorridor(Designer& designer, const std::vector<Vec2>& line) {
        designer.key(Qt::Key_Q);
        for (const Vec2 point : line)
            designer.click(point);
        designer.key(Qt::Key_Return);
        designer.key(Qt::Key_V);
    }

    static void placeDoor(Designer& designer, Vec2 point, QKeyCombination tool = Qt::Key_E) {
        designer.key(tool);
        designer.click(point);
        designer.key(Qt::Key_V);
        designer.key(Qt::Key_Escape);
    }

    static void moveRoom(Designer& designer, Vec2 inside, Vec2 by) {
        designer.key(Qt::Key_Escape);
        designer.click(inside);
        designer.drag(inside, inside + by);
    }

    static bool isRectilinear(const Designer& designer) {
        return designer.isWatertight() && std::ranges::all_of(designer.level().walls, [](const Wall& wall) {
                   return (wall.from.x == wall.to.x) != (wall.from.y == wall.to.y);
               });
    }

    /// Whether a circle just under 64 across can get from the player to the point, and one just over cannot.
    static bool wayIs64Wide(const Designer& designer, Vec2 goal) {
        const auto fits = [&](double radius) {
            PathFinder finder(designer.document().world(), passesPlayer, withoutDoors(designer.level()));
            return static_cast<bool>(finder.find(designer.level().player->position, goal, radius));
        };
        return fits(31) && !fits(33);
    }

    static Box doorOf(const Designer& designer) {
        return selectionBounds(designer.document().content(),
                               selectionOf<Wall>(designer.level().movers.at(0).walls));
    }

    static Level withZone(const Box& box) {
        Level level = roomLevel();
        level.zones = {{.points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}}};
        return level;
    }

private slots:
    void aMovedRoomLeavesItsCorridorStraightOrGivesItADogleg() {
        for (const double down : {16, -48, 80, 144, 240}) {
            Designer designer;
            drawTwoRooms(designer);
            drawCorridor(designer, {{256, 128}, {640, 128}});
            const std::string before = designer.text();
            moveRoom(designer, {760, 200}, {32, down});
            QVERIFY2(isRectilinear(designer) && wayIs64Wide(designer, {740, 128 + down}),
                     qPrintable(QString::number(down)));
            QCOMPARE(designer.document().selectedBounds(), (Box{{608, down}, {864, 256 + down}}));
            QCOMPARE(designer.level().walls.size(), down < 200 ? 12U : 16U);
            // While the mouth can slide, the rest of the level stays as it was.
            QCOMPARE(designer.hasWall({320, 96}, {608, 96}), down <= 80);
            designer.key(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(designer.text(), before);
        }
    }

    void aDoglegThatIsMovedBackIsStraightAgain() {
        Designer designer;
        drawTwoRooms(designer);
        drawCorridor(designer, {{256, 128}, {640, 128}});
        moveRoom(designer, {760, 200}, {0, 240});
        for (int step = 0; step < 15; ++step) {
            designer.key(Qt::Key_Up);
            QVERIFY(isRectilinear(designer) && wayIs64Wide(designer, {704, 352 - 16.0 * step}));
        }
        QVERIFY(!designer.document().world().castCircle({256, 128}, {384, 0}, 31));
    }

    void aBendGivesWayAndTakesTheDoorAndTheKeyOfItsLeg() {
        Designer designer;
        designer.load(roomLevel());
        designer.drawRoom({576, 320}, {832, 512});
        drawCorridor(designer, {{160, 192}, {160, 416}, {640, 416}});
        placeDoor(designer, {400, 416}, Qt::SHIFT | Qt::Key_E);
        designer.pickType("key");
        designer.click({304, 416});
        designer.key(Qt::Key_V);
        const Vec2 hinge = designer.level().movers.at(0).pivot;
        moveRoom(designer, {760, 470}, {0, 64});
        QVERIFY(isRectilinear(designer) && wayIs64Wide(designer, {704, 480}));
        QCOMPARE(doorOf(designer), (Box{{400, 448}, {400, 512}}));
        QCOMPARE(designer.level().movers[0].pivot, (hinge + Vec2{0, 64}));
        QCOMPARE(designer.level().markers.at(0).position, (Vec2{304, 480}));
    }

    void aCorridorBetweenTwoMovedRoomsGoesWithThem() {
        Designer designer;
        designer.load(roomLevel());
        designer.drawRoom({576, 320}, {832, 512});
        drawCorridor(designer, {{160, 192}, {160, 416}, {640, 416}});
        placeDoor(designer, {400, 416});
        const std::vector<Wall> before = designer.level().walls;
        designer.click({60, 60});
        designer.click({760, 470}, Qt::ShiftModifier);
        designer.drag({60, 60}, {92, 108});
        QVERIFY(std::ranges::equal(designer.level().walls, before, [](const Wall& wall, const Wall& old) {
            return wall.from == old.from + Vec2{32, 48} && wall.to == old.to + Vec2{32, 48};
        }));
    }

    void aRoomThatTwoCorridorsLeadToStaysBehind() {
        Designer designer;
        drawTwoRooms(designer);
        drawCorridor(designer, {{256, 64}, {640, 64}});
        drawCorridor(designer, {{256, 192}, {640, 192}});
        moveRoom(designer, {760, 128}, {0, 16});
        QVERIFY(isRectilinear(designer) && designer.hasWall({0, 0}, {320, 0}));
        QVERIFY(designer.hasWall({320, 32}, {576, 32}) && designer.hasWall({320, 224}, {576, 224}));
    }

    void aSlantingCorridorAndAStretchedRoomKeepTheWidthToo() {
        Designer designer;
        drawTwoRooms(designer);
        drawCorridor(designer, {{256, 64}, {640, 160}});
        moveRoom(designer, {780, 60}, {0, 48});
        QVERIFY(designer.isWatertight() && wayIs64Wide(designer, {704, 176}));
        designer.fill("Selection's height", "384");
        QVERIFY(designer.isWatertight() && wayIs64Wide(designer, {704, 176}));
    }

    void anAlcoveGoesWithItsRoom() {
        Designer designer;
        designer.load(roomLevel());
        drawCorridor(designer, {{256, 128}, {416, 128}});
        designer.pickType("exit");
        designer.click({384, 128});
        designer.key(Qt::Key_V);
        moveRoom(designer, {60, 60}, {128, 32});
        QVERIFY(isRectilinear(designer) && designer.hasWall({544, 128}, {544, 192}));
        QCOMPARE(designer.level().markers.at(0).position, (Vec2{512, 160}));
    }

    void aRoomThatIsMovedOverADoorPushesItAlong() {
        Designer designer;
        drawTwoRooms(designer);
        drawCorridor(designer, {{256, 128}, {640, 128}});
        placeDoor(designer, {384, 128});
        moveRoom(designer, {60, 60}, {128, 32});
        QCOMPARE(doorOf(designer), (Box{{512, 96}, {512, 160}}));
        QVERIFY(isRectilinear(designer) && wayIs64Wide(designer, {704, 128}));
    }

    void aDoorInTheMouthOfAStretchedRoomStaysAsItWas() {
        Designer designer;
        drawTwoRooms(designer);
        drawCorridor(designer, {{256, 128}, {640, 128}});
        placeDoor(designer, {320, 128});
        const Mover door = designer.level().movers.at(0);
        designer.click({60, 60});
        designer.fill("Selection's height", "192");
        QCOMPARE(doorOf(designer), (Box{{320, 96}, {320, 160}}));
        QCOMPARE(designer.level().movers[0].slide, door.slide);
    }

    void aOneWayWallAndATeleportersDestinationGoAlongToo() {
        Designer designer;
        drawTwoRooms(designer);
        drawCorridor(designer, {{256, 128}, {640, 128}});
        designer.key(Qt::Key_L);
        designer.drag({448, 96}, {448, 160});
        designer.key(Qt::SHIFT | Qt::Key_Z);
        designer.drag({32, 32}, {96, 96});
        designer.click({704, 64});
        designer.key(Qt::Key_V);
        designer.click({448, 128});
        QTest::keyClick(designer.control<QCheckBox>("One-way"), Qt::Key_Space);
        designer.editor.canvas().setFocus();
        moveRoom(designer, {760, 200}, {0, 144});
        QVERIFY(isRectilinear(designer) && designer.hasWall({448, 160}, {448, 224}));
        QCOMPARE(designer.level().zones.at(0).teleport, (Vec2{704, 208}));
        moveRoom(designer, {200, 200}, {0, 32});
        QCOMPARE(designer.level().zones[0].teleport, (Vec2{704, 208}));
    }

    void randomWingsKeepEveryCorridorAndDoorOfADungeon() {
        generated::Random random(1);
        Designer designer;
        designer.window.setUpdatesEnabled(false);
        std::vector<Vec2> rooms;
        designer.load({.player = Player{}});
        designer.editor.canvas().lookAt({640, 320}, 0.5);
        for (const Vec2 middle : {Vec2{0, 0}, {640, 0}, {1280, 0}, {1280, 640}, {640, 640}, {0, 640}})
            designer.drawRoom(rooms.emplace_back(middle) - Vec2{128, 128}, middle + Vec2{128, 128});
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            const auto [from, to] = sideOf(rooms, i);
            drawCorridor(designer, {from, to});
            placeDoor(designer, from + (to - from) * (i % 2 == 0 ? 0.5 : 0.2));
        }
        const Level drawn = designer.level();
        for (int round = 0; round < 40; ++round) {
            designer.document().open(PreparedLevel(drawn));
            designer.editor.canvas().lookAt({640, 320}, 0.5);
            std::vector<Vec2> now = rooms;
            const Vec2 by = Vec2{random.below(17) - 8.0, random.below(17) - 8.0} * 16;
            const std::size_t first = random.below(rooms.size());
            for (std::size_t i = 0, count = 1 + random.below(4); i < count; ++i) {
                Vec2& middle = now[(first + i) % now.size()];
                designer.click(middle + Vec2{64, 64}, Qt::ShiftModifier);
                middle = middle + by;
            }
            designer.drag(rooms[first] + Vec2{64, 64}, rooms[first] + Vec2{64, 64} + by);
            const QByteArray which = QByteArray::number(round);
            QVERIFY2(isRectilinear(designer), which);
            for (const Vec2 middle : now)
                QVERIFY2(middle == now[0] || wayIs64Wide(designer, middle), which);
            for (const Mover& door : designer.level().movers) {
                const Wall& wall = designer.document().wall(door.walls.at(0));
                QVERIFY2(distance(wall.from, wall.to) == 64 && length(door.slide) == 64, which);
            }
        }
    }

    void oneWallOfASmallRoomStillGoesWhereItIsDragged() {
        Designer designer;
        designer.drawRoom({0, 0}, {256, 64});
        designer.drag({256, 32}, {288, 64});
        QVERIFY(designer.hasWall({0, 0}, {288, 32}) && designer.hasWall({0, 64}, {288, 96}));
    }

    void aDoorGrowsAndShrinksWithItsCorridorsSide() {
        Designer designer;
        drawTwoRooms(designer);
        drawCorridor(designer, {{256, 128}, {640, 128}});
        placeDoor(designer, {448, 128});
        designer.click({380, 160});
        designer.click({500, 160}, Qt::ShiftModifier);
        designer.drag({380, 160}, {380, 208});
        QCOMPARE(doorOf(designer), (Box{{448, 96}, {448, 208}}));
        QCOMPARE(length(designer.level().movers[0].slide), 112);
        designer.drag({380, 208}, {380, 144});
        QCOMPARE(length(designer.level().movers[0].slide), 48);
    }

    void aDoorFillsACorridorThatIsDrawnAgainOrCutBack() {
        for (const QKeyCombination tool : {QKeyCombination(Qt::Key_E), Qt::SHIFT | Qt::Key_E}) {
            Designer designer;
            drawTwoRooms(designer);
            drawCorridor(designer, {{256, 128}, {640, 128}});
            placeDoor(designer, {448, 128}, tool);
            const auto doorIs = [&](Vec2 top, Vec2 bottom) {
                const Mover& door = designer.level().movers.at(0);
                return doorOf(designer) == Box{top, bottom} && designer.isWatertight() &&
                       (door.turn == 0 ? length(door.slide) == bottom.y - top.y
                                       : door.pivot == top || door.pivot == bottom);
            };
            designer.key(Qt::Key_Q);
            designer.editor.toolbox().setWidth(128);
            drawCorridor(designer, {{256, 128}, {640, 128}});
            QVERIFY(doorIs({448, 64}, {448, 192}));
            designer.key(Qt::Key_R);
            QTest::mouseClick(designer.control<QToolButton>("Cut Away"), Qt::LeftButton);
            designer.drag({384, 16}, {512, 144});
            QVERIFY(doorIs({448, 144}, {448, 192}));
        }
    }

    void aDoorThatAbutsAWallFollowsItButNotItsDeletion() {
        Level level = roomLevel();
        generated::addChain(level.walls, {{256, 0}, {256, 256}});
        level.movers = {{.walls = {5}, .slide = {0, 256}, .when = MoverTrigger::Touch}};
        generated::addChain(level.walls, {{0, 400}, {320, 400}});
        Designer designer;
        designer.load(level);
        designer.drag({100, 256}, {100, 320});
        QCOMPARE(doorOf(designer), (Box{{256, 0}, {256, 320}}));
        QCOMPARE(designer.level().movers[0].slide, (Vec2{0, 320}));
        designer.click({290, 320}, Qt::ShiftModifier);
        designer.key(Qt::Key_Delete);
        QCOMPARE(doorOf(designer), (Box{{256, 0}, {256, 320}}));
    }

    void aZoneFollowsTheWallThatItLiesAlong_data() {
        QTest::addColumn<QRectF>("before");
        QTest::addColumn<QRectF>("after");
        QTest::newRow("from wall to wall") << QRectF(0, 192, 320, 64) << QRectF(0, 192, 384, 64);
        QTest::newRow("a little short") << QRectF(8, 176, 304, 32) << QRectF(8, 176, 368, 32);
        QTest::newRow("a little over") << QRectF(-16, 176, 352, 32) << QRectF(-16, 176, 416, 32);
        QTest::newRow("in the corner") << QRectF(256, 192, 64, 64) << QRectF(320, 192, 64, 64);
        QTest::newRow("across the middle") << QRectF(224, 0, 32, 256) << QRectF(224, 0, 32, 256);
        QTest::newRow("by itself") << QRectF(64, 176, 64, 32) << QRectF(64, 176, 64, 32);
    }

    void aZoneFollowsTheWallThatItLiesAlong() {
        QFETCH(QRectF, before);
        QFETCH(QRectF, after);
        const auto boxOf = [](const QRectF& box) {
            return Box{{box.left(), box.top()}, {box.right(), box.bottom()}};
        };
        Designer designer;
        designer.load(withZone(boxOf(before)));
        designer.drag({320, 100}, {384, 100});
        QVERIFY(designer.level().zones.at(0).points == withZone(boxOf(after)).zones[0].points);
        // And its room takes it along.
        moveRoom(designer, {60, 60}, {32, 48});
        QCOMPARE(boundsOf(designer.level().zones[0].points), boxOf(after.translated(32, 48)));
    }

    void aLockedZoneAndADetachedWallLeaveEachOtherAlone() {
        Level level = withZone({{0, 192}, {320, 256}});
        Designer designer;
        designer.load(level);
        designer.click({320, 100});
        designer.key(Qt::Key_Y);
        designer.drag({320, 100}, {384, 100});
        QVERIFY(designer.level().zones[0].points == level.zones[0].points);
        level.layers.push_back({.name = "Hazards", .locked = true});
        level.zones[0].layer = 1;
        designer.load(level);
        designer.drag({320, 100}, {384, 100});
        QVERIFY(designer.hasWall({0, 0}, {384, 0}) &&
                designer.level().zones[0].points == level.zones[0].points);
    }
};

CAROM_TEST_SUITE(following_test, FollowingTest)
#include "following_test.moc"

#include <QCheckBox>
