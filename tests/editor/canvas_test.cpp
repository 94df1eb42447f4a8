#include "editor/designer.h"
#include "support/generated.h"

using namespace carom;
using namespace carom::editor;

class CanvasTest : public QObject {
    Q_OBJECT
    static QColor colorAt(Designer& designer, Vec2 point) {
        return designer.picture().pixelColor(designer.editor.canvas().camera().toScreen(point).toPoint());
    }

    /// Clipping a smooth line in another place may change its shades a little, and nothing more.
    static int pixelsThatDiffer(const QImage& a, const QImage& b) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 24 ? 1 : 0;
        }
        return count;
    }

private slots:
    void theWheelZoomsAtTheCursor() {
        Designer designer;
        const Camera& camera = designer.editor.canvas().camera();
        const QPointF pixel = camera.toScreen(Vec2{300, 200});
        QWheelEvent wheel(pixel, pixel, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(designer.editor.canvas().viewport(), &wheel);
        QCOMPARE(camera.zoom, 2.0);
        QCOMPARE(camera.toScreen(Vec2{300, 200}), pixel);
    }

    void spaceAndTheMiddleButtonPanAndFFits() {
        Designer designer;
        designer.load(roomLevel());
        const Camera& camera = designer.editor.canvas().camera();
        const Vec2 origin = camera.origin;
        designer.hold(Qt::Key_Space, true);
        designer.press({100, 0});
        designer.hover({150, 20});
        designer.release({100, 0});
        designer.hold(Qt::Key_Space, false);
        designer.press({100, 0}, {}, Qt::MiddleButton);
        designer.hover({110, 0});
        designer.release({100, 0}, {}, Qt::MiddleButton);
        QCOMPARE(camera.origin, (origin - Vec2{60, 20}));
        QVERIFY(designer.holds(roomLevel()));
        designer.key(Qt::Key_F);
        QVERIFY(distance(camera.visible().centre(), {160, 128}) < 1);
        QVERIFY(camera.zoom > 1.5);
    }

    void theOverlayFollowsADragAndLightsWhatIsHovered() {
        Designer designer;
        designer.load(roomLevel());
        const QColor bare = colorAt(designer, {424, 104});
        const QColor floor = colorAt(designer, {168, 104});
        designer.key(Qt::Key_G);
        QCOMPARE(colorAt(designer, {424, 104}), bare);
        const QColor oneWall = colorAt(designer, {360, 104});
        QVERIFY(oneWall != bare);
        QVERIFY(colorAt(designer, {360, 40}) != oneWall);

        designer.hover({360, 104});
        QCOMPARE(colorAt(designer, {320, 200}), designer.editor.canvas().theme().hover);
        designer.hover({320, 104});
        QVERIFY(colorAt(designer, {360, 168}) != oneWall);
        designer.carry({320, 100}, {400, 100});
        QCOMPARE(colorAt(designer, {440, 168}), oneWall);
        QCOMPARE(colorAt(designer, {360, 168}), floor);
        designer.release({400, 100});
    }

    void theReachOverlayFollowsTheRadius() {
        Designer designer;
        designer.load(roomLevel());
        const QColor bare = colorAt(designer, {40, 40});
        designer.key(Qt::SHIFT | Qt::Key_G);
        QTRY_VERIFY(colorAt(designer, {40, 40}) != bare);
        QCOMPARE(colorAt(designer, {424, 104}), Theme().background);
        designer.click({160, 128});
        designer.fill("Radius", "60");
        QTRY_COMPARE(colorAt(designer, {40, 40}), bare);
        QVERIFY(colorAt(designer, {72, 72}) != bare);
    }

    void aPicturePaintedInPiecesMatchesAFreshOne_data() {
        QTest::addColumn<double>("zoom");
        QTest::newRow("detailed") << 0.7;
        QTest::newRow("hairlines") << 0.06;
    }

    void aPicturePaintedInPiecesMatchesAFreshOne() {
        QFETCH(double, zoom);
        Designer designer;
        designer.run("checks");
        designer.key(Qt::Key_G);
        designer.load({.walls = generated::scatteredWalls(8000)});
        Canvas& canvas = designer.editor.canvas();
        canvas.lookAt(designer.document().wall(1).from, zoom);
        const QImage first = designer.picture();
        for (const QPointF pan : {QPointF(37, -11), QPointF(-90, 0), QPointF(5, 64)}) {
            canvas.panBy(pan);
            designer.picture();
        }
        designer.document().edit("", [](Draft& draft) {
            Wall wall = *draft.find<Wall>(1);
            wall.to = wall.to + Vec2{300, 200};
            draft.set(wall);
            draft.selection.walls() = {1};
        });
        const QImage patched = designer.picture();
        canvas.setOptions(canvas.options());
        QVERIFY(pixelsThatDiffer(first, patched) > 1000);
        QCOMPARE(pixelsThatDiffer(patched, designer.picture()), 0);
    }

    void wallsFarFromTheOriginArePaintedInPlace() {
        Designer designer;
        designer.load({.walls = {{1, {-1e7, 9e6}, {1e7, 9e6}, 1, true}}});
        designer.editor.canvas().lookAt({9e6, 9e6}, 256);
        QCOMPARE(colorAt(designer, {9e6, 9e6}), designer.editor.canvas().theme().wall);
    }
};

CAROM_TEST_SUITE(canvas_test, CanvasTest)
#include "canvas_test.moc"
