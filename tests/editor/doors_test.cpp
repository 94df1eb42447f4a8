#include "editor/designer.h"
#include "edits/door_keys.h"
#include "looks/looks.h"
#include "panels/timeline.h"
#include "support/dungeon.h"

#include <QCheckBox>
#include <QHelpEvent>

using namespace carom;
using namespace carom::editor;

class DoorsTest : public QObject {
    Q_OBJECT

    using Dungeon = generated::Dungeon;

    /// Two rooms 256 wide, with the exit in the second, and a doorway from (256, 96) to (256, 160) or none.
    static Level twoRooms(bool hasDoorway) {
        return Dungeon{2, 1, std::vector<Dungeon::Way>(hasDoorway ? 1 : 0, {0, 1}), {}, {}, 1}.level();
    }
    static Segment doorOf(const Designer& designer) {
        return segmentOf(designer.document().wall(designer.level().movers.at(0).walls.at(0)));
    }
    static QString verdictIn(Designer& designer) {
        designer.report();
        return designer.window.findChild<QToolButton*>("verdict")->text();
    }

private slots:
    void aDoorTakesTwoGesturesFromAWallOrADoorway() {
        for (const bool hasDoorway : {false, true}) {
            Designer designer;
            designer.load(twoRooms(hasDoorway));
            QCOMPARE(verdictIn(designer), hasDoorway ? "Sealed · Can be finished"
                                                     : "Sealed · 1 room(s) walled off · Cannot be finished");
            const std::string before = designer.text();
            designer.key(Qt::Key_E);
            designer.click({259, 130});
            QVERIFY((doorOf(designer) == Segment{{256, 96}, {256, 160}}));
            QVERIFY(designer.level().movers[0].when == MoverTrigger::Touch &&
                    designer.level().movers[0].slide == (Vec2{0, 64}));
            QVERIFY(designer.report().finishable == true && designer.report().problems.empty());
            designer.key(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(designer.text(), before);
        }
    }

    void aDoorGoesAcrossACorridorAndJoinsBothItsWalls() {
        for (const Vec2 end : {Vec2{544, 64}, Vec2{544, 176}}) {
            Designer designer;
            designer.drawRoom({0, 0}, {128, 256});
            designer.drawRoom({480, 0}, {608, 256});
            designer.key(Qt::Key_Q);
            designer.drag({64, 64}, end);
            designer.key(Qt::Key_E);
            designer.click((Vec2{64, 64} + end) / 2);
            const Segment door = doorOf(designer);
            QVERIFY(std::abs(distance(door.from, door.to) - 64) < 1e-3);
            QVERIFY(designer.wallsAt(door.from) == 3 && designer.wallsAt(door.to) == 3);
            QVERIFY(designer.report().problems.empty());
        }
    }

    void aDoorGoesAcrossACorridorAtAnyZoom() {
        Designer designer;
        for (const double width : {64, 192}) {
            designer.load(roomLevel());
            designer.drawRoom({800, 0}, {896, 256});
            designer.key(Qt::Key_Q);
            designer.editor.toolbox().setWidth(width);
            designer.drag({256, 128}, {848, 128});
            designer.key(Qt::Key_E);
            for (const double zoom : {2.0, 0.7, 0.35, 0.2, 0.08}) {
                // A hand is a few pixels off.
                for (const double pixels : {-3, 0, 2}) {
                    designer.editor.canvas().lookAt({560, 128}, zoom);
                    designer.click({560, 128 + pixels / zoom});
                    const Segment door = doorOf(designer);
                    QVERIFY2(door.from.x == door.to.x && door.to.y - door.from.y == width &&
                                 std::fmod(door.to.x, 16) == 0,
                             qPrintable(QString("%1 wide at %2, %3 off").arg(width).arg(zoom).arg(pixels)));
                    designer.key(Qt::CTRL | Qt::Key_Z);
                }
            }
        }
    }

    void aDoorStillGoesIntoACorridorsSideAndThroughAThickWall() {
        Designer designer;
        designer.load(roomLevel());
        designer.drawRoom({0, 256}, {640, 320});
        designer.drawRoom({352, 0}, {640, 224});
        designer.key(Qt::Key_E);
        designer.editor.canvas().lookAt({320, 256}, 0.35);
        designer.click({160, 260});
        QCOMPARE(doorOf(designer).from.y, doorOf(designer).to.y);
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.click({334, 96});
        QCOMPARE(doorOf(designer).from.x, doorOf(designer).to.x);
        QCOMPARE(designer.groundAt({336, 96}), Ground::Floor);
    }

    void aNewTeleporterLeadsToAFreePlaceInsideTheLevel() {
        Designer designer;
        for (const Box& pad : {Box{{256, 96}, {320, 160}}, Box{{0, 0}, {64, 64}}, Box{{16, 16}, {304, 96}},
                               Box{{288, 192}, {384, 288}}}) {
            designer.load(roomLevel());
            designer.key(Qt::Key_Z);
            designer.drag(pad.min, pad.max);
            QTest::keyClick(designer.control<QCheckBox>("Teleports"), Qt::Key_Space);
            const Vec2 destination = designer.level().zones.at(0).teleport.value();
            QVERIFY(
                (Box{{16, 16}, {304, 240}}.contains(destination) && !pad.grown(16).contains(destination)));
            designer.editor.canvas().setFocus();
        }
    }

    void aDoorSlidesToWhereThereIsWall() {
        Designer designer;
        designer.load(twoRooms(false));
        designer.key(Qt::Key_E);
        designer.click({100, 100});
        QVERIFY(designer.level().movers.empty());
        designer.click({256, 236});
        QVERIFY((doorOf(designer) == Segment{{256, 192}, {256, 256}}) &&
                designer.level().movers[0].slide == (Vec2{0, -64}));
    }

    void aSwingingDoorOpensTowardsTheClickAndKeepsItsLock() {
        Level level =
            Dungeon{2, 1, {{0, 1, Dungeon::Way::Kind::Sliding, "red"}}, {{0, "red"}}, {}, 1}.level();
        Designer designer;
        designer.load(level);
        designer.key(Qt::SHIFT | Qt::Key_E);
        for (const double side : {-1, 1}) {
            designer.click({256 + 6 * side, 150});
            const Mover& door = designer.level().movers.at(0);
            QVERIFY((placementOf(door, 1)(doorOf(designer)) == Segment{{256 + 64 * side, 160}, {256, 160}}));
            QVERIFY(door.needs == "red" && designer.report().finishable == true);
        }
    }

    void aLockedDoorAndItsKeyTakeFourGestures() {
        Designer designer;
        designer.load(twoRooms(true));
        designer.key(Qt::Key_E);
        designer.click({256, 128});
        designer.pickType("key");
        designer.click({400, 64});
        QVERIFY(designer.level().movers.at(0).needs == "red" &&
                designer.level().markers.back().gives == "red");
        QCOMPARE(verdictIn(designer), "Sealed · Cannot be finished");
        designer.key(Qt::Key_V);
        designer.drag({400, 64}, {64, 64});
        QCOMPARE(verdictIn(designer), "Sealed · Can be finished");
        QCOMPARE(designer.picture().pixelColor(
                     designer.editor.canvas().camera().toScreen(Vec2{256, 104}).toPoint()),
                 colorOfKey("red", {}));

        designer.pickType("key");
        designer.click({128, 64});
        QCOMPARE(designer.level().markers.back().gives, "yellow");
        designer.key(Qt::Key_V);
        designer.click({256, 108});
        auto* chooser = designer.control<QToolButton>("Choose a key");
        QTest::mouseClick(chooser, Qt::LeftButton);
        auto* menu = chooser->findChild<QMenu*>();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().last()).center());
        QCOMPARE(designer.level().movers[0].needs, "yellow");
    }

    void aSwitchOpensItsDoorFromAfar() {
        Designer designer;
        designer.load(Dungeon{2, 1, {{0, 1, Dungeon::Way::Kind::Sliding}}, {}, {}, 1}.level());
        designer.click({256, 108});
        designer.pickType("switch");
        designer.click({128, 128});
        designer.key(Qt::Key_F5);
        designer.play(30);
        QCOMPARE(designer.playtest().game().situation().movers.at(0).progress, 1);
    }

    void aKeysNameGivesItsColour() {
        QVERIFY(colorOfKey("Red key", {}) == colorOfKey("keyRed", {}) &&
                colorOfKey("sacred", {}) != colorOfKey("red", {}));
        QVERIFY(colorOfKey("sacred red key", {}) == colorOfKey("red", {}));
        QVERIFY(colorOfKey("switch", {}) != colorOfKey("switch 2", {}));
    }

    void zonesAreDrawnAndReshaped() {
        Designer designer;
        designer.load(twoRooms(true));
        designer.key(Qt::Key_Z);
        designer.drag({32, 32}, {96, 80});
        QVERIFY((designer.level().zones.at(0).points ==
                 std::vector<Vec2>{{32, 32}, {96, 32}, {96, 80}, {32, 80}}));
        for (const Vec2 point : {Vec2{400, 32}, {464, 32}, {432, 96}, {400, 32}})
            designer.click(point);
        QCOMPARE(designer.level().zones.at(1).points.size(), 3U);

        designer.key(Qt::Key_V);
        designer.drag({64, 60}, {80, 60});
        designer.drag({112, 80}, {160, 96});
        designer.doubleClick({80, 32});
        designer.drag({48, 80}, {48, 32});
        QVERIFY((designer.level().zones[0].points ==
                 std::vector<Vec2>{{48, 32}, {80, 32}, {112, 32}, {160, 96}}));
        designer.key(Qt::Key_Delete);
        QCOMPARE(designer.level().zones.size(), 1U);
    }

    void aTeleportersDestinationMovesOnlyWithWhatIsRoundIt() {
        Designer designer;
        designer.load(twoRooms(false));
        designer.key(Qt::SHIFT | Qt::Key_Z);
        designer.drag({32, 32}, {80, 80});
        designer.click({400, 64});
        QVERIFY(designer.level().zones.at(0).teleport == (Vec2{400, 64}) &&
                designer.report().finishable == true);
        designer.key(Qt::Key_V);
        designer.drag({400, 64}, {416, 96});
        designer.key(Qt::Key_Down);
        QVERIFY(designer.level().zones[0].teleport == (Vec2{416, 96}));
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::CTRL | Qt::Key_D);
        designer.key(Qt::Key_Down);
        QVERIFY(designer.level().zones.at(1).teleport == (Vec2{432, 128}));
    }

    void whatPassesIsTypedOrChosen() {
        Designer designer;
        designer.load(twoRooms(false));
        designer.click({256, 100});
        designer.run("make-window");
        QVERIFY(designer.report().finishable == false);
        designer.fill("Lets through", " player,, arrow ");
        QVERIFY((designer.document().wall(designer.document().selection().walls().at(0)).passes ==
                 Names{"player", "arrow"}));
        QVERIFY(designer.report().finishable == true);
    }

    void showMePlaysTheSoftlockAndTheSolution() {
        Designer designer;
        designer.load(
            Dungeon{3, 1, {{1, 2, Dungeon::Way::Kind::Sliding, "red"}}, {{0, "red"}}, {{0, 1}}, 2}.level());
        QCOMPARE(designer.report().problems.at(0).kind, ProblemKind::Softlock);
        QVERIFY(designer.control<QLabel>("1. Step into “pad”."));
        QTest::mouseClick(designer.control<QToolButton>("Show Me"), Qt::LeftButton);
        designer.play(100);
        const Game& game = designer.playtest().game();
        QVERIFY(designer.playtest().isPaused() && game.situation().keys.empty() &&
                game.positionOf(playerBody).x > 256);

        designer.key(Qt::SHIFT | Qt::Key_F7);
        designer.play(300);
        QVERIFY(game.situation().finished &&
                designer.playtest().history().finish() == designer.playtest().step());
        auto* timeline = designer.window.findChild<Timeline*>();
        QStringList tips;
        for (int x = 0; x < timeline->width(); x += 6) {
            QHelpEvent help(QEvent::ToolTip, {x, 5}, {});
            QCoreApplication::sendEvent(timeline, &help);
            tips << timeline->toolTip();
        }
        QVERIFY(tips.join(' ').contains(
            QRegularExpression("Took “red”.*Teleported by “pad”.*Finished at “way out”",
                               QRegularExpression::DotMatchesEverythingOption)));
    }

    void theOverlayHasTheKeysColour() {
        Designer designer;
        designer.load(
            Dungeon{2, 1, {{0, 1, Dungeon::Way::Kind::Sliding, "green"}}, {{0, "green"}}, {}, 1}.level());
        designer.key(Qt::SHIFT | Qt::Key_G);
        const auto greenness = [&](Vec2 point) {
            const QColor color =
                designer.picture().pixelColor(designer.editor.canvas().camera().toScreen(point).toPoint());
            return color.green() - color.blue() - (Theme().floor.green() - Theme().floor.blue());
        };
        QTRY_VERIFY(greenness({420, 70}) > 8);
        QVERIFY(greenness({70, 70}) < 4);
    }
};

CAROM_TEST_SUITE(doors_test, DoorsTest)
#include "doors_test.moc"
