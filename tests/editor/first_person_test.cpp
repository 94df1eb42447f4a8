#include "editor/eye_probe.h"

using namespace carom;
using namespace carom::editor;
using namespace carom::editor::probe;

class FirstPersonTest : public QObject {
    Q_OBJECT

private slots:
    void f6PlaysFromThePlayersEyesAndBack() {
        Designer designer;
        designer.load(hall());
        designer.key(Qt::Key_F6);
        QVERIFY(designer.playtest().isActive() && eyesOf(designer).hasFocus() &&
                !designer.editor.canvas().isVisible());
        QCOMPARE(hueAt(designer, {160, 0}, 120), "blue");
        QCOMPARE(hueAt(designer, {160, 0}, 140), "grey");
        QCOMPARE(hueAt(designer, {160, 60}, 0), "grey");
        designer.key(Qt::Key_F6);
        QVERIFY(designer.playtest().isActive() && designer.editor.canvas().hasFocus() &&
                !eyesOf(designer).isVisible());
        designer.key(Qt::Key_F6);
        designer.key(Qt::Key_Escape);
        QVERIFY(!designer.playtest().isActive() && designer.editor.canvas().hasFocus() &&
                designer.holds(hall()));
    }

    void theMouseLooksAndWasdGoesThatWay() {
        Designer designer;
        designer.load(hall());
        designer.key(Qt::Key_F6);
        const QPoint middle = eyesOf(designer).rect().center();
        mouse(designer, QTest::MouseMove, middle);
        const double before = designer.playtest().heading();
        mouse(designer, QTest::MouseMove, middle + QPoint(100, -20));
        QVERIFY(std::abs(designer.playtest().heading() - (before - 18)) < 1e-9 &&
                eyesOf(designer).eye().tilt > 0);
        for (const auto& [key, degrees] :
             {std::pair(Qt::Key_W, 0), {Qt::Key_A, 90}, {Qt::Key_S, 180}, {Qt::Key_D, -90}}) {
            const Vec2 start = designer.playtest().positionOf(playerBody);
            designer.hold(key, true);
            designer.play(10);
            designer.hold(key, false);
            QVERIFY(distance(designer.playtest().positionOf(playerBody) - start,
                             directionOf(before - 18 + degrees) * 40) < 1e-6);
        }
        designer.key(Qt::Key_E);
        QVERIFY(eyesOf(designer).holdsMouse());
        designer.key(Qt::Key_P);
        QVERIFY(!eyesOf(designer).holdsMouse() && eyesOf(designer).isVisible());
    }

    void aMouseThatCannotBeCentredTurnsOnAtTheSide() {
        Designer designer;
        designer.load(hall());
        designer.key(Qt::Key_F6);
        const QPoint middle = eyesOf(designer).rect().center();
        // Unlike `mouse`, this does not let the platform's answer to QCursor::setPos through.
        const auto moveTo = [&](int x) {
            const QPointF place(x, middle.y());
            QMouseEvent move(QEvent::MouseMove, place, eyesOf(designer).mapToGlobal(place), {}, {}, {});
            QCoreApplication::sendEvent(&eyesOf(designer), &move);
        };
        const auto turnAfterMovingTo = [&](int x, bool isCentred) {
            moveTo(middle.x());
            moveTo(x);
            if (isCentred)
                moveTo(middle.x());
            const double before = designer.playtest().heading();
            designer.play(36);
            return std::round(std::remainder(designer.playtest().heading() - before, 360));
        };
        QCOMPARE(turnAfterMovingTo(0, false), 90);
        QCOMPARE(turnAfterMovingTo(eyesOf(designer).width(), false), -90);
        QCOMPARE(turnAfterMovingTo(middle.x() / 2, false), 0);
        QCOMPARE(turnAfterMovingTo(0, true), 0);
    }

    void rewindingTurnsTheHeadBackAndARecordingHoldsTheRun() {
        Designer designer;
        designer.load(hall());
        designer.key(Qt::Key_F6);
        designer.hold(Qt::Key_Up, true);
        designer.hold(Qt::Key_Left, true);
        designer.play(20);
        QCOMPARE(designer.playtest().heading(), 140);
        designer.key(Qt::Key_Comma);
        QCOMPARE(designer.playtest().heading(), 137.5);
        const Result<Recording> recording = designer.playtest().recordRun({});
        QVERIFY(recording && !replay(Game(hall()), *recording));
        const Vec2 end = designer.playtest().positionOf(playerBody);
        designer.playtest().playBack(*recording);
        designer.play(30);
        QVERIFY(eyesOf(designer).isVisible() && eyesOf(designer).eye().position == end && end.x < 160);
        QVERIFY(designer.playtest().heading() > 110);
    }

    void lowWallsAndWindowsShowWhatIsBehindThem() {
        Level level = hall();
        level.walls.push_back(
            {.id = 5, .from = {0, 200}, .to = {320, 200}, .height = 32, .surface = "#ff0000"});
        level.walls.push_back({.id = 6, .from = {156, 300}, .to = {320, 300}, .passes = {"sight"}});
        level.balls = {{{120, 100}, {}, 30}};
        Designer designer;
        designer.load(level);
        designer.key(Qt::SHIFT | Qt::Key_F6);
        QCOMPARE(hueAt(designer, {160, 0}, 100), "blue");
        QCOMPARE(hueAt(designer, {160, 200}, 16), "red");
        QCOMPARE(hueAt(designer, {120, 100}, 32), "yellow");
        QCOMPARE(hueAt(designer, {120, 100}, 15), "red");
    }

