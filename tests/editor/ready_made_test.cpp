#include "editor/designer.h"
#include "edits/ready_made/ready_made.h"
#include "looks/surfaces.h"
#include "support/generated.h"

#include <QScreen>
#include <QToolBar>

using namespace carom;
using namespace carom::editor;

/// Each job takes the clicks and drags that a designer needs for it, and is then played.
class ReadyMadeTest : public QObject {
    Q_OBJECT

    /// A room 640 by 384, with the player on its floor at the left.
    static Level sideView() {
        Level level = roomLevel();
        for (Wall& wall : level.walls) {
            for (Vec2* end : {&wall.from, &wall.to})
                *end = {2 * end->x, 1.5 * end->y};
        }
        level.physics.gravity = {0, 980};
        level.player = Player{.position = {48, 368}, .mode = PlayerMode::Platformer};
        return level;
    }
    /// The same room, with a ball at (64, 192).
    static Level ballGame(const Physics& physics) {
        Level level = sideView();
        level.player.reset();
        level.physics = physics;
        level.balls = {{{64, 192}}};
        return level;
    }
    static void walk(Designer& designer, Qt::Key key, int steps) {
        designer.hold(key, true);
        designer.play(steps);
        designer.hold(key, false);
    }
    static QStringList buttonsOf(Designer& designer) {
        QStringList ids;
        const auto* bar = designer.window.findChild<QToolBar*>("ready-made");
        for (const QAction* action : bar->isVisible() ? bar->actions() : QList<QAction*>())
            ids << action->objectName();
        return ids;
    }

private slots:
    void aLevelOffersOnlyTheThingsOfItsKindOfGame() {
        Designer designer;
        designer.drawRoom({0, 0}, {320, 256});
        QVERIFY(buttonsOf(designer).isEmpty());
        const auto onScreen = [&] {
            const Canvas& canvas = designer.editor.canvas();
            return canvas.viewport()->mapToGlobal(canvas.camera().toScreen(Vec2{}).toPoint());
        };
        const QPoint before = onScreen();
        designer.key(Qt::Key_U);
        designer.click({160, 128});
        QCoreApplication::processEvents();
        QVERIFY(buttonsOf(designer).contains("secret-door") && !buttonsOf(designer).contains("spring"));
        QCOMPARE(onScreen(), before);
        designer.run("side-view");
        QVERIFY(buttonsOf(designer).contains("spring") && !buttonsOf(designer).contains("drain"));
        designer.load(ballGame({.drag = 100}));
        QCOMPARE(buttonsOf(designer), (QStringList{"hole", "pocket", "sand", "water", "slope", "wire"}));
    }

    void aNewGameOffersItsThingsBeforeAnythingIsDrawn() {
        Designer designer;
        designer.run("new-dungeon");
        QVERIFY(buttonsOf(designer).contains("stairs") && designer.control<QToolButton>("key"));
        designer.run("new-pinball");
        QVERIFY(buttonsOf(designer).contains("drain") && !buttonsOf(designer).contains("spring"));
        designer.run("new-table");
        QCoreApplication::processEvents();
        QVERIFY(!designer.visibleControl<QToolButton>("key"));
    }

    void readyMadeTypesInAnotherLanguageGetNoSecondButton() {
        Designer designer;
        Level level = sideView();
        for (const ReadyMade& ready : readyMades()) {
            ThingType& type = level.types.emplace_back(ready.type);
            type.name = "foreign " + type.name;
        }
        designer.load(level);
        QVERIFY(paletteTypes(designer.level()) == paletteTypes(sideView()));
        designer.run("coin");
        designer.click({320, 192});
        QCOMPARE(designer.level().markers.at(0).type, "foreign coin");
    }

    void amongTilesAnExitAndACoinTakeTheMiddleOfOne() {
        Designer designer;
        Level level = sideView();
        level.notes.tile = 32;
        designer.load(level);
        designer.pickType("exit");
        designer.click({630, 370});
        designer.run("coin");
        designer.click({330, 385});
        QCOMPARE(designer.level().markers.at(0).position, (Vec2{624, 368}));
        QCOMPARE(designer.level().markers.at(1).position, (Vec2{336, 368}));
    }

