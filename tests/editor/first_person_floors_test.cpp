#include "editor/eye_probe.h"
#include "support/hills.h"

#include <QtMath>

using namespace carom;
using namespace carom::editor;
using namespace carom::editor::probe;

class FirstPersonFloorsTest : public QObject {
    Q_OBJECT

    /// Across the hall.
    static Floor band(double north, double south, double height, const char* surface = "") {
        return {.points = {{0, north}, {320, north}, {320, south}, {0, south}},
                .height = height,
                .surface = surface};
    }
    static void show(Designer& designer, Level level) {
        designer.load(std::move(level));
        designer.key(Qt::SHIFT | Qt::Key_F6);
    }
    static QImage frameOf(const Designer& designer) { return eyesOf(designer).grab().toImage(); }
    /// Drags the view until the crosshair is on that place straight ahead.
    static void aimAt(Designer& designer, Vec2 point, double height) {
        const raycaster::Eye eye = eyesOf(designer).eye();
        const double tilt = (height - eye.altitude()) / distance(point, eye.position);
        const QPoint middle = eyesOf(designer).rect().center();
        const QPoint end = middle + QPoint(0, qRound(qRadiansToDegrees(eye.tilt - tilt) / 0.18));
        mouse(designer, QTest::MousePress, middle);
        mouse(designer, QTest::MouseMove, middle + QPoint(0, 20));
        mouse(designer, QTest::MouseMove, end);
        mouse(designer, QTest::MouseRelease, end);
    }
    static void wheel(const Designer& designer, int angle, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent event({20, 20}, eyesOf(designer).mapToGlobal(QPointF(20, 20)), {}, {0, angle}, {},
                          modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&eyesOf(designer), &event);
    }

private slots:
    void stepsCeilingsAndSkyAreWhereTheyBelong() {
        Level level = hall();
        level.floors = {band(0, 200, 24, "#ff0000"), band(0, 100, 64, "#ffff00")};
        level.floors[1].ceiling = 150;
        level.floors[1].ceilingSurface = "#00ff00";
        Designer designer;
        show(designer, level);
        QCOMPARE(hueAt(designer, {140, 260}, 0), "grey");
        QCOMPARE(hueAt(designer, {140, 200}, 12), "red");
        QCOMPARE(hueAt(designer, {140, 150}, 24), "red");
        QCOMPARE(hueAt(designer, {140, 100}, 56), "yellow");
        // The wall reaches past its own height, to the ceiling.
        QCOMPARE(hueAt(designer, {140, 0}, 140), "blue");
        QCOMPARE(hueAt(designer, {140, 50}, 150), "green");
        QCOMPARE(hueAt(designer, {140, 100}, 190), "grey");
    }

    void aLowerCeilingHasAFaceAndDarknessDims() {
        Level level = hall();
        level.floors = {band(0, 480, 0, "#ff0000"), band(0, 200, 0, "#ff0000")};
        level.floors[0].ceiling = 160;
        level.floors[1].ceiling = 80;
        level.floors[1].ceilingSurface = "#00ff00";
        level.floors[1].light = 0.15;
        Designer designer;
        show(designer, level);
        QCOMPARE(hueAt(designer, {140, 200}, 120), "green");
        const auto redAt = [&](Vec2 point) {
            return qRed(frameOf(designer).pixel(pixelOf(designer, point, 0)));
        };
        QCOMPARE_GT(redAt({140, 230}), 180);
        QCOMPARE_LT(redAt({140, 160}), 80);
    }

    void aFloorAtZeroChangesNothing() {
        Level level = hall();
        level.walls.push_back({.id = 5, .from = {0, 200}, .to = {150, 230}, .height = 32});
        level.walls.push_back({.id = 6, .from = {170, 300}, .to = {320, 280}, .passes = {"sight"}});
        level.walls.push_back({.id = 7, .from = {0, 330}, .to = {320, 330}, .oneWay = true});
        level.balls = {{{120, 100}, {}, 30}};
        level.zones = {{.points = {{100, 250}, {200, 250}, {150, 320}}}};
        Designer designer;
        show(designer, level);
        const QImage flat = frameOf(designer);
        level.floors = {band(100, 300, 0)};
        designer.load(level);
        const QImage floored = frameOf(designer);
        int differing = 0;
        for (int y = 0; y < flat.height(); ++y) {
            for (int x = 0; x < flat.width(); ++x)
                differing += std::abs(qGray(flat.pixel(x, y)) - qGray(floored.pixel(x, y))) > 12 ? 1 : 0;
        }
        QCOMPARE_LT(differing, flat.width() * flat.height() / 200);
    }

