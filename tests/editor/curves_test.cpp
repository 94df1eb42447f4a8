#include "editor/designer.h"
#include "shapes/curves.h"
#include "support/generated.h"

using namespace carom;
using namespace carom::editor;

class CurvesTest : public QObject {
    Q_OBJECT
    static std::optional<Curve> curveIn(const Designer& designer) {
        return selectedCurve(designer.document().content(), designer.document().selection());
    }

    /// A selected arc from (128, 256) to (384, 256), with a wall joined to it.
    static void drawJoinedArc(Designer& designer) {
        designer.resetView();
        designer.key(Qt::Key_L);
        designer.drag({0, 256}, {128, 256});
        designer.key(Qt::Key_C);
        for (const Vec2 point : {Vec2{128, 256}, Vec2{384, 256}, Vec2{256, 192}})
            designer.click(point);
        designer.key(Qt::Key_V);
    }

private slots:
    void aCircleKeepsItsHandleAndNumbersThroughSavingAndTurning() {
        Designer designer;
        designer.resetView();
        designer.key(Qt::Key_O);
        designer.drag({192, 192}, {256, 192});
        designer.key(Qt::Key_V);
        designer.key(Qt::CTRL | Qt::Key_R);
        designer.answer({"33"});
        designer.fill("Kick", "500");
        designer.load(*parseLevel(designer.text()));
        designer.click({192, 128});
        QCOMPARE(designer.document().selection().count(), 24U);
        designer.drag({256, 192}, {292, 192});
        for (const Wall& wall : designer.level().walls)
            QVERIFY(wall.id <= 24 && std::abs(distance(wall.from, {192, 192}) - 100) < 1e-9);
        designer.fill("Segments of the curve", "40");
        designer.fill("Radius", "50");
        designer.fill("Centre x", "300");
        QCOMPARE(std::ranges::count(designer.level().walls, 500, &Wall::kick), 40);
        QVERIFY(designer.isWatertight() && distance(curveIn(designer)->points[0], {300, 192}) < 1e-9);
        QVERIFY(std::abs(radiusOf(*curveIn(designer)) - 50) < 1e-9);
        designer.key(Qt::Key_Escape);
        designer.click({300, 142}, Qt::ControlModifier);
        QCOMPARE(designer.document().selection().count(), 1U);
    }

    void anArcsEndTakesTheJoinedWallAlong() {
        Designer designer;
        drawJoinedArc(designer);
        designer.drag({256, 192}, {256, 128});
        QVERIFY(std::abs(radiusOf(*curveIn(designer)) - 128) < 1e-9);
        designer.drag({128, 256}, {128, 320});
        QVERIFY(designer.hasWall({0, 256}, {128, 320}) && designer.wallsAt({128, 320}) == 2 &&
                designer.wallsAt({384, 256}) == 1);
        designer.fill("Radius", "400");
        QVERIFY(std::abs(radiusOf(*curveIn(designer)) - 400) < 1e-6);
    }

    void altOnAHandleDragsItAndSelectsNothingMore() {
        Designer designer;
        drawJoinedArc(designer);
        designer.drag({384, 256}, {416, 256}, Qt::AltModifier);
        QCOMPARE(designer.wallsAt({416, 256}), 1);
        QVERIFY(curveIn(designer) && designer.hasWall({0, 256}, {128, 256}));
    }

    void aHandleIsLetGoWhenTheSelectionChangesUnderIt() {
        Designer designer;
        drawJoinedArc(designer);
        const std::string drawn = designer.text();
        designer.press({384, 256});
        designer.document().select({});
        designer.hover({416, 256});
        designer.release({416, 256});
        QCOMPARE(designer.text(), drawn);
    }

    void aHalfTypedRadiusGoesWhenTheLevelIsReloaded() {
        Designer designer;
        drawJoinedArc(designer);
        auto* radius = designer.control<QLineEdit>("Radius");
        radius->setFocus();
        radius->selectAll();
        QTest::keyClicks(radius, "500");
        designer.load(roomLevel());
        QVERIFY(designer.holds(roomLevel()) && designer.document().undoStack().count() == 0);
    }

    void thePensHandlesCanBeDraggedLater() {
        Designer designer;
        designer.resetView();
        designer.key(Qt::SHIFT | Qt::Key_C);
        designer.click({64, 256});
        designer.drag({256, 128}, {320, 128});
        designer.click({448, 256});
        designer.click({448, 384});
        designer.key(Qt::Key_Return);
        QCOMPARE(designer.level().walls.size(), 12U + 12 + 1);
        designer.key(Qt::Key_V);
        designer.key(Qt::Key_Escape);
        designer.click({448, 320});
        designer.drag({320, 128}, {256, 192});
        QVERIFY(distance(curveIn(designer)->points[2], {256, 64}) < 1e-6);
        designer.drag({256, 128}, {288, 128});
        QVERIFY(distance(curveIn(designer)->points[4], {288, 192}) < 1e-6);
        QVERIFY(designer.hasWall({448, 256}, {448, 384}) && designer.wallsAt({288, 128}) == 2);
    }

    void anyPathIsReadBackFromItsWalls() {
        generated::Random random(3);
        for (int round = 0; round < 200; ++round) {
            const Box area = Box::around({round % 3 == 0 ? 9e6 : 0, 0}, 500);
            Curve path{.points = {random.within(area)}};
            for (int piece = 1 + random.below(4); piece > 0; --piece) {
                path.points.insert(path.points.end(),
                                   {random.within(area), random.within(area), random.within(area)});
                path.segments.push_back(6 + random.below(20));
            }
            if (round % 2 == 0)
                path.points.back() = path.points.front();
            Level level;
            generated::addChain(level.walls, chainOf(path));
            // Any wall may be the oldest.
            std::rotate(level.walls.begin(), level.walls.begin() + random.below(level.walls.size()),
                        level.walls.end());
            Selection all;
            for (Wall& wall : level.walls) {
                wall.smooth = true;
                wall.id = all.walls().emplace_back(all.count() + 1);
            }
            const std::optional<Curve> read = selectedCurve(EditableLevel(level), all);
            QVERIFY2(read && read->points.size() == path.points.size(), qPrintable(QString::number(round)));
            for (const Vec2 point : path.points)
                QVERIFY(std::ranges::any_of(read->points,
                                            [&](Vec2 found) { return distance(found, point) < 1e-6; }));
        }
    }

    void aFreehandStrokeIsSmoothButKeepsASharpCorner() {
        Designer designer;
        designer.resetView();
        designer.key(Qt::Key_H);
        designer.press({500, 300});
        for (int degrees = 4; degrees <= 180; degrees += 4)
            designer.hover(Vec2{300, 300} + directionOf(degrees) * (200 + degrees % 3 - 1));
        for (double x = 110; x <= 300; x += 10)
            designer.hover({x, 300});
        designer.release({300, 300});
        const std::vector<Wall>& walls = designer.level().walls;
        int sharpTurns = 0;
        for (std::size_t i = 1; i < walls.size(); ++i)
            sharpTurns += dot(normalized(walls[i].to - walls[i].from),
                              normalized(walls[i - 1].to - walls[i - 1].from)) < directionOf(8).x
                              ? 1
                              : 0;
        QCOMPARE(sharpTurns, 1);
        QVERIFY(curveIn(designer) && distance(walls.back().from, walls.back().to) > 190);
    }
};

CAROM_TEST_SUITE(curves_test, CurvesTest)
#include "curves_test.moc"
