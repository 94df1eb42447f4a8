#include "editor/designer.h"
#include "formats/formats.h"
#include "looks/theme.h"
#include "support/generated.h"

#include <carom/query.h>

#include <set>

using namespace carom;
using namespace carom::editor;

class BrushTest : public QObject {
    Q_OBJECT

    static constexpr double tile = 32;
    static Vec2 at(int x, int y) { return Vec2{x + 0.5, y + 0.5} * tile; }
    static Vec2 corner(double x, double y) { return Vec2{x, y} * tile; }

    static void startPlatformer(Designer& designer) {
        designer.run("new-platformer");
        designer.editor.notices().withdrawAll();
        designer.key(Qt::Key_1);
        QCoreApplication::processEvents();
        designer.resetView();
    }
    /// A floor of 14 by 2 tiles, whose top is under row 9.
    static void paintFloor(Designer& designer) {
        startPlatformer(designer);
        designer.drag(at(0, 10), at(13, 11), Qt::ShiftModifier);
    }
    static void placePlayer(Designer& designer, int x, int y) {
        designer.key(Qt::Key_U);
        designer.click(at(x, y));
    }
    static bool isSolid(const Designer& designer, Vec2 point) {
        return designer.document().rooms().latest().isSolidAt(point);
    }

private slots:
    void aStrokeIsOneOutlineAndOneUndoStep() {
        Designer designer;
        startPlatformer(designer);
        designer.carry(at(1, 5), at(6, 5));
        QCOMPARE(designer.editor.toolbox().feedback().tiles.solid.size(), 6U);
        const QPoint pixel = designer.editor.canvas().camera().toScreen(at(3, 5)).toPoint();
        QVERIFY(designer.picture().pixelColor(pixel).lightness() >= Theme().solid.lightness());
        designer.hover(at(6, 2));
        designer.release(at(6, 2));
        QCOMPARE(designer.level().walls.size(), 6U);
        QVERIFY(designer.hasWall(corner(1, 6), corner(7, 6)));
        QVERIFY(designer.isWatertight());
        QCOMPARE(designer.groundAt(at(6, 3)), Ground::Solid);
        QCOMPARE(designer.document().undoStack().count(), 1);

        const std::string before = designer.text();
        designer.carry(at(1, 8), at(6, 8));
        designer.key(Qt::Key_Escape);
        designer.release(at(6, 8));
        QCOMPARE(designer.text(), before);
    }

    void randomStrokesLeaveTheOutlineOfTheTiles_data() {
        QTest::addColumn<bool>("hasGravity");
        QTest::addColumn<bool>("hasRoom");
        QTest::addColumn<bool>("hasPlayer");
        for (int i = 0; i < 8; ++i)
            QTest::addRow("gravity %d, room %d, player %d", i & 1, i >> 1 & 1, i >> 2)
                << bool(i & 1) << bool(i & 2) << bool(i & 4);
    }

    void randomStrokesLeaveTheOutlineOfTheTiles() {
        QFETCH(bool, hasGravity);
        QFETCH(bool, hasRoom);
        QFETCH(bool, hasPlayer);
        Designer designer;
        designer.window.setUpdatesEnabled(false);
        designer.run("checks");
        designer.run("double-grid");
        if (hasGravity)
            designer.run("side-view");
        designer.resetView();
        if (hasRoom)
            designer.drawRoom(corner(2, 2), corner(12, 10));
        if (hasPlayer)
            placePlayer(designer, 4, 4);
        designer.key(Qt::Key_1);
        designer.resetView();
        std::map<Cell, bool> painted;
        const auto isSolidTile = [&](Cell cell) {
            const bool isInRoom = cell.x >= 2 && cell.x < 12 && cell.y >= 2 && cell.y < 10;
            return painted.contains(cell) ? painted[cell] : hasRoom && !isInRoom;
        };
        const auto holdsPlayer = [&](Cell cell) {
            const std::optional<Player>& player = designer.level().player;
            const Vec2 apart = player ? player->position - at(cell.x, cell.y) : Vec2{};
            return player && 2 * std::abs(apart.x) < roundedBoxOf(*player).size.x + tile &&
                   2 * std::abs(apart.y) < roundedBoxOf(*player).size.y + tile;
        };
        generated::Random random(1 + hasGravity + 2 * hasRoom + 4 * hasPlayer);
        for (int stroke = 0; stroke < std::max(80, qEnvironmentVariableIntValue("CAROM_STROKES")); ++stroke) {
            const Cell first{random.below(12), random.below(10)};
            const int most = random.below(3) == 0 ? 1 : 5;
            const Cell last{first.x + random.below(most), first.y + random.below(most)};
            const bool paints = random.below(2) == 0;
            designer.editor.notices().withdrawAll();
            designer.drag(at(first.x, first.y), at(last.x, last.y),
                          paints ? Qt::ShiftModifier : Qt::ShiftModifier | Qt::ControlModifier);
            for (int x = first.x; x <= last.x; ++x) {
                for (int y = first.y; y <= last.y; ++y)
                    painted[{x, y}] = paints && !holdsPlayer({x, y});
            }
            // A room that is filled up leaves a blank level, which is open air.
            if (hasRoom && designer.level().walls.empty())
                break;
            const QByteArray place = QByteArray::number(stroke);
            for (int x = -1; x < 17; ++x) {
                for (int y = -1; y < 15; ++y) {
                    QVERIFY2(isSolid(designer, at(x, y)) == isSolidTile({x, y}), place);
                    for (const Cell next : {Cell{x + 1, y}, Cell{x, y + 1}}) {
                        std::vector<Hit> hits;
                        Query(designer.document().world())
                            .castRayAll(at(x, y), at(next.x, next.y) - at(x, y), hits);
                        QVERIFY2(hits.size() == (isSolidTile({x, y}) != isSolidTile(next)), place);
                    }
                }
            }
            for (const Wall& wall : designer.level().walls) {
                const auto goesOn = [&](const Wall& next) {
                    return next.from == wall.to && dot(next.to - next.from, wall.to - wall.from) > 0;
                };
                QVERIFY2(std::ranges::none_of(designer.level().walls, goesOn), place);
            }
            QVERIFY2(designer.isWatertight(), place);
        }
    }

