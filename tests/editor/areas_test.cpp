#include "editor/designer.h"
#include "edits/joining.h"
#include "shapes/combining.h"
#include "shapes/rounding.h"
#include "support/generated.h"

#include <numbers>

using namespace carom;
using namespace carom::editor;

class AreasTest : public QObject {
    Q_OBJECT
    static double floorAreaOf(const Designer& designer) {
        double area = 0;
        for (const Enclosure& room : designer.document().rooms().latest().enclosures()) {
            for (const Ring& ring : room.ground == Ground::Floor ? room.outlines : Rings()) {
                for (std::size_t i = 0; i < ring.size(); ++i)
                    area += cross(ring[i], sideOf(ring, i).to) / 2;
            }
        }
        return area;
    }

    /// Not even a point can get out, and no end lies next to a wall without being joined to it.
    static bool hasNoHairline(const Designer& designer) {
        Level level = designer.level();
        level.player = Player{{160.1, 128.2}, 0};
        const auto endsWell = [&](Vec2 end) {
            return designer.wallsAt(end) > 1 ||
                   wallsIn(designer.document().world(), Box::around(end, 1e-4)).size() == 1;
        };
        return checkLevel(level)->sealed == true && std::ranges::all_of(level.walls, [&](const Wall& wall) {
                   return endsWell(wall.from) && endsWell(wall.to);
               });
    }

    static void openTwoRooms(Designer& designer) {
        designer.load(roomLevel());
        designer.drawRoom({512, 0}, {768, 384});
    }

    static QColor shadeAt(Designer& designer, Vec2 point) {
        return designer.picture().pixelColor(designer.editor.canvas().camera().toScreen(point).toPoint());
    }

private slots:
    void floorSolidAndVoidDifferAndFollowADrag() {
        Designer designer;
        designer.load(roomLevel());
        designer.drawRoom({32, 32}, {96, 96});
        QCOMPARE(shadeAt(designer, {200, 200}), Theme().floor);
        QCOMPARE(shadeAt(designer, {56, 56}), Theme().solid);
        QCOMPARE(shadeAt(designer, {360, 200}), Theme().background);
        designer.key(Qt::Key_V);
        designer.carry({320, 100}, {400, 100});
        QCOMPARE(shadeAt(designer, {360, 200}), Theme().floor);
        designer.key(Qt::Key_Escape);
        QCOMPARE(shadeAt(designer, {360, 200}), Theme().background);
    }

    void aSlopeAndItsLedgeStaySolidAsTheyAreRaised() {
        for (const bool hasPlayer : {true, false}) {
            Designer designer;
            designer.run("new-platformer");
            designer.resetView();
            designer.drawRoom({0, 0}, {768, 448});
            designer.key(Qt::Key_L);
            for (const Vec2 point : {Vec2{576, 448}, {576, 416}, {768, 416}})
                designer.click(point);
            designer.key(Qt::Key_Return);
            designer.drag({320, 448}, {576, 416});
            if (hasPlayer) {
                designer.key(Qt::Key_U);
                designer.click({64, 416});
            }
            designer.key(Qt::Key_V);
            designer.drag({680, 416}, {680, 160});
            QCOMPARE(shadeAt(designer, {520, 392}), Theme().solid);
            QCOMPARE(designer.groundAt({680, 300}), Ground::Solid);
            QCOMPARE(designer.groundAt({200, 200}), Ground::Floor);
            QCOMPARE(designer.document().rooms().walledOffCount(), 0);
            // A room that is added beside it is still a room.
            designer.drawRoom({768, 0}, {896, 160});
            QCOMPARE(designer.groundAt({832, 80}), Ground::Floor);
        }
    }

    void aLargeLevelGetsItsFloorsInTheBackground() {
        Designer designer;
        Level level = roomLevel();
        for (int i = 0; i < 500; ++i)
            generated::addRoom(level.walls, Box::around({2000.0 + 200 * i, 0}, 64));
        designer.load(level);
        QTRY_COMPARE(shadeAt(designer, {200, 200}), Theme().floor);
        QTRY_VERIFY(designer.visibleControl<QToolButton>("Sealed · 500 room(s) walled off"));
    }

