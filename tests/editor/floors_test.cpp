#include "editor/designer.h"
#include "edits/floors.h"
#include "looks/heights.h"
#include "support/generated.h"

#include <QTreeWidget>

using namespace carom;
using namespace carom::editor;

class FloorsTest : public QObject {
    Q_OBJECT

    /// Two rooms, joined by a corridor from (256, 96) to (448, 160). The player is in the left one.
    static Level roomsAndCorridor() {
        Level level{.player = Player{{128, 128}}};
        generated::addLoop(level.walls, {{0, 0},
                                         {256, 0},
                                         {256, 96},
                                         {448, 96},
                                         {448, 0},
                                         {704, 0},
                                         {704, 256},
                                         {448, 256},
                                         {448, 160},
                                         {256, 160},
                                         {256, 256},
                                         {0, 256}});
        return level;
    }
    static double heightAt(const Designer& designer, Vec2 point) {
        const FloorMap map(designer.level().floors);
        return map.heightsOf(map.floorAt(point)).floor;
    }
    static void raise(Designer& designer, Vec2 point, double height) {
        designer.key(Qt::Key_7);
        designer.editor.toolbox().setHeight(height);
        designer.click(point);
    }
    /// Whether the floor at the point has just the outline of the room there.
    static bool fitsItsRoom(const Designer& designer, Vec2 point) {
        const Floor* floor = floorAt(designer.document().content(), point);
        const Ring room = roomAround(designer.level(), designer.document().world(), point);
        const auto exceeds = [](const Ring& one, const Ring& other) {
            return !combined({one}, grownBy({orientedClockwise(other)}, 1e-3), Combination::Subtract).empty();
        };
        return floor && !exceeds(floor->points, room) && !exceeds(room, floor->points);
    }
    static double walkRight(Designer& designer, int frames) {
        designer.run("play");
        designer.hold(Qt::Key_Right, true);
        designer.play(frames);
        designer.hold(Qt::Key_Right, false);
        return designer.playtest().game().heightOf(playerBody);
    }
    static QColor colorAt(Designer& designer, Vec2 point) {
        return designer.picture().pixelColor(designer.editor.canvas().camera().toScreen(point).toPoint());
    }

private slots:
    void aRoomsFloorRisesInTwoGesturesAndThePlayerCanClimbIt() {
        Designer designer;
        designer.load(roomsAndCorridor());
        const std::string before = designer.text();
        designer.key(Qt::Key_7);
        designer.click({600, 60});
        QCOMPARE(designer.level().floors.size(), 1U);
        QCOMPARE(designer.level().floors[0].points.size(), 4U);
        QVERIFY(fitsItsRoom(designer, {600, 60}));
        QCOMPARE(heightAt(designer, {400, 128}), 0);
        QCOMPARE(walkRight(designer, 150), 24);
        designer.playtest().stop();
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.text(), before);
    }

    void aSecondClickChangesTheSameFloorAndTheInspectorItsCeiling() {
        Designer designer;
        designer.load(roomsAndCorridor());
        raise(designer, {600, 60}, 24);
        designer.fill("Ceiling height", "100");
        designer.editor.canvas().setFocus();
        designer.key(Qt::Key_PageUp);
        designer.click({600, 200});
        QCOMPARE(designer.level().floors.size(), 1U);
        QCOMPARE(designer.level().floors[0].height, 32);
        QVERIFY(designer.level().floors[0].ceiling == 108);
    }

    void aPlayerPlacedAmongFloorsHasAStep() {
        Designer designer;
        designer.drawRoom({0, 0}, {256, 256});
        raise(designer, {60, 60}, 16);
        designer.key(Qt::Key_U);
        designer.click({128, 128});
        QCOMPARE(designer.level().player->step, usualStep);
    }

    void aLiftDrawnFirstStaysOnTopOfItsRoomsFloor() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_9);
        designer.drag({32, 32}, {96, 96});
        raise(designer, {250, 200}, 48);
        QCOMPARE(heightAt(designer, {64, 64}), 0);
        QCOMPARE(heightAt(designer, {250, 200}), 48);
        QVERIFY(designer.level().movers.at(0).floors == std::vector{designer.level().floors.at(1).id});
    }

    void stairsJoinTheHeightsAtTheirEnds() {
        for (const bool upwards : {true, false}) {
            Designer designer;
            designer.load(roomsAndCorridor());
            raise(designer, {600, 60}, 100);
            designer.key(Qt::Key_8);
            upwards ? designer.drag({256, 112}, {448, 128}) : designer.drag({448, 128}, {256, 128});
            double area = 0;
            for (const Floor& tread : std::span(designer.level().floors).subspan(1)) {
                QCOMPARE(boundsOf(tread.points).min.y, 96);
                QCOMPARE(boundsOf(tread.points).max.y, 160);
                area += std::abs(signedAreaOf(tread.points));
            }
            QCOMPARE(area, 192 * 64);
            QCOMPARE(walkRight(designer, 150), 100);
        }
    }

    void stairsUnderLowCeilingsLeaveHeadroom() {
        Level level = roomsAndCorridor();
        level.player->step = 24;
        level.floors = {
            {.points = {{0, 0}, {256, 0}, {256, 256}, {0, 256}}, .ceiling = 128},
            {.points = {{448, 0}, {704, 0}, {704, 256}, {448, 256}}, .height = 160, .ceiling = 240}};
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_8);
        designer.drag({256, 128}, {448, 128});
        QVERIFY(std::ranges::all_of(designer.level().floors,
                                    [](const Floor& floor) { return floor.ceiling.has_value(); }));
        QCOMPARE(walkRight(designer, 150), 160);
    }

    void aLiftTakesItsRiseFromItsNeighboursAndCarriesThePlayerUp() {
        Designer designer;
        designer.load(roomsAndCorridor());
        raise(designer, {600, 60}, 96);
        designer.key(Qt::Key_9);
        designer.drag({384, 96}, {448, 160});
        QCOMPARE(designer.level().movers.at(0).rise, 96);
        QVERIFY(designer.visibleControl<QLineEdit>("Rises by"));
        QCOMPARE(walkRight(designer, 300), 96);
        QVERIFY(designer.playtest().positionOf(playerBody).x > 500);
    }

    void aLiftIsCopiedAndDeletedWithItsFloor() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_9);
        designer.drag({32, 32}, {96, 96});
        designer.key(Qt::Key_V);
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.hover({256, 192});
        designer.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(designer.level().movers.size(), 2U);
        QVERIFY(designer.level().movers[1].floors == std::vector{designer.level().floors.at(1).id});
        designer.click({40, 40});
        designer.click({64, 64});
        designer.key(Qt::Key_Delete);
        QCOMPARE(designer.level().floors.size(), 1U);
        QCOMPARE(designer.level().movers.size(), 1U);
        QVERIFY(!checkMovers(designer.level()));
    }

    void aPrefabsLiftsFollowEachOther() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_9);
        designer.drag({32, 32}, {96, 96});
        designer.key(Qt::Key_V);
        designer.run("make-prefab");
        designer.editor.canvas().setFocus();
        designer.key(Qt::CTRL | Qt::Key_D);
        designer.fill("Rises by", "40");
        QCOMPARE(designer.level().movers.size(), 2U);
        for (std::size_t copy = 0; copy < 2; ++copy) {
            QCOMPARE(designer.level().movers[copy].rise, 40);
            QVERIFY(designer.level().movers[copy].floors == designer.level().groups.at(copy).floors);
        }
    }

    void aSwitchIsWiredToALiftThroughItsFloor() {
        Level level = roomLevel();
        level.markers = {{"switch", {256, 192}}};
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_9);
        designer.drag({32, 32}, {96, 96});
        designer.run("wire");
        designer.drag({256, 192}, {50, 70});
        QCOMPARE(designer.level().markers[0].rules.at(0).then.at(0).target, "mover:1");
    }

    void aFloorOfAnyShapeIsReshapedAndMoved() {
        Designer designer;
        designer.load(roomLevel());
        designer.run("floor-shape");
        for (const Vec2 point : {Vec2{32, 32}, Vec2{128, 32}, Vec2{32, 128}, Vec2{32, 32}})
            designer.click(point);
        designer.key(Qt::Key_V);
        designer.drag({128, 32}, {160, 48});
        designer.drag({48, 64}, {64, 80});
        QVERIFY((designer.level().floors.at(0).points == std::vector<Vec2>{{48, 48}, {176, 64}, {48, 144}}));
    }

    void aClickSelectsTheRoomAndASecondOneItsFloor() {
        Designer designer;
        designer.load(roomLevel());
        raise(designer, {60, 60}, 24);
        designer.key(Qt::Key_V);
        designer.document().select({});
        designer.click({60, 60});
        QCOMPARE(designer.document().selection().count(), 6U);
        designer.click({260, 200});
        QVERIFY(designer.document().selection() == selectionOf<Floor>({designer.level().floors[0].id}));
    }

    void aFloorFollowsItsRoomsWalls() {
        using Gesture = std::function<void(Designer&)>;
        const auto drawing = [](const QString& overlap, Vec2 corner, Vec2 opposite) {
            return [=](Designer& designer) {
                designer.key(Qt::Key_R);
                designer.run(overlap);
                designer.drag(corner, opposite);
            };
        };
        const auto asking = [](const QString& command, const QString& number) {
            return [=](Designer& designer) {
                designer.click({60, 60});
                designer.run(command);
                designer.answer({number});
            };
        };
        const std::vector<std::pair<const char*, Gesture>> gestures{
            {"corner",
             [](Designer& designer) {
                 designer.drag({320, 256}, {400, 320});
             }},
            {"wall out",
             [](Designer& designer) {
                 designer.drag({320, 128}, {384, 128});
             }},
            {"wall in",
             [](Designer& designer) {
                 designer.drag({320, 128}, {256, 128});
             }},
            {"split",
             [](Designer& designer) {
                 designer.doubleClick({320, 128});
                 designer.drag({320, 128}, {400, 128});
             }},
            {"dissolve",
             [](Designer& designer) {
                 designer.click({320, 256});
                 designer.key(Qt::Key_J);
             }},
            {"room",
             [](Designer& designer) {
                 designer.click({60, 60});
                 designer.drag({80, 200}, {112, 216});
             }},
            {"unite", drawing("overlap-unite", {256, 64}, {640, 448})},
            {"cut", drawing("overlap-cut", {256, 192}, {400, 320})},
            {"round", asking("round", "32")},
            {"bevel", asking("bevel", "48")},
            {"eraser", [](Designer& designer) {
                 designer.key(Qt::Key_2);
                 designer.click({328, 120});
             }}};
        for (const auto& [name, gesture] : gestures) {
            Designer designer;
            designer.load(roomLevel());
            raise(designer, {60, 60}, 24);
            designer.key(Qt::Key_V);
            designer.document().select({});
            const Level before = designer.level();
            gesture(designer);
            QVERIFY2(designer.level().floors != before.floors, name);
            QVERIFY2(designer.level().floors[0].points.size() >= 3 &&
                         fillsARoom(designer.document().content(), designer.level().floors[0]),
                     name);
            const Ring outline = designer.document().rooms().latest().enclosures().front().outlines.front();
            QVERIFY2(std::abs(std::abs(signedAreaOf(outline)) -
                              std::abs(signedAreaOf(designer.level().floors[0].points))) < 1e-3,
                     name);
            designer.document().undoStack().setIndex(1);
            QVERIFY2(designer.level() == before, name);
        }
    }

    void aCorridorsFloorStretchesWhenARoomMoves() {
        Designer designer;
        designer.load(roomsAndCorridor());
        raise(designer, {600, 60}, 48);
        raise(designer, {350, 128}, 24);
        designer.key(Qt::Key_V);
        designer.click({600, 60});
        designer.drag({560, 200}, {624, 232});
        QCOMPARE(boundsOf(designer.level().floors[0].points).min, (Vec2{512, 32}));
        QVERIFY(fitsItsRoom(designer, {600, 60}));
        QVERIFY(fitsItsRoom(designer, {350, 144}));
    }

    void aFloorDoesNotSpreadThroughANewCorridor() {
        Designer designer;
        designer.drawRoom({0, 0}, {256, 256});
        designer.drawRoom({448, 0}, {704, 256});
        raise(designer, {60, 60}, 24);
        const std::vector<Floor> before = designer.level().floors;
        designer.key(Qt::Key_Q);
        designer.drag({128, 128}, {576, 128});
        QCOMPARE(designer.groundAt({350, 128}), Ground::Floor);
        QVERIFY(designer.level().floors == before);
    }

    void aRoundRoomsFloorFollowsItsRadius() {
        Designer designer;
        designer.key(Qt::Key_O);
        designer.drag({256, 256}, {384, 256});
        raise(designer, {256, 256}, 24);
        designer.key(Qt::Key_V);
        designer.document().select({});
        designer.click({128, 256});
        designer.fill("Radius", "200");
        QVERIFY(boundsOf(designer.level().floors.at(0).points).size().x > 390);
        QVERIFY(fitsItsRoom(designer, {256, 256}));
    }

    void thePlanShadesHeightsAndMarksDropsAndLowCeilings() {
        Designer designer;
        designer.load(roomsAndCorridor());
        designer.editor.canvas().setOptions({.clean = true});
        raise(designer, {600, 60}, 96);
        designer.key(Qt::Key_V);
        designer.document().select({});
        QCOMPARE(colorAt(designer, {600, 200}), shadeOfHeight(96, Theme()));
        const auto border = [&] { return colorAt(designer, {448, 130}); };
        QVERIFY(border().red() > 150 && border().green() > 150);
        designer.document().edit({}, [](Draft& draft) {
            Floor floor = draft.original().level().floors[0];
            floor.ceiling = 120;
            draft.set(floor);
        });
        QCOMPARE(border(), Theme().later);
    }

    void explainCallsABorderALedgeAndAPlaytestFollowsItsWalls() {
        Designer designer;
        designer.load(roomsAndCorridor());
        raise(designer, {600, 60}, 96);
        designer.key(Qt::Key_V);
        designer.run("play");
        designer.run("pause-on-hit");
        designer.hold(Qt::Key_Right, true);
        designer.play(150);
        designer.hold(Qt::Key_Right, false);
        QVERIFY(std::abs(designer.playtest().positionOf(playerBody).x - 432) < 0.1);
        QVERIFY(!designer.picture().isNull());
        const QList<QTreeWidget*> trees = designer.window.findChildren<QTreeWidget*>();
        QVERIFY(std::ranges::any_of(trees, [](const QTreeWidget* tree) {
            return !tree->findItems("Ledge first", Qt::MatchStartsWith | Qt::MatchRecursive).empty();
        }));
        designer.document().edit({}, [](Draft& draft) {
            draft.add(Wall{.from = {320, 96}, .to = {320, 160}});
        });
        designer.run("pause-on-hit");
        designer.playtest().setPaused(false);
        designer.hold(Qt::Key_Left, true);
        designer.play(120);
        QVERIFY(std::abs(designer.playtest().positionOf(playerBody).x - 336) < 0.1);
    }

    void aDoorCanRiseAndAWindowHasASill() {
        Designer designer;
        designer.load(roomsAndCorridor());
        designer.key(Qt::Key_E);
        designer.click({352, 128});
        designer.run("make-rising-door");
        QCOMPARE(designer.level().movers.size(), 1U);
        QVERIFY(designer.level().movers[0].rise == 128 && designer.level().movers[0].slide == Vec2{});
        walkRight(designer, 200);
        QVERIFY(designer.playtest().positionOf(playerBody).x > 448);
        designer.playtest().stop();
        designer.document().select(selectionOf<Wall>({1}));
        designer.run("make-window");
        QCOMPARE(designer.document().wall(1).sill, 32);
    }

    void aPlatformerIsNotOfferedFloors() {
        Designer designer;
        Level level = roomLevel();
        level.physics.gravity = {0, 980};
        level.player->mode = PlayerMode::Platformer;
        designer.load(level);
        for (const char* id : {"floor", "floor-shape", "stairs", "floor-lift", "rising-door"})
            QVERIFY2(!designer.window.commands().action(id)->isEnabled(), id);
    }

    void theIndexFindsWhatAScanFinds() {
        generated::Random random(5);
        Level level;
        const auto anyBox = [&] {
            return Box::around(random.within(Box::around({}, 2000)), 1 << random.below(11));
        };
        for (int i = 0; i < 500; ++i) {
            const Box box = anyBox();
            level.floors.push_back({.points = {box.min, {box.max.x, box.min.y}, box.max}});
        }
        EditableLevel editable(level);
        Draft draft(editable);
        for (ThingId id = 1; id <= 500; id += 3)
            draft.remove<Floor>(id);
        editable.apply(*draft.finish());
        for (int i = 0; i < 200; ++i) {
            const Box area = anyBox();
            std::vector<ThingId> scanned;
            for (const Floor& floor : editable.level().floors) {
                if (area.overlaps(boundsOf(floor.points)))
                    scanned.push_back(floor.id);
            }
            QVERIFY(editable.floorsIn(area) == scanned);
        }
    }
};

CAROM_TEST_SUITE(floors_test, FloorsTest)
#include "floors_test.moc"