    void thingsStandOnTheirFloorsAndLedgesHideThem() {
        Level level = hall();
        level.floors = {band(0, 200, 64, "#00ff00"), band(200, 300, -96)};
        level.balls = {{{100, 160}, {}, 20}, {{220, 230}, {}, 20}};
        Designer designer;
        show(designer, level);
        QCOMPARE(hueAt(designer, {100, 160}, 88), "yellow");
        QCOMPARE(hueAt(designer, {100, 160}, 20), "green");
        QCOMPARE(hueAt(designer, {220, 230}, 20), "green");
        QCOMPARE(hueAt(designer, {220, 230}, -76), "grey");
    }

    void aSillIsSolidWithOrWithoutFloors() {
        Level level = hall();
        level.walls.push_back({.id = 5, .from = {0, 200}, .to = {320, 200}, .passes = {"sight"}, .sill = 40});
        Designer designer;
        show(designer, level);
        QCOMPARE(hueAt(designer, {140, 0}, 12), "grey");
        QCOMPARE(hueAt(designer, {140, 0}, 80), "blue");
        level.floors = {band(0, 200, 32)};
        designer.load(level);
        QCOMPARE(hueAt(designer, {140, 0}, 80), "grey");
        QCOMPARE(hueAt(designer, {140, 0}, 130), "blue");
    }

