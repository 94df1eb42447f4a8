#include "editor/designer.h"

using namespace carom;
using namespace carom::editor;

class DrawingTest : public QObject {
    Q_OBJECT
private slots:
    void aClickOnTheFirstPointClosesTheChain() {
        Designer designer;
        designer.key(Qt::Key_L);
        for (const Vec2 point : {Vec2{2, 1}, Vec2{130, -3}, Vec2{126, 97}, Vec2{4, -4}})
            designer.click(point);
        QCOMPARE(designer.level().walls.size(), 3U);
        QVERIFY(designer.hasWall({128, 96}, {0, 0}));
        QVERIFY(!designer.editor.toolbox().current().isBusy());
        QCOMPARE(designer.document().undoStack().count(), 1);
    }

    void aDragDrawsOneWall() {
        Designer designer;
        designer.key(Qt::Key_L);
        designer.drag({0, 0}, {64, 32});
        QVERIFY(designer.hasWall({0, 0}, {64, 32}));
        QVERIFY(!designer.editor.toolbox().current().isBusy());
    }

    void everyWayOfEndingKeepsTheChain() {
        const std::vector<std::function<void(Designer&)>> endings{
            [](Designer& designer) { designer.key(Qt::Key_Return); },
            [](Designer& designer) { designer.key(Qt::Key_Escape); },
            [](Designer& designer) { designer.key(Qt::Key_R); },
            [](Designer& designer) {
                designer.doubleClick({128, 128});
            },
            [](Designer& designer) {
                designer.click({300, 300}, {}, Qt::RightButton);
            }};
        for (const auto& end : endings) {
            Designer designer;
            designer.key(Qt::Key_L);
            for (const Vec2 point : {Vec2{0, 0}, Vec2{128, 0}, Vec2{128, 128}})
                designer.click(point);
            designer.hover({300, 300});
            end(designer);
            QCOMPARE(designer.level().walls.size(), 2U);
            QCOMPARE(designer.document().undoStack().count(), 1);
            QVERIFY(!designer.document().isPreviewing());
            QVERIFY(!designer.editor.toolbox().isSelecting());
            designer.key(Qt::Key_Escape);
            QVERIFY(designer.editor.toolbox().isSelecting());
        }
    }