    void aClickSelectsARoomWithItsContentsAndADragMovesIt() {
        Designer designer;
        openTwoRooms(designer);
        designer.key(Qt::Key_Q);
        designer.drag({256, 64}, {576, 64});
        designer.key(Qt::Key_V);
        designer.click({60, 200});
        QCOMPARE(designer.document().selectedBounds(), (Box{{0, 0}, {320, 256}}));
        designer.drag({60, 200}, {60, 232});
        QCOMPARE(designer.level().player->position, (Vec2{160, 160}));
        QVERIFY(designer.hasWall({320, 48}, {512, 48}) && designer.isWatertight());
        designer.click({60, 200});
        QVERIFY(designer.document().selection().isEmpty());
    }

    void twoShapesAreCombinedWithOneKey_data() {
        QTest::addColumn<QRectF>("second");
        QTest::newRow("over a corner") << QRectF(256, 192, 128, 128);
        QTest::newRow("along the top") << QRectF(256, 0, 128, 64);
        QTest::newRow("along the top, on the left") << QRectF(-32, 0, 96, 64);
        QTest::newRow("along the bottom") << QRectF(256, 192, 128, 64);
        QTest::newRow("right across") << QRectF(32, -32, 64, 352);
        QTest::newRow("inside, in a corner") << QRectF(0, 0, 64, 64);
    }

    void twoShapesAreCombinedWithOneKey() {
        QFETCH(QRectF, second);
        const QRectF shared = second & QRectF(0, 0, 320, 256);
        const double overlap = shared.width() * shared.height();
        for (const auto& [keys, area] :
             {std::pair(Qt::CTRL | Qt::Key_U, 320 * 256 + second.width() * second.height() - overlap),
              std::pair(Qt::CTRL | Qt::SHIFT | Qt::Key_U, 320 * 256 - overlap),
              std::pair(Qt::CTRL | Qt::SHIFT | Qt::Key_I, overlap)}) {
            Designer designer;
            designer.resetView();
            designer.drawRoom({0, 0}, {320, 256});
            designer.drawRoom({second.left(), second.top()}, {second.right(), second.bottom()});
            designer.key(Qt::CTRL | Qt::Key_A);
            designer.key(keys);
            const RoomMap& map = designer.document().rooms().latest();
            double enclosed = 0;
            for (const Enclosure& room : map.enclosures()) {
                for (std::size_t i = 0; i < room.outlines[0].size(); ++i)
                    enclosed += cross(room.outlines[0][i], sideOf(room.outlines[0], i).to) / 2;
            }
            QCOMPARE(enclosed, area);
            QVERIFY(std::ranges::all_of(designer.level().walls,
                                        [&](const Wall& wall) { return designer.wallsAt(wall.from) == 2; }));
        }
    }

    void wallsThatAreLeftAloneKeepAllAndPiecesInherit() {
        Designer designer;
        Level level = roomLevel();
        for (Wall& wall : level.walls) {
            wall.properties = {{"id", static_cast<std::int64_t>(wall.id)}};
            std::tie(wall.from, wall.to) = std::pair(wall.from + Vec2{0.1, 0.3}, wall.to + Vec2{0.1, 0.3});
        }
        designer.load(level);
        designer.key(Qt::Key_R);
        designer.key(Qt::SHIFT | Qt::Key_U);
        designer.drag({256, 64}, {448, 192});
        QVERIFY(designer.level().walls.size() == 8 && designer.isWatertight());
        for (const Wall& old : level.walls) {
            const bool isCut = old.from.x > 300 && old.to.x > 300;
            QCOMPARE(designer.document().wall(old.id) == old, !isCut);
            QCOMPARE(std::ranges::count(designer.level().walls, old.properties, &Wall::properties),
                     isCut ? 2 : 1);
        }
    }