    void anImageCoversAFloorAndAMissingOneIsReported() {
        Designer designer;
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::green);
        image.save(designer.path("moss.png"));
        Level level = hall();
        level.floors = {band(200, 480, 0), band(0, 200, 24)};
        level.floors[0].surface = designer.path("moss.png").toStdString();
        level.floors[1].surface = designer.path("gone.png").toStdString();
        show(designer, level);
        QCOMPARE(hueAt(designer, {140, 260}, 0) + hueAt(designer, {140, 200}, 12), "greengrey");
        QTRY_VERIFY(designer.window.noticeBar().text().contains("gone.png is missing"));
    }

    void liftsAndRisingDoorsAreWhereTheyAreNow() {
        Level level = hall();
        level.floors = {band(0, 100, 0, "#ff0000")};
        level.floors[0].id = 1;
        level.walls.push_back({.id = 5, .from = {0, 200}, .to = {320, 200}, .surface = "#00ff00"});
        level.movers = {{.walls = {5}, .seconds = 0.5, .wait = 100, .rise = 80},
                        {.seconds = 0.5, .wait = 100, .floors = {1}, .rise = 64}};
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_F6);
        QCOMPARE(hueAt(designer, {140, 100}, 32), "green");
        designer.play(40);
        QCOMPARE(hueAt(designer, {140, 100}, 32), "red");
        QCOMPARE(hueAt(designer, {140, 0}, 90), "blue");
        QCOMPARE(hueAt(designer, {140, 200}, 110), "green");
    }

    void theEyeEasesUpAStepAndKeepsUnderTheCeiling() {
        Level level = hall();
        level.player->step = 24;
        level.player->height = 40;
        level.floors = {band(0, 360, 24), band(0, 100, 24)};
        level.floors[1].ceiling = 66;
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_F6);
        designer.hold(Qt::Key_W, true);
        for (int step = 0; step < 60 && eyesOf(designer).eye().feet == 0; ++step)
            designer.play(1);
        QCOMPARE(designer.playtest().game().heightOf(playerBody), 24);
        QCOMPARE_LT(eyesOf(designer).eye().feet, 12);
        designer.play(40);
        QCOMPARE_GT(eyesOf(designer).eye().feet, 23.9);
        designer.play(40);
        QCOMPARE(eyesOf(designer).eye().altitude(), 60);
    }

    void whileEditingTheCameraFliesThroughWalls() {
        Designer designer;
        show(designer, hall());
        EyeView& eyes = eyesOf(designer);
        mouse(designer, QTest::MouseClick, pixelOf(designer, {160, 260}, 0));
        designer.hold(Qt::Key_S, true);
        QTRY_VERIFY(eyes.eye().position.y > 500);
        designer.hold(Qt::Key_S, false);
        designer.hold(Qt::Key_E, true);
        QTRY_VERIFY(eyes.eye().feet > 100);
        designer.hold(Qt::Key_E, false);
        QVERIFY(designer.playtest().viewer().position == eyes.eye().position && designer.holds(hall()));
        QVERIFY(designer.editor.tab().toolbox.isSelecting());
        designer.key(Qt::Key_Home);
        QVERIFY((eyes.eye().position == Vec2{160, 400} && eyes.eye().feet == 0));
    }

    void theWheelGivesARoomAFloorInOneUndoStep() {
        Designer designer;
        show(designer, hall());
        wheel(designer, 120);
        QVERIFY(designer.holds(hall()) && designer.window.noticeBar().text().contains("crosshair"));
        aimAt(designer, {160, 250}, 0);
        for (const int angle : {120, 120, 60, 60, 120, -120})
            wheel(designer, angle);
        wheel(designer, 120, Qt::ShiftModifier);
        QCOMPARE(designer.level().floors.size(), 1);
        QCOMPARE(designer.level().floors[0].height, 25);
        QVERIFY((boundsOf(designer.level().floors[0].points) == Box{{0, 0}, {320, 480}}));
        QCOMPARE(designer.level().player->step, 24);
        QCOMPARE(designer.document().undoStack().count(), 1);
        designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.holds(hall()));
    }

    void theWheelKeepsToItsSurfaceUntilTheEyeMoves() {
        Level level = hall();
        level.floors = {band(0, 480, 0), band(200, 260, 0)};
        level.floors[0].ceiling = level.floors[1].ceiling = 96;
        Designer designer;
        show(designer, level);
        aimAt(designer, {160, 230}, 0);
        for (int notch = 0; notch < 8; ++notch)
            wheel(designer, -120);
        aimAt(designer, {160, 230}, 96);
        for (int notch = 0; notch < 30; ++notch)
            wheel(designer, -120);
        aimAt(designer, {160, 320}, 0);
        wheel(designer, 120);
        const std::vector<Floor>& floors = designer.level().floors;
        QVERIFY(floors[0].height == 8 && floors[0].ceiling == 96);
        QVERIFY(floors[1].height == -64 && floors[1].ceiling == -64);
        QCOMPARE(designer.document().undoStack().count(), 3);
    }

    void aClickSelectsAFloorAndALockedOneStays() {
        Level level = hall();
        level.layers.push_back({.name = "Fixed", .locked = true});
        level.floors = {band(0, 200, 24), band(200, 480, 0)};
        level.floors[1].layer = 1;
        Designer designer;
        show(designer, level);
        mouse(designer, QTest::MouseClick, pixelOf(designer, {140, 200}, 12));
        QCOMPARE(designer.document().selection().of(kindOf<Floor>()), std::vector<ThingId>{1});
        aimAt(designer, {160, 300}, 0);
        wheel(designer, 120);
        QVERIFY(designer.holds(level) && designer.window.noticeBar().text().contains("Fixed"));
    }

    void manyFloorsAreMappedOnlyWhenAShapeChanges() {
        Level level = hall();
        level.floors = generated::hills(2500, 8);
        Designer designer;
        show(designer, level);
        EyeView& eyes = eyesOf(designer);
        const auto isMapped = [&] { return !frameOf(designer).isNull() && eyes.isUpToDate(); };
        QTRY_VERIFY(isMapped());
        aimAt(designer, {160, 330}, 0);
        wheel(designer, 120);
        QVERIFY(designer.document().undoStack().count() == 1 && isMapped());
        designer.document().edit("Delete", [](Draft& draft) { draft.remove<Floor>(1); });
        QVERIFY(!isMapped());
        QTRY_VERIFY(isMapped());
    }
};

CAROM_TEST_SUITE(first_person_floors_test, FirstPersonFloorsTest)
#include "first_person_floors_test.moc"