    void aGateStandsFromFloorToCeilingAndLeavesTheGroundWhole_data() {
        QTest::addColumn<QPoint>("from");
        QTest::addColumn<QPoint>("to");
        QTest::addRow("a click in the air") << QPoint(322, 200) << QPoint(322, 200);
        QTest::addRow("a click on the floor") << QPoint(322, 352) << QPoint(322, 352);
        QTest::addRow("a drag") << QPoint(320, 32) << QPoint(320, 352);
    }
    void aGateStandsFromFloorToCeilingAndLeavesTheGroundWhole() {
        QFETCH(const QPoint, from);
        QFETCH(const QPoint, to);
        Designer designer;
        Level level = sideView();
        level.notes.tile = 32;
        level.player->position = {64, 336};
        generated::addRoom(level.walls, {{32, 32}, {608, 352}});
        designer.load(level);
        designer.key(Qt::Key_E);
        designer.drag({1.0 * from.x(), 1.0 * from.y()}, {1.0 * to.x(), 1.0 * to.y()});
        QCOMPARE(designer.level().movers.size(), 1U);
        QVERIFY(segmentOf(designer.document().wall(designer.level().movers[0].walls.at(0))) ==
                (Segment{{320, 32}, {320, 352}}));
        QVERIFY(designer.groundAt({300, 368}) == Ground::Solid &&
                designer.groundAt({400, 200}) == Ground::Floor);
        QCOMPARE(designer.report().sealed, true);
    }

    void aKeyLocksASecretDoorOnlyWhenItIsWiredToIt() {
        Designer designer;
        designer.load(roomLevel());
        designer.run("secret-door");
        designer.click({160, 0});
        designer.pickType("key");
        designer.click({64, 192});
        QCOMPARE(designer.level().movers.at(0).needs, "");
        designer.run("wire");
        designer.drag({64, 192}, {160, 0});
        QCOMPARE(designer.level().movers[0].needs, designer.level().markers.at(0).gives);
        QVERIFY(designer.level().markers[0].rules.empty() &&
                designer.level().movers[0].when == MoverTrigger::Touch);
    }

    void theBarLeavesANewWindowWithinTheScreen() {
        const QTemporaryDir home;
        const MainWindow window({home.filePath("settings.ini"), home.filePath("recovery"),
                                 [] { return std::chrono::nanoseconds(); }});
        QVERIFY(window.height() <= window.screen()->availableSize().height());
    }

    void theSearchKnowsTheDesignersWords() {
        Designer designer;
        for (const auto& [word, tool] : {std::pair("spike", "spikes"),
                                         {"coin", "coin"},
                                         {"trampoline", "spring"},
                                         {"bunker", "sand"},
                                         {"respawn", "checkpoint"}}) {
            designer.key(Qt::CTRL | Qt::Key_K);
            QWidget* words = QApplication::activePopupWidget()->focusWidget();
            QTest::keyClicks(words, word);
            QTest::keyClick(words, Qt::Key_Return);
            QTRY_COMPARE(designer.editor.toolbox().current().identity().id, tool);
        }
    }