    void untouchedWallsKeepTheirSettingsAndMoversStay() {
        Designer designer;
        Level level = roomLevel();
        level.notes.tile = tile;
        level.walls[2].friction = 0.5;
        level.walls[2].properties = {{"ice", true}};
        generated::addWall(level.walls, corner(6, 8), corner(6, 6));
        level.movers = {{.name = "door", .walls = {5}, .slide = {0, -64}, .when = MoverTrigger::Touch}};
        designer.load(level);
        level = designer.level();
        designer.key(Qt::Key_1);
        designer.resetView();
        designer.drag(at(5, 8), at(6, 8), Qt::ControlModifier);
        designer.drag(at(1, 7), at(2, 7));
        QCOMPARE(designer.level().movers, level.movers);
        for (const WallId id : {1, 2, 4, 5})
            QVERIFY(designer.document().wall(id) == level.walls[id - 1]);
        QCOMPARE(std::ranges::count(designer.level().walls, level.walls[2].properties, &Wall::properties), 3);
        QCOMPARE(std::ranges::count(designer.level().walls, 0.5, &Wall::friction), 3);
        QVERIFY(isSolid(designer, at(1, 7)) && !isSolid(designer, at(5, 8)) && isSolid(designer, at(5, 9)));

        const std::string before = designer.text();
        designer.drag(at(1, 7), at(1, 9));
        QCOMPARE(designer.text(), before);
    }

    void aLockedWallRefusesTheStroke() {
        Designer designer;
        Level level = roomLevel();
        level.layers.push_back({.name = "Locked", .locked = true});
        level.walls[2].layer = 1;
        designer.load(level);
        designer.key(Qt::Key_1);
        designer.drag({40, 250}, {40, 270}, Qt::ControlModifier);
        QVERIFY(designer.holds(level));
    }

    void slantedAndLooseWallsAreCutCleanly() {
        Designer designer;
        Level level = blankLevel();
        level.notes.tile = tile;
        level.player = Player{at(6, 2)};
        generated::addLoop(level.walls, {{0, 0}, {401, 13}, {390, 300}, {170, 205}, {7, 290}});
        designer.load(level);
        designer.key(Qt::Key_1);
        designer.resetView();
        designer.drag(at(1, 5), at(3, 9), Qt::ShiftModifier);
        designer.drag(at(8, 4), at(14, 9), Qt::ControlModifier);
        QVERIFY(designer.isWatertight());
        QVERIFY(isSolid(designer, at(2, 5)) && !isSolid(designer, at(14, 9)));
        QCOMPARE(designer.report().sealed, std::optional(true));

        // A block that stands on a drawn line leaves no gap in it.
        startPlatformer(designer);
        designer.key(Qt::Key_L);
        designer.drag(corner(0, 10), corner(12, 10));
        placePlayer(designer, 1, 9);
        const std::vector<Wall> line = designer.level().walls;
        designer.key(Qt::Key_1);
        designer.drag(at(5, 9), at(6, 9));
        QVERIFY(isSolid(designer, at(5, 9)));
        designer.drag(at(5, 9), at(6, 9), Qt::ControlModifier);
        QVERIFY(designer.level().walls == line);
    }