    void doorsSlideAndKeysAndEnemiesStandInTheScene() {
        Level level = hall();
        level.walls.push_back({.id = 5, .from = {0, 200}, .to = {320, 200}, .surface = "#00ff00"});
        level.movers = {{.walls = {5}, .slide = {320, 0}, .when = MoverTrigger::Given, .needs = "gold"}};
        level.markers = {{.position = {160, 340}, .gives = "gold"},
                         {.position = {100, 100}, .enemy = true, .enemySight = 0}};
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_F6);
        QCOMPARE(hueAt(designer, {100, 100}, 40), "green");
        const QImage withKey = eyesOf(designer).grab().toImage();
        designer.hold(Qt::Key_W, true);
        designer.play(15);
        designer.hold(Qt::Key_W, false);
        designer.hold(Qt::Key_S, true);
        designer.play(15);
        designer.hold(Qt::Key_S, false);
        designer.play(60);
        QCOMPARE(hueAt(designer, {100, 100}, 15), "red");
        QCOMPARE(hueAt(designer, {160, 0}, 100), "blue");
        const QPoint key = pixelOf(designer, {160, 340}, 24);
        QVERIFY(withKey.pixel(key) != eyesOf(designer).grab().toImage().pixel(key));
    }

    void theEarliestHitIsGreen() {
        Level level = hall();
        level.walls[0].surface = {};
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_F6);
        designer.hold(Qt::Key_W, true);
        designer.play(30);
        QCOMPARE(hueAt(designer, {160, 0}, 60), "grey");
        designer.play(50);
        QCOMPARE(hueAt(designer, {160, 0}, 60), "green");
    }

    void besideThePlanItFollowsEditsAndAClickSelects() {
        Designer designer;
        designer.load(hall());
        designer.key(Qt::SHIFT | Qt::Key_F6);
        QVERIFY(!designer.playtest().isActive() && eyesOf(designer).isVisible() &&
                designer.editor.canvas().isVisible());
        mouse(designer, QTest::MouseClick, pixelOf(designer, {160, 0}, 60));
        QCOMPARE(designer.document().selection().walls(), std::vector<WallId>{1});
        QVERIFY(designer.visibleControl<QLineEdit>("Height") && !designer.visibleControl<QLineEdit>("Kick"));
        designer.fill("Height", "256");
        designer.fill("Surface", " Red ");
        QCOMPARE(designer.level().walls[0].surface.text(), "#ff0000");
        designer.fill("Surface", "reddish");
        QVERIFY(designer.window.noticeBar().text().contains("neither a colour"));
        mouse(designer, QTest::MouseClick, pixelOf(designer, {160, 0}, 300));
        QVERIFY(designer.document().selection().isEmpty());
        QCOMPARE(hueAt(designer, {160, 0}, 240), "red");

        const QPoint middle = eyesOf(designer).rect().center();
        mouse(designer, QTest::MousePress, middle);
        mouse(designer, QTest::MouseMove, middle + QPoint(50, 0));
        mouse(designer, QTest::MouseRelease, middle + QPoint(50, 0));
        QVERIFY(designer.playtest().heading() == 81 && designer.document().selection().isEmpty());
    }

    void anImageIsTheRightWayRoundAndAMissingOneIsReported() {
        Designer designer;
        designer.load(hall());
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(Qt::red);
        QPainter(&image).fillRect(0, 0, 32, 32, Qt::green);
        image.save(designer.path("wall.png"));
        designer.click({100, 0});
        designer.expectFileDialog(designer.path("wall.png"));
        designer.run("wall-image");
        designer.key(Qt::Key_Escape);
        designer.key(Qt::SHIFT | Qt::Key_F6);
        QCOMPARE(hueAt(designer, {32, 0}, 96) + hueAt(designer, {96, 0}, 96) + hueAt(designer, {32, 0}, 32),
                 "greenredred");
        writeFile(designer.path("wall.png"), "no image");
        designer.key(Qt::SHIFT | Qt::Key_F6);
        designer.key(Qt::SHIFT | Qt::Key_F6);
        QCOMPARE(hueAt(designer, {32, 0}, 96), "grey");
        QTRY_VERIFY(designer.window.noticeBar().text().contains("wall.png is missing, or is not an image"));
    }

    void aPlaneAboveTheEyeMirrorsTheFloor() {
        using namespace raycaster;
        const Perspective view({{30, 70}, 48, 20}, 64, 40);
        const Texture texture = flagstoneTexture();
        std::vector<Argb> column(40);
        for (const double height : {0, 96})
            LevelPlane(view, height, texture).draw(column, view.rayOf(9), {0, 40});
        QVERIFY(std::ranges::count(column, 0U) == 0 && column.front() != column[19]);
        QVERIFY(std::equal(column.begin(), column.end(), column.rbegin()));
    }

    void oddLevelsAreShownOrRefusedWithAReason() {
        Designer designer;
        Level odd = hall();
        odd.player = Player{{0, 0}, 0};
        odd.walls[1].height = 0;
        odd.walls[2].height = 1e7;
        for (const Level& level : {Level(), odd}) {
            designer.load(level);
            designer.key(Qt::Key_F6);
            designer.hold(Qt::Key_Left, true);
            for (int look = 0; look < 6; ++look) {
                designer.play(24);
                QCOMPARE(eyesOf(designer).grab().size(), eyesOf(designer).size());
            }
            designer.key(Qt::Key_Escape);
        }
        odd.player->mode = PlayerMode::Platformer;
        designer.load(odd);
        designer.key(Qt::Key_F6);
        QVERIFY(!designer.playtest().isActive() &&
                designer.window.noticeBar().text().contains("from the side"));
    }
};

CAROM_TEST_SUITE(first_person_test, FirstPersonTest)
#include "first_person_test.moc"