    void spikesSendThePlayerToItsCheckpoint() {
        Designer designer;
        designer.load(sideView());
        designer.pickType("Checkpoint");
        designer.click({160, 384});
        designer.pickType("Spikes");
        designer.drag({320, 384}, {416, 384});
        QCOMPARE(designer.level().markers.at(0).position, (Vec2{160, 368}));
        QVERIFY(paletteTypes(designer.level()) == paletteTypes(sideView()));
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Right, true);
        for (int step = 0; step < 100 && std::ranges::none_of(designer.playtest().game().events(), isJump);
             ++step)
            designer.play(1);
        QCOMPARE(designer.playtest().positionOf(playerBody), (Vec2{160, 368}));
        QVERIFY(designer.playtest().step() > 60);
    }

    void aSpringThrowsThePlayerAsHighAsItWasDragged() {
        Designer designer;
        designer.load(sideView());
        designer.pickType("Spring");
        designer.drag({128, 384}, {128, 128});
        designer.key(Qt::Key_F5);
        walk(designer, Qt::Key_Right, 15);
        double highest = 368;
        for (int step = 0; step < 60; ++step) {
            designer.play(1);
            highest = std::min(highest, designer.playtest().positionOf(playerBody).y);
        }
        QVERIFY2(std::abs(highest - 128) < 10, qPrintable(QString::number(highest)));
    }

    void aPlatformCrumblesComesBackAndIsNoDoor() {
        Level level = sideView();
        level.player->position = {96, 176};
        Designer designer;
        designer.load(level);
        designer.pickType("Crumbling Platform");
        designer.drag({160, 192}, {48, 192});
        QCoreApplication::processEvents();
        QVERIFY(designer.visibleControl<QLabel>("Walls with rules") &&
                !designer.visibleControl<QLabel>("1 door"));
        designer.key(Qt::Key_F5);
        designer.play(20);
        QVERIFY(designer.playtest().positionOf(playerBody).y < 177);
        designer.play(80);
        QVERIFY(designer.playtest().positionOf(playerBody).y > 367);
        designer.play(120);
        QVERIFY(designer.playtest().game().isWallShown(designer.level().walls.back().id));
    }

    void anExitWantsAllTheCoinsHoweverManyThereAre() {
        Designer designer;
        designer.load(sideView());
        designer.pickType("Coin");
        for (const double x : {256, 304, 352, 400, 448})
            designer.click({x, 368});
        designer.pickType("Exit for All Coins");
        designer.click({128, 384});
        const auto wanted = [&] { return designer.level().markers.back().rules.at(0).atLeast.at("coin"); };
        QCOMPARE(wanted(), 5U);
        designer.key(Qt::Key_F5);
        walk(designer, Qt::Key_Right, 110);
        QVERIFY(designer.playtest().game().counter("coin") == 5 &&
                !designer.playtest().game().situation().finished);
        walk(designer, Qt::Key_Left, 110);
        QVERIFY(designer.playtest().game().situation().finished);
        designer.key(Qt::Key_Escape);
        designer.resetView();
        designer.click({256, 368});
        designer.key(Qt::Key_Delete);
        QCOMPARE(wanted(), 4U);
    }

    void aPlateOpensTheSelectedDoorForThreeSeconds() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_E);
        designer.click({320, 128});
        designer.pickType("Pressure Plate");
        designer.click({96, 128});
        QCOMPARE(designer.level().movers.at(0).when, MoverTrigger::Rule);
        designer.key(Qt::Key_F5);
        walk(designer, Qt::Key_Left, 30);
        const auto progress = [&] { return designer.playtest().game().situation().movers[0].progress; };
        designer.play(120);
        QCOMPARE(progress(), 1);
        designer.play(90);
        QCOMPARE(progress(), 0);
    }

    void aClickOnADoorWiresThePlateThatWasJustPlaced() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_E);
        designer.click({320, 128});
        designer.key(Qt::Key_V);
        designer.click({200, 400});
        designer.pickType("Pressure Plate");
        designer.click({96, 128});
        QCOMPARE(designer.level().movers.at(0).when, MoverTrigger::Touch);
        for (int clicks = 0; clicks < 2; ++clicks) {
            designer.click({320, 120.0 + 16 * clicks});
            QCOMPARE(designer.level().movers.at(0).when, MoverTrigger::Rule);
            QCOMPARE(designer.level().zones.size(), 1U);
            const std::vector<Action>& actions = designer.level().zones[0].rules.at(0).then;
            QCOMPARE(actions.size(), 1U);
            QCOMPARE(actions[0].seconds, 3);
        }
    }

    void aTimedGateTellsHowMuchTimeIsToSpare() {
        Level level = roomLevel();
        level.walls.push_back({5, {224, 0}, {224, 256}});
        level.markers = {{.position = {288, 128}, .exit = true, .radius = 12}};
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_E);
        designer.click({224, 128});
        designer.pickType("Pressure Plate");
        designer.click({48, 128});
        QCOMPARE(designer.report().races.size(), 1U);
        const Race race = designer.report().races[0];
        QVERIFY(race.spare > 1 && race.spare < 3.5);
        QTRY_VERIFY(designer.visibleControl<QLabel>(translated(race.message)));
    }

    void anAmbushAppearsWhenTheKeyIsTakenAndHurts() {
        Level level = roomLevel();
        level.player->health = 2;
        Designer designer;
        designer.load(level);
        designer.pickType("key");
        designer.click({240, 128});
        designer.pickType("Ambush");
        designer.drag({240, 128}, {48, 48});
        designer.click({48, 208});
        designer.key(Qt::Key_F5);
        designer.play(30);
        const Game& game = designer.playtest().game();
        QVERIFY(!game.isInPlay(enemyBody(0)) && !game.isInPlay(enemyBody(1)));
        walk(designer, Qt::Key_Right, 20);
        QVERIFY(game.isInPlay(enemyBody(0)) && game.situation().enemies.at(1).chasing);
        for (int step = 0; step < 200 && game.health() == 2; ++step)
            designer.play(1);
        QCOMPARE(game.health(), 1);
    }

    void aSecretDoorLooksLikeItsWall() {
        Designer designer;
        designer.load(roomLevel());
        designer.pickType("Secret Door");
        designer.click({320, 128});
        const Level& level = designer.level();
        const WallLook door =
            lookOf(designer.document().wall(level.movers.at(0).walls[0]), level, level.movers.data());
        const WallLook wall = lookOf(level.walls[0], level, nullptr);
        QVERIFY(door.pattern == wall.pattern && door.color == wall.color);
        designer.key(Qt::Key_F5);
        walk(designer, Qt::Key_Right, 90);
        QVERIFY(designer.playtest().positionOf(playerBody).x > 320);
    }

    void aPlatformGetsAStopAndCarriesASaw() {
        Designer designer;
        designer.load(sideView());
        designer.pickType("Moving Platform");
        designer.drag({192, 320}, {288, 320});
        designer.key(Qt::Key_V);
        designer.drag({240, 192}, {496, 128});
        designer.drag({368, 224}, {240, 128});
        const Mover& lift = designer.level().movers.at(0);
        QVERIFY(lift.slide == (Vec2{256, -192}) && lift.stops == (std::vector<Vec2>{{0, -192}}));
        designer.pickType("Saw");
        designer.click({256, 320});
        designer.key(Qt::Key_F5);
        designer.play(30);
        const Marker& saw = designer.level().markers.at(0);
        const Vec2 now = designer.playtest().game().placementOf(saw)(saw.position);
        QVERIFY(now.x == 256 && now.y < 300);
        designer.key(Qt::Key_Escape);
        designer.resetView();
        designer.click({208, 320});
        designer.drag({240, 128}, {496, 128});
        QVERIFY(designer.level().movers[0].stops.empty());
    }

    void sandSlowsASlopeTurnsAndWaterCostsAShot() {
        const auto restingPlace = [](const QString& thing) {
            Designer designer;
            designer.load(ballGame({.drag = 100}));
            designer.fill("Fastest shot", "300");
            designer.pickType(thing);
            designer.drag({192, 96}, {288, 288});
            designer.key(Qt::Key_F5);
            designer.drag({64, 192}, {400, 192});
            designer.play(240);
            return std::pair(designer.playtest().positionOf(0),
                             designer.playtest().game().counter(shotsCounter));
        };
        // On the bare table a shot of 300 goes 450.
        QVERIFY(std::abs(restingPlace("Wire").first.x - 514) < 5);
        QVERIFY(restingPlace("Sand").first.x < 288);
        QVERIFY(restingPlace("Slope").first.y > 250);
        QVERIFY(restingPlace("Water") == std::pair(Vec2{64, 192}, std::uint64_t{2}));
    }

    void theThirdBallInTheDrainLosesWithTheScoreOfTheTarget() {
        Designer designer;
        designer.load(ballGame({.gravity = {0, 980}}));
        designer.pickType("Drop Target");
        designer.click({64, 256});
        designer.pickType("Drain");
        designer.drag({0, 352}, {128, 384});
        designer.key(Qt::Key_F5);
        designer.play(1);
        const Game& game = designer.playtest().game();
        QCOMPARE(game.counter("balls"), 3U);
        int drained = 0;
        for (int step = 0; step < 300 && !game.situation().lost; ++step) {
            designer.play(1);
            drained += static_cast<int>(std::ranges::count_if(game.events(), isJump));
        }
        QVERIFY(game.situation().lost && drained == 3 && game.counter("score") == 500);
    }

    void pottingEveryObjectBallWins() {
        Designer designer;
        designer.load(ballGame({.drag = 100, .bodiesCollide = true}));
        designer.pickType("Pocket");
        designer.click({400, 192});
        designer.key(Qt::Key_B);
        designer.click({256, 192});
        designer.click({256, 64});
        QVERIFY(designer.level().balls[0].cue && designer.level().rules.at(0).atLeast.at("potted") == 2);
        designer.key(Qt::Key_Delete);
        designer.key(Qt::Key_V);
        designer.key(Qt::Key_F5);
        QVERIFY(!designer.playtest().restingBallAt({256, 192}, 1));
        designer.drag({64, 192}, {164, 192});
        designer.play(180);
        QVERIFY(designer.playtest().game().situation().finished && !designer.playtest().game().isInPlay(1));
    }

    void aDoorsDragMayOvershootTheWallsOrStopShort() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_E);
        designer.drag({96, -32}, {96, 304});
        designer.drag({224, 32}, {224, 224});
        QVERIFY(designer.hasWall({96, 0}, {96, 256}) && designer.hasWall({224, 0}, {224, 256}));
        QCOMPARE(designer.level().movers.size(), 2U);
    }

    void aDoorIsDrawnFromWallToWallAndAPlateDraggedOntoItOpensIt() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_E);
        designer.drag({224, 0}, {256, 256});
        QVERIFY(designer.hasWall({224, 0}, {256, 256}));
        designer.key(Qt::Key_V);
        designer.click({500, 400});
        designer.run("plate");
        designer.drag({64, 64}, {240, 128});
        const Zone& plate = designer.level().zones.at(0);
        QCOMPARE(boundsOf(plate.points).centre(), (Vec2{64, 64}));
        QCOMPARE(plate.rules.at(0).then.at(0).target,
                 referenceTo({kindOf<Mover>(), designer.level().movers.at(0).id}));
    }
};

CAROM_TEST_SUITE(ready_made_test, ReadyMadeTest)
#include "formats/base/translate.h"
#include "ready_made_test.moc"