    void undoWhileDrawingTakesBackOnlyTheLastPoint() {
        Designer designer;
        designer.drawRoom({400, 0}, {528, 128});
        designer.key(Qt::Key_L);
        for (const Vec2 point : {Vec2{0, 0}, Vec2{128, 0}, Vec2{128, 128}, Vec2{64, 192}})
            designer.click(point);
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::Key_Backspace);
        designer.key(Qt::Key_Return);
        QCOMPARE(designer.level().walls.size(), 5U);
        QVERIFY(designer.hasWall({0, 0}, {128, 0}));
    }

    void typedMeasuresAreExact() {
        Designer designer;
        designer.key(Qt::Key_L);
        designer.click({0, 256});
        designer.hover({300, 256});
        designer.type("100.5");
        designer.type("128<90");
        designer.type("1.2.3");
        QVERIFY(designer.editor.toolbox().feedback().readout.contains("not a measure"));
        designer.key(Qt::Key_Escape);
        QCOMPARE(designer.level().walls.size(), 2U);
        QVERIFY(designer.hasWall({0, 256}, {100.5, 256}));
        QVERIFY(designer.hasWall({100.5, 256}, {100.5, 128}));

        designer.key(Qt::Key_R);
        designer.click({400, 400});
        designer.hover({500, 300});
        designer.type("70x33");
        QCOMPARE(designer.wallsAt({470, 367}), 2);
    }

    void shiftLocksTheAngleAndCtrlSuspendsSnapping() {
        Designer designer;
        designer.key(Qt::Key_L);
        designer.click({0, 256});
        designer.hover({200, 147}, Qt::ShiftModifier);
        QCOMPARE(designer.editor.toolbox().feedback().readout, "224 at 30°");
        designer.click({203, 147}, Qt::ControlModifier);
        designer.key(Qt::Key_Return);
        QVERIFY(designer.hasWall({0, 256}, {203, 147}));
    }

    void aPointLandsWhereTheMarkerShowed() {
        Level level;
        level.walls = {{1, {3.6, 7.25}, {301.1, 90.7}}};
        for (const Vec2 pointer : {Vec2{8, 11}, Vec2{150, 52}, Vec2{150, 203}}) {
            Designer designer;
            designer.load(level);
            designer.key(Qt::Key_L);
            designer.click({0, 400});
            designer.hover(pointer);
            const Snap shown = designer.editor.toolbox().feedback().snap.value();
            QCOMPARE(shown.kind, pointer.x == 8    ? Snap::Kind::Corner
                                 : pointer.y == 52 ? Snap::Kind::Wall
                                                   : Snap::Kind::Grid);
            designer.click(pointer);
            designer.key(Qt::Key_Return);
            QVERIFY(designer.hasWall({0, 400}, shown.point));
            QCOMPARE(designer.wallsAt(shown.point), shown.kind == Snap::Kind::Corner ? 2
                                                    : shown.kind == Snap::Kind::Wall ? 3
                                                                                     : 1);
        }
    }

    void bracketsHalveAndDoubleTheSnapGrid() {
        Designer designer;
        designer.key(Qt::Key_BracketLeft);
        designer.drawRoom({7, 7}, {57, 57});
        QCOMPARE(designer.wallsAt({8, 8}), 2);
        designer.key(Qt::Key_BracketRight);
        QCOMPARE(designer.editor.toolbox().options().grid, 16.0);
    }

    void newWallsSplitThoseTheyMeetUnlessToldNotTo() {
        for (const bool splits : {true, false}) {
            Designer designer;
            designer.load(roomLevel());
            if (!splits)
                designer.run("split-walls");
            designer.key(Qt::Key_L);
            designer.drag({96, -48}, {96, 256});
            QCOMPARE(designer.wallsAt({96, 0}), splits ? 4 : 0);
            QCOMPARE(designer.wallsAt({96, 256}), splits ? 3 : 1);
        }
    }

    void roomsThatShareASideShareItsWalls() {
        Designer designer;
        designer.drawRoom({0, 0}, {128, 128});
        designer.drawRoom({128, 64}, {256, 192});
        QCOMPARE(designer.level().walls.size(), 9U);
        QVERIFY(designer.report().problems.empty());
    }

    void anArcRunsThroughItsThirdPoint() {
        for (const double side : {-1, 1}) {
            Designer designer;
            designer.key(Qt::Key_C);
            designer.key(Qt::Key_PageUp);
            designer.key(Qt::Key_PageUp);
            for (const Vec2 point : {Vec2{0, 256}, Vec2{256, 256}, Vec2{128, 256 + side * 64}})
                designer.click(point);
            QCOMPARE(designer.level().walls.size(), 10U);
            QCOMPARE(designer.level().walls.back().to, (Vec2{256, 256}));
            QVERIFY(distance(designer.level().walls[5].from, {128, 256 + side * 64}) < 1e-9);
            for (const Wall& wall : designer.level().walls)
                QCOMPARE(distance(wall.to, {128, 256 - side * 96}), 160.0);
        }
    }

    void circlesAndPolygonsAreClosedAndRegular() {
        for (const auto& [key, sides] : {std::pair(Qt::Key_O, 24U), std::pair(Qt::Key_N, 6U)}) {
            Designer designer;
            designer.key(key);
            designer.drag({256, 256}, {384, 256});
            QCOMPARE(designer.level().walls.size(), sides);
            for (const Wall& wall : designer.level().walls) {
                QCOMPARE(distance(wall.from, {256, 256}), 128.0);
                QCOMPARE(designer.wallsAt(wall.from), 2);
            }
        }
    }

    void aFreehandStrokeIsSimplified() {
        Designer designer;
        designer.key(Qt::Key_H);
        designer.press({0, 0});
        for (int i = 1; i <= 100; ++i)
            designer.hover(i <= 50 ? Vec2{4.0 * i, i % 2 * 1.0} : Vec2{200.0 + i % 2, 4.0 * (i - 50)});
        designer.release({200, 200});
        QCOMPARE(designer.level().walls.size(), 2U);
        QVERIFY(distance(designer.level().walls[0].to, {200, 0}) < 5);
    }

    void aCancelledGestureChangesNothingInAnyTool() {
        Designer designer;
        Level level = roomLevel();
        level.notes.reference = {"/missing.png"};
        designer.load(level);
        for (const auto& tool : designer.editor.toolbox().tools()) {
            QVERIFY(!tool->hint().isEmpty());
            QVERIFY(!Steering().wants(QKeyEvent(QEvent::KeyPress, tool->identity().shortcut[0].key(), {})));
            tool->identity().shortcut.isEmpty() ? designer.run(tool->identity().id)
                                                : designer.key(tool->identity().shortcut[0]);
            designer.carry({320, 256}, {448, 352});
            QVERIFY2(tool->isBusy(), qPrintable(tool->identity().id));
            designer.key(Qt::Key_Escape);
            designer.release({448, 352});
            QVERIFY2(designer.holds(level), qPrintable(tool->identity().id));
            QCOMPARE(designer.document().undoStack().count(), 0);
        }
    }

    void anEditPastALimitIsRefusedInWords() {
        Designer designer;
        designer.key(Qt::Key_R);
        designer.click({0, 0});
        designer.type("20000000");
        QVERIFY(designer.level().walls.empty());
        QVERIFY(designer.window.noticeBar().text().contains("10000000"));
    }

    void idsStayLegalAfterTheHighestOne() {
        Designer designer;
        Level level;
        level.walls = {{(WallId{1} << 53U) - 1, {400, 0}, {500, 0}}};
        designer.load(level);
        designer.drawRoom({0, 0}, {64, 64});
        QCOMPARE(designer.level().walls.size(), 5U);
        QVERIFY(parseLevel(designer.text()));
    }

    void aRefusedPointDoesNotCostTheChain() {
        Designer designer;
        designer.key(Qt::Key_L);
        designer.click({0, 0});
        designer.click({128, 0});
        designer.type("128000000");
        designer.key(Qt::Key_Escape);
        QCOMPARE(designer.level().walls.size(), 1U);
    }
};

CAROM_TEST_SUITE(drawing_test, DrawingTest)
#include "drawing_test.moc"
