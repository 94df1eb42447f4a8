#include "editor/designer.h"
#include "playtest/look_ahead.h"
#include "support/generated.h"

#include <QComboBox>
#include <QSlider>
#include <QTreeWidget>

using namespace carom;
using namespace carom::editor;

class MotionTest : public QObject {
    Q_OBJECT

    /// The room, with wall 5 from (64, 192) to (192, 192).
    static Level ledgeLevel() {
        Level level = roomLevel();
        level.player->position = {272, 64};
        level.walls.push_back({5, {64, 192}, {192, 192}});
        return level;
    }
    static const Mover& mover(const Designer& designer) { return designer.level().movers.at(0); }

private slots:
    void aLiftIsMadeWithOneKeyAndItsFarPositionIsDragged() {
        Designer designer;
        designer.load(ledgeLevel());
        designer.click({100, 192});
        designer.key(Qt::SHIFT | Qt::Key_M);
        QVERIFY(mover(designer).walls == std::vector<WallId>{5} && mover(designer).slide == (Vec2{0, -128}));
        designer.drag({128, 64}, {226, 127});
        QCOMPARE(mover(designer).slide, (Vec2{96, -64}));
        QVERIFY(designer.hasWall({64, 192}, {192, 192}) &&
                designer.document().selection().walls().size() == 1);
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.holds(ledgeLevel()));
    }

    void aFlippersPivotAndAngleAreDraggedAndItsMirrorImageIsTheOtherOne() {
        Designer designer;
        designer.load(ledgeLevel());
        designer.click({100, 192});
        designer.key(Qt::SHIFT | Qt::Key_L);
        QVERIFY(mover(designer).pivot == (Vec2{64, 192}) && mover(designer).turn == 60 &&
                mover(designer).button == "left");
        designer.drag(Vec2{64, 192} + directionOf(60) * 156, Vec2{64, 192} + directionOf(46) * 200,
                      Qt::ShiftModifier);
        QCOMPARE(mover(designer).turn, 45.0);
        designer.drag({64, 192}, {81, 191});
        QCOMPARE(mover(designer).pivot, (Vec2{80, 192}));
        designer.key(Qt::SHIFT | Qt::Key_H);
        QVERIFY(mover(designer).pivot == (Vec2{176, 192}) && mover(designer).turn == -45 &&
                mover(designer).button == "right");
    }

    void theInspectorShowsAPivotOnlyOnceTheMoverTurns() {
        Designer designer;
        designer.load(ledgeLevel());
        designer.click({100, 192});
        designer.key(Qt::SHIFT | Qt::Key_M);
        QVERIFY(designer.control<QLineEdit>("Turns by") && !designer.visibleControl<QLineEdit>("Pivot x"));
        designer.fill("Turns by", "90");
        QCOMPARE(designer.control<QLineEdit>("Pivot x")->text(), "128");
    }

    void splittingCuttingCopyingAndDeletingKeepMoversRight() {
        Designer designer;
        Level level = ledgeLevel();
        level.movers = {{.walls = {5}, .slide = {0, -64}, .pivot = {64, 192}, .turn = 10}};
        designer.load(level);
        designer.click({100, 192});
        designer.key(Qt::Key_K);
        QCOMPARE(mover(designer).walls, (std::vector<WallId>{5, 6}));
        designer.key(Qt::SHIFT | Qt::Key_K);
        designer.answer({"16"});
        QCOMPARE(mover(designer).walls.size(), 4U);
        designer.drag({40, 170}, {220, 220});
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.key(Qt::CTRL | Qt::Key_D);
        const Mover copy = designer.level().movers.at(1);
        QVERIFY(copy.walls == designer.document().selection().walls() && copy.pivot == (Vec2{80, 208}) &&
                copy.slide == (Vec2{0, -64}));
        designer.key(Qt::Key_Delete);
        QCOMPARE(designer.level().movers.size(), 1U);
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QVERIFY(designer.level().movers.at(1).pivot == (Vec2{64, 192}) && parseLevel(designer.text()));
        designer.run("make-still");
        QCOMPARE(designer.level().movers.size(), 1U);
    }

    void aMovingWallDoesNotDissolveIntoAStillOne() {
        Designer designer;
        Level level = roomLevel();
        level.movers = {{.walls = {1}, .slide = {0, -64}}};
        designer.load(level);
        designer.click({320, 0});
        designer.key(Qt::Key_J);
        QVERIFY(designer.holds(level));
    }

    void scrubbingShowsTheMoverOnItsWayAndChangesNothing() {
        Designer designer;
        Level level = ledgeLevel();
        level.movers = {{.walls = {5}, .slide = {0, -128}}};
        designer.load(level);
        designer.click({100, 192});
        const auto isDrawnAt = [&](Vec2 point) {
            return designer.picture().pixelColor(
                       designer.editor.canvas().camera().toScreen(point).toPoint()) == Theme().mover;
        };
        QVERIFY(!isDrawnAt({80, 160}));
        designer.control<QSlider>("Preview")->setFocus();
        for (int i = 0; i < 5; ++i)
            designer.key(Qt::Key_PageUp);
        QVERIFY(isDrawnAt({80, 160}) && designer.document().undoStack().count() == 0);
    }

    void aButtonHasAKeyThatTheDesignerCanChange() {
        Designer designer;
        Level level = ledgeLevel();
        level.movers = {
            {.walls = {5}, .slide = {0, 32}, .seconds = 0.1, .when = MoverTrigger::Button, .button = "left"}};
        designer.load(level);
        const auto progressWith = [&](Qt::Key key) {
            designer.key(Qt::Key_F5);
            designer.hold(key, true);
            designer.play(10);
            designer.hold(key, false);
            const double progress = designer.playtest().game().situation().movers.at(0).progress;
            designer.run("stop");
            return progress;
        };
        QVERIFY(progressWith(Qt::Key_Left) == 1 && progressWith(Qt::Key_A) == 1 &&
                progressWith(Qt::Key_D) == 0);
        designer.control<QComboBox>("Key for left")->setFocus();
        for (int i = 0; i < 6; ++i)
            designer.key(Qt::Key_Down);
        QVERIFY(designer.level().notes.controls == (std::vector<EditorNotes::Control>{{"left", "B"}}));
        QVERIFY(progressWith(Qt::Key_Left) == 0 && progressWith(Qt::Key_B) == 1 &&
                designer.editor.toolbox().isSelecting());
    }

    void theSideViewMakesAPlatformerThatRunsAndJumps() {
        Designer designer;
        designer.load(roomLevel());
        designer.run("side-view");
        QVERIFY(designer.level().player->mode == PlayerMode::Platformer &&
                designer.level().physics.gravity.y == 980);
        designer.key(Qt::Key_F5);
        designer.play(60);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up}) {
            designer.hold(key, true);
            designer.play(27);
            QVERIFY(std::abs(designer.playtest().positionOf(playerBody).y - (240 - 96)) < 0.1);
            designer.hold(key, false);
            designer.play(40);
        }
        designer.run("top-down");
        QCOMPARE(designer.text(), levelText(roomLevel()));
    }

    void theJumpArcIsTheJumpThatThePlayerMakes() {
        Level level{.player = Player{.position = {100, 284}, .mode = PlayerMode::Platformer},
                    .walls = {{1, {0, 300}, {110, 300}}, {2, {290, 300}, {400, 300}}},
                    .physics = {.gravity = {0, 980}}};
        Designer designer;
        designer.load(level);
        const JumpArc arc = jumpFrom(designer.document().gameAtStart(), {100, 296}, 1);
        QVERIFY(arc.end == JumpArc::End::Landed &&
                jumpFrom(designer.document().gameAtStart(), {100, 296}, -1).end == JumpArc::End::InAir);
        designer.hover({100, 296});
        const QImage withArc = designer.picture();
        designer.key(Qt::SHIFT | Qt::Key_J);
        QVERIFY(designer.picture() != withArc);
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Right, true);
        designer.hold(Qt::Key_Space, true);
        for (const Vec2 point : arc.points) {
            QVERIFY(distance(designer.playtest().positionOf(playerBody), point) < 1e-9);
            designer.play(1);
        }
    }

    void aJumpsArcEndsInAZoneThatSendsThePlayerElsewhere() {
        for (const std::optional<Vec2> destination : {std::optional<Vec2>(), std::optional(Vec2{64, 64})}) {
            Level level{.player = Player{.position = {64, 64}, .mode = PlayerMode::Platformer},
                        .physics = {.gravity = {0, 980}}};
            generated::addRoom(level.walls, {{0, 0}, {896, 512}});
            Designer designer;
            designer.load(level);
            const auto pictureOfTheWayBack = [&] {
                designer.hover({580, 300}); // Qt drops a move to where the last window left the mouse.
                designer.hover({576, 300});
                const QPoint corner = designer.editor.canvas().camera().toScreen(Vec2{96, 64}).toPoint();
                return designer.picture().copy(QRect(corner, QSize(160, 256)));
            };
            level.zones = {{.points = {{0, 400}, {896, 400}, {896, 512}, {0, 512}},
                            .teleport = destination,
                            .restart = true}};
            designer.load(level);
            designer.report();
            const QImage withArcs = pictureOfTheWayBack();
            designer.key(Qt::SHIFT | Qt::Key_J);
            QCOMPARE(pictureOfTheWayBack(), withArcs);
            const JumpArc arc = jumpFrom(designer.document().gameAtStart(), {576, 300}, -1);
            QVERIFY(arc.end == JumpArc::End::Teleported && std::abs(arc.points.back().y - 384) < 1);
        }
    }

    void aPlaytestFromTheCursorRestartsThere() {
        Level level = roomLevel();
        level.zones = {{.points = {{288, 0}, {320, 0}, {320, 256}, {288, 256}}, .restart = true}};
        Designer designer;
        designer.load(level);
        const auto restartedAt = [&] {
            designer.hold(Qt::Key_Right, true);
            const auto events = [&] { return designer.playtest().game().events(); };
            for (int step = 0;
                 step < 99 && std::ranges::count(events(), Event::Kind::Teleport, &Event::kind) == 0; ++step)
                designer.play(1);
            designer.hold(Qt::Key_Right, false);
            return designer.playtest().positionOf(playerBody);
        };
        designer.hover({224, 64});
        designer.key(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(restartedAt(), (Vec2{224, 64}));
        const Result<Recording> recording = designer.playtest().recordRun({});
        const Result<Recording> saved = parseRecording(recordingText(*recording));
        QVERIFY(saved && !replay(designer.document().newGame(), *saved));
        designer.hover({32, 32});
        designer.key(Qt::Key_F5);
        QCOMPARE(restartedAt(), (Vec2{224, 64}));
        designer.key(Qt::Key_Escape);
        designer.key(Qt::Key_F5);
        QCOMPARE(restartedAt(), (Vec2{160, 128}));
    }

    void thePathAheadIsTheCurveThatTheBallTakes() {
        Level level = ledgeLevel();
        level.player.reset();
        level.physics.gravity = {0, 980};
        level.balls = {{{30, 100}, {150, -200}}};
        level.movers = {{.walls = {5}, .slide = {0, -64}}};
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_F5);
        const Game start = designer.playtest().game();
        const PathAhead path = pathAhead(start, start.bodies().balls[0], 3);
        const std::optional<HitAhead> hit = hitAhead(start, 0);
        QVERIFY(!start.bodies().player && path.bounces.size() == 3 && hit &&
                hit->leg.candidates.at(0).hit.wall == 5);
        const auto hitStep = static_cast<int>(hit->leg.candidates[0].hit.t) + 1;
        for (int step = 1; step <= 40; ++step) {
            designer.play(1);
            QVERIFY(std::ranges::count(path.points, designer.playtest().positionOf(0)) == 1);
            QCOMPARE(designer.playtest().game().events().empty(), step != hitStep);
        }
    }

    void aShotIsRewoundExplainedAndRecordedWithTheRest() {
        Designer designer;
        Level level = roomLevel();
        level.player.reset();
        level.balls = {{{64, 128}}, {{160, 128}}};
        designer.load(level);
        designer.run("table");
        designer.key(Qt::Key_F5);
        designer.play(10);
        designer.key(Qt::SHIFT | Qt::Key_P);
        designer.drag({64, 128}, {164, 128});
        designer.play(30);
        Playtest& playtest = designer.playtest();
        QVERIFY(playtest.isPaused() && playtest.now().balls[1].velocity.x > 300 &&
                designer.level().balls[0].velocity == Vec2{});
        QVERIFY(playtest.traceOf(0)->legs.at(0).candidates.at(0).other == 1);
        designer.key(Qt::CTRL | Qt::Key_5);
        QVERIFY(!designer.control<QTreeWidget>("Legs of the move")
                     ->findItems("Ball 1 first", Qt::MatchStartsWith | Qt::MatchRecursive)
                     .empty());

        const Game::State met = playtest.game().state();
        playtest.seek(3);
        playtest.seek(static_cast<std::int64_t>(met.step));
        QVERIFY(playtest.game().state() == met);
        const Recording recording = *playtest.recordRun({});
        QVERIFY(recording.inputs.stepCount() == met.step &&
                !replay(designer.document().newGame(), recording));
    }

    void aMoverIsEditedWhilePlayingAndGoesOnFromWhereItIs() {
        Designer designer;
        Level level = ledgeLevel();
        level.movers = {{.walls = {5}, .slide = {0, 32}}};
        designer.load(level);
        designer.key(Qt::Key_F5);
        designer.play(30);
        designer.click({100, 192});
        designer.run("inspect");
        designer.fill("Seconds", "2");
        designer.play(30);
        QVERIFY(std::abs(designer.playtest().game().situation().movers.at(0).progress - 0.75) < 1e-9);
        designer.key(Qt::Key_Delete);
        designer.play(2);
        QVERIFY(designer.playtest().game().situation().movers.empty() && !designer.picture().isNull());
    }

    void theCurveToolsDrawSmoothWalls() {
        for (const auto& [tool, smooth] : {std::pair(Qt::Key_O, true), {Qt::Key_N, false}}) {
            Designer designer;
            designer.key(tool);
            designer.drag({160, 160}, {224, 160});
            QCOMPARE(designer.level().walls.at(0).smooth, smooth);
        }
    }
};

CAROM_TEST_SUITE(motion_test, MotionTest)
#include "motion_test.moc"