    void slopesLeanOnWhatIsBesideThem() {
        Designer designer;
        paintFloor(designer);
        designer.drag(at(6, 8), at(8, 9), Qt::ShiftModifier);
        designer.pickType("Paint Slopes");
        designer.drag(at(2, 9), at(5, 8));
        QVERIFY(designer.hasWall(corner(2, 10), corner(6, 8)));
        designer.click(at(9, 9));
        designer.click(at(8, 8));
        QVERIFY(designer.hasWall(corner(8, 8), corner(10, 10)));
        QCOMPARE(designer.level().walls.size(), 8U);
        QVERIFY(designer.isWatertight());
    }

    void aFillTakesACaveOrAPitUpToTheClick() {
        Designer designer;
        paintFloor(designer);
        const std::string flat = designer.text();
        designer.click(at(3, 3), Qt::AltModifier);
        QCOMPARE(designer.text(), flat);
        designer.editor.notices().withdrawAll();

        designer.drag(at(2, 4), at(10, 9), Qt::ShiftModifier);
        designer.drag(at(3, 4), at(4, 9), Qt::ShiftModifier | Qt::ControlModifier);
        designer.drag(at(6, 5), at(9, 8), Qt::ShiftModifier | Qt::ControlModifier);
        designer.pickType("Fill");
        designer.click(at(7, 7));
        QVERIFY(isSolid(designer, at(6, 5)) && isSolid(designer, at(9, 8)));
        designer.click(at(3, 7));
        QVERIFY(isSolid(designer, at(4, 9)) && isSolid(designer, at(4, 7)) && !isSolid(designer, at(4, 6)));
        designer.click(at(3, 7), Qt::ControlModifier);
        QVERIFY(designer.level().walls.empty());
    }

    void ledgesLaddersAndSpikesMergeAndAreErased() {
        Designer designer;
        paintFloor(designer);
        designer.pickType("One-way Platform");
        designer.drag(corner(2.5, 6), corner(4.5, 6.3));
        designer.drag(corner(7.5, 6), corner(4.5, 6));
        const Wall ledge = designer.level().walls.back();
        QCOMPARE(designer.level().walls.size(), 5U);
        QVERIFY(ledge.oneWay && segmentOf(ledge) == (Segment{corner(2, 6), corner(8, 6)}));

        designer.pickType("Ladder");
        designer.drag(at(10, 11), at(11, 7));
        designer.drag(at(10, 6), at(10, 4));
        designer.pickType("Paint Spikes");
        designer.drag(at(2, 9), at(6, 9));
        const std::vector<Zone>& zones = designer.level().zones;
        QCOMPARE(zones.size(), 2U);
        QVERIFY(zones[0].climb && zones[0].points.size() == 4);
        QVERIFY(boundsOf(zones[0].points) == (Box{corner(10, 4), corner(11, 10)}));
        QVERIFY(boundsOf(zones[1].points) == (Box{corner(2, 9.5), corner(7, 10)}));
        QCOMPARE(zones[1].type, "spikes");

        designer.key(Qt::Key_2);
        designer.drag(at(4, 6), at(4, 9));
        designer.click(at(10, 6));
        QCOMPARE(zones.size(), 4U);
        QVERIFY(designer.hasWall(corner(2, 6), corner(4, 6)) && designer.hasWall(corner(5, 6), corner(8, 6)));
        QVERIFY(designer.hasWall(corner(0, 10), corner(14, 10)));
    }

    void aPaintedScreenPlays() {
        Designer designer;
        paintFloor(designer);
        placePlayer(designer, 1, 9);
        QCOMPARE(designer.level().player->position, corner(1.5, 9.25));
        QCOMPARE(*designer.level().player->size, corner(1, 1.5));
        designer.pickType("Ladder");
        designer.drag(at(1, 9), at(1, 3));
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Up, true);
        designer.play(30);
        designer.hold(Qt::Key_Up, false);
        designer.play(60);
        QVERIFY(designer.playtest().game().situation().footing.climbing);
        QVERIFY(designer.playtest().positionOf(playerBody).y < 8 * tile);
        designer.key(Qt::Key_Escape);