    void aDrawnShapeCutsANotchOrAPillar() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_R);
        QTest::mouseClick(designer.control<QToolButton>("Cut Away"), Qt::LeftButton);
        designer.drag({256, 192}, {384, 320});
        designer.drag({32, 64}, {96, 128});
        QCOMPARE(floorAreaOf(designer), 320 * 256 - 2 * 64 * 64);
        QVERIFY(designer.groundAt({64, 96}) == Ground::Solid &&
                designer.groundAt({300, 220}) == Ground::Void);
        designer.drag({512, 64}, {576, 128});
        QVERIFY(designer.window.noticeBar().text().contains("nothing under"));
    }

    void aCorridorOpensIntoBothRoomsAtAnyAngle_data() {
        QTest::addColumn<QLineF>("line");
        QTest::newRow("from middle to middle") << QLineF(64, 64, 704, 64);
        QTest::newRow("from wall to wall") << QLineF(320, 128, 512, 128);
        QTest::newRow("slanting, from wall to wall") << QLineF(320, 64, 512, 240);
        QTest::newRow("through a corner") << QLineF(240, 208, 624, 336);
    }

    void aCorridorOpensIntoBothRoomsAtAnyAngle() {
        QFETCH(QLineF, line);
        Designer designer;
        openTwoRooms(designer);
        designer.drawRoom({128, 32}, {192, 80}); // A pillar in the way.
        const std::vector<Wall> pillar(designer.level().walls.end() - 4, designer.level().walls.end());
        designer.key(Qt::Key_Q);
        designer.key(Qt::Key_PageDown);
        const Segment axis{{line.x1(), line.y1()}, {line.x2(), line.y2()}};
        designer.drag(axis.from, axis.to);
        QVERIFY(designer.isWatertight() && designer.report().sealed == true);
        QCOMPARE(designer.document().rooms().walledOffCount(), 0);
        QVERIFY(std::ranges::all_of(
            pillar, [&](const Wall& wall) { return designer.document().wall(wall.id) == wall; }));
        const Vec2 along = normalized(axis.to - axis.from);
        const Vec2 middle = closestPoint(axis, {416, 128});
        for (const double side : {-100, 100})
            QVERIFY(std::abs(designer.document().world().castRay(middle, leftOf(along) * side)->t * 100 -
                             28) < 1e-6);
        QVERIFY(!designer.document().world().castCircle(middle - along * 140, along * 280, 27.9));
    }

    void aDoorwayAndADoorGoThroughBothFacesOfAThickWall() {
        for (const QKeyCombination tool : {Qt::SHIFT | Qt::Key_Q, QKeyCombination(Qt::Key_E)}) {
            Designer designer;
            designer.load(roomLevel());
            designer.key(Qt::SHIFT | Qt::Key_I);
            designer.drag({224, 0}, {224, 256});
            QVERIFY(designer.groundAt({224, 128}) == Ground::Solid &&
                    designer.document().rooms().walledOffCount() == 1);
            designer.key(tool);
            designer.click({216, 128});
            QVERIFY(designer.hasWall({216, 96}, {232, 96}) && designer.hasWall({216, 160}, {232, 160}) &&
                    designer.isWatertight());
            QVERIFY(designer.groundAt({224, 128}) == Ground::Floor &&
                    designer.groundAt({224, 40}) == Ground::Solid);
            QCOMPARE(designer.document().rooms().walledOffCount(), 0);
        }
    }

    void aDoorwayBridgesTheGapBetweenTwoRooms() {
        Designer designer;
        designer.load(roomLevel());
        designer.drawRoom({352, 0}, {640, 256});
        designer.key(Qt::SHIFT | Qt::Key_Q);
        designer.click({320, 128});
        QVERIFY(designer.isWatertight() && designer.hasWall({320, 96}, {352, 96}) &&
                designer.level().walls.size() == 12);
    }

    void wallsAreThickenedAndAnOutlineIsOffset() {
        Designer designer;
        Level level = roomLevel();
        for (Wall& wall : level.walls)
            wall.bounce = 0.5;
        designer.load(level);
        designer.click({60, 200});
        designer.run("offset");
        designer.answer({"-200"});
        QVERIFY(designer.holds(level) &&
                designer.window.noticeBar().text().contains("Nothing would be left"));
        designer.answer({"24"});
        QVERIFY(designer.hasWall({-24, -24}, {344, -24}) && designer.groundAt({-10, 100}) == Ground::Solid);
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.run("thicken");
        designer.answer({"20"});
        QVERIFY(designer.hasWall({-10, -10}, {330, -10}) && designer.hasWall({10, 10}, {310, 10}));
        QCOMPARE(std::ranges::count(designer.level().walls, 0.5, &Wall::bounce), 8);
        QCOMPARE(designer.level().walls.size(), 8U);
    }

    void cornersAreRoundedLiveAndARadiusTooLargeIsRefused() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({60, 200});
        designer.key(Qt::CTRL | Qt::Key_B);
        QTest::keyClicks(QApplication::focusWidget(), "40");
        QVERIFY(designer.hasWall({40, 0}, {280, 0}) && designer.document().undoStack().count() == 0);
        designer.key(Qt::Key_Escape);
        QVERIFY(designer.holds(roomLevel()));

        designer.key(Qt::CTRL | Qt::Key_B);
        designer.answer({"129"});
        QVERIFY(designer.holds(roomLevel()) && designer.window.noticeBar().text().contains("128 at most"));
        designer.answer({"128"});
        QVERIFY(designer.level().walls.size() == 2 + 4 * 6 && designer.isWatertight());
        QVERIFY(std::abs(floorAreaOf(designer) / (64 * 256 + std::numbers::pi * 128 * 128) - 1) < 0.01);
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::Key_Escape);
        designer.click({0, 0});
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        designer.answer({"30"});
        QVERIFY(designer.hasWall({30, 0}, {0, 30}) && designer.level().walls.size() == 5);
    }

    void theLiveMirrorDrawsBothSides() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::SHIFT | Qt::Key_Y);
        designer.key(Qt::Key_L);
        designer.drag({32, 32}, {96, 64});
        QVERIFY(designer.hasWall({288, 32}, {224, 64}));
        designer.key(Qt::Key_M);
        designer.click({64, 192});
        designer.click({160, 192});
        QVERIFY(designer.level().markers.size() == 3 &&
                designer.level().markers[1].position == (Vec2{256, 192}));
        designer.key(Qt::SHIFT | Qt::Key_Q);
        designer.click({64, 256});
        QVERIFY(designer.hasWall({96, 256}, {224, 256}) && designer.hasWall({288, 256}, {320, 256}));
    }

    void randomOperationsOpenNoGapAndUndoGivesTheSameBytes() {
        for (int seed = 1; seed <= 12; ++seed) {
            generated::Random random(seed);
            Designer designer;
            designer.window.setUpdatesEnabled(false);
            designer.load(roomLevel());
            Document& document = designer.document();
            // Half the points are on a coarse grid, where sides and corners coincide.
            const auto anywhere = [&] {
                const Vec2 point = random.within({{-300, -300}, {700, 600}});
                return (seed + random.below(4)) % 4 < 2
                           ? point
                           : Vec2{std::round(point.x / 64), std::round(point.y / 64)} * 64;
            };
            for (int step = 0; step < 30; ++step) {
                const std::vector<Vec2> line{anywhere(), anywhere(), anywhere()};
                const auto carveWith = [&](const Rings& shape, Ground ground, Combination how) {
                    document.editRooms({}, [&](Draft& draft, const RoomMap& rooms) {
                        carve(draft, rooms, {shape, ground, how, {}, [](Vec2 /*middle*/) { return Wall(); }});
                    });
                };
                const Box box = Box::spanning(line[0], line[1]);
                const Rings room =
                    combined({{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}}, {},
                             Combination::Unite);
                const Wall wall = designer.level().walls[random.below(designer.level().walls.size())];
                const int operation = random.below(7);
                if (operation == 0) {
                    carveWith(room, Ground::Floor, Combination::Unite);
                } else if (operation == 1 && !box.grown(24).contains({160, 128})) {
                    carveWith(room, Ground::Floor, Combination::Subtract);
                } else if (operation == 2) {
                    carveWith(bandAlong({line}, 64), Ground::Floor, Combination::Unite);
                } else if (operation == 3) {
                    carveWith(combined({orientedClockwise(line)}, {}, Combination::Unite), Ground::Floor,
                              Combination::Unite);
                } else if (operation == 4 && distance({line[0], line[1]}, {160, 128}) > 32) {
                    carveWith(bandAlong({{line[0], line[1]}}, 16), Ground::Solid, Combination::Unite);
                } else if (operation == 5) {
                    document.select({.corners = {wall.from}});
                    document.edit({}, [&](Draft& draft) {
                        cutCorners(draft, step % 2 == 0 ? CornerCut::Round : CornerCut::Bevel, 6);
                    });
                } else if (operation == 6 && cross(line[1] - line[0], line[2] - line[0]) != 0) {
                    document.edit({}, [&](Draft& draft) {
                        addChain(draft, std::array{line[0], line[1], line[2], line[0]}, {});
                    });
                    document.select(everything(document));
                    document.edit({}, [](Draft& draft) { combineSelected(draft, Combination::Unite); });
                }
                QVERIFY2(
                    hasNoHairline(designer),
                    qPrintable(QString("seed %1, step %2, operation %3").arg(seed).arg(step).arg(operation)));
            }
            QVERIFY(document.undoStack().count() > 10);
            document.undoStack().setIndex(0);
            QCOMPARE(designer.text(), levelText(roomLevel()));
        }
    }
};

CAROM_TEST_SUITE(areas_test, AreasTest)
#include "areas_test.moc"