        designer.pickType("Walking Enemy");
        designer.click(at(6, 9));
        QVERIFY(designer.level().markers.at(0).enemyWalks);
        designer.key(Qt::Key_F5);
        bool dies = false;
        for (int step = 0; step < 20 * stepsPerSecond && !dies; ++step) {
            designer.play(1);
            dies =
                std::ranges::count(designer.playtest().game().events(), Event::Kind::Die, &Event::kind) > 0;
        }
        QVERIFY(dies);
    }

    void aDoubleJumpIsFound() {
        Designer designer;
        paintFloor(designer);
        placePlayer(designer, 1, 9);
        designer.pickType("Double Jump");
        designer.click(at(5, 9));
        const auto heightOfTwoPresses = [&] {
            const double floor = designer.playtest().positionOf(playerBody).y;
            double top = floor;
            for (int step = 0; step < 150; ++step) {
                if (step == 0 || step == 28 || step == 30 || step == 70)
                    designer.hold(Qt::Key_Space, step == 0 || step == 30);
                designer.play(1);
                top = std::min(top, designer.playtest().positionOf(playerBody).y);
            }
            return (floor - top) / designer.level().player->jump;
        };
        designer.key(Qt::Key_F5);
        designer.play(5);
        QVERIFY(heightOfTwoPresses() < 1.01);
        designer.hold(Qt::Key_Right, true);
        designer.play(50);
        designer.hold(Qt::Key_Right, false);
        QVERIFY(heightOfTwoPresses() > 1.9);
    }

    void rockAndLedgesHaveOneColour() {
        Designer designer;
        startPlatformer(designer);
        designer.drawRoom(corner(1, 1), corner(12, 10));
        placePlayer(designer, 2, 9);
        designer.drawRoom(corner(4, 4), corner(6, 6));
        designer.key(Qt::Key_1);
        designer.click(at(8, 4));
        designer.click(at(11, 9));
        designer.run("clean-view");
        designer.key(Qt::Key_V);
        const QImage picture = designer.picture();
        for (const Vec2 point : {at(0, 5), at(4, 4), at(8, 4), at(11, 9)})
            QCOMPARE(picture.pixelColor(designer.editor.canvas().camera().toScreen(point).toPoint()),
                     Theme().solid);
    }

    void anImportedMapIsPaintedOnItsOwnTiles() {
        Designer designer;
        writeFile(designer.path("map.tmj"),
                  R"({"type": "map", "orientation": "orthogonal", "width": 6, "height": 4,
            "tilewidth": 24, "tileheight": 24, "tilesets": [{"firstgid": 1, "name": "t", "tilewidth": 24,
            "tileheight": 24, "tilecount": 1}], "layers": [{"type": "tilelayer", "name": "collision", "width": 6,
            "height": 4, "data": [0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 1,1,1,1,1,1]}]})");
        const Result<Imported> imported = readLevelFile(designer.path("map.tmj"), {});
        QVERIFY(imported);
        designer.load(imported->level);
        const std::size_t walls = designer.level().walls.size();
        QCOMPARE(designer.editor.toolbox().options().grid, 24);
        designer.key(Qt::Key_1);
        designer.resetView();
        designer.click({30, 80}, Qt::ControlModifier);
        QVERIFY(designer.hasWall({24, 72}, {24, 96}));
        designer.click({30, 80});
        QCOMPARE(designer.level().walls.size(), walls);
    }

    void strokesDoNotWaitForTheRoomsOfALargeLevel() {
        Designer designer;
        Level level = roomLevel();
        level.notes.tile = tile;
        for (int i = 0; i < 400; ++i)
            generated::addRoom(level.walls, Box::around({2000 + 64.0 * i, 0}, 16));
        designer.load(level);
        designer.key(Qt::Key_1);
        QTRY_VERIFY(designer.document().rooms().isUpToDate());
        // With no events in between, the rooms stay as they were before the first stroke.
        Toolbox& toolbox = designer.editor.toolbox();
        for (const Vec2 point : {at(1, 1), at(2, 1), at(3, 1)}) {
            toolbox.press({point});
            toolbox.release({point});
            QVERIFY(!designer.document().rooms().isUpToDate());
        }
        QCOMPARE(designer.level().walls.size(), level.walls.size() + 4);
        QVERIFY(designer.hasWall(corner(1, 1), corner(4, 1)));
    }

    void theModeIsTheSameInAllTabs() {
        Designer designer;
        designer.run("new-platformer");
        designer.run("brush-rectangle");
        designer.run("new-platformer");
        designer.resetView();
        designer.key(Qt::Key_1);
        designer.drag({48, 112}, {208, 208});
        QCOMPARE(designer.level().walls.size(), 4U);
    }
};

CAROM_TEST_SUITE(brush_test, BrushTest)
#include "brush_test.moc"
