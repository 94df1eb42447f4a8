#include "core/helpers.h"
#include "support/suite.h"

#include <carom/inspect.h>

#include <map>
#include <set>

using namespace carom;

class GridTest : public QObject {
    Q_OBJECT

    static std::map<Cell, std::vector<WallId>> contentsOf(const World& world) {
        std::map<Cell, std::vector<WallId>> contents;
        forEachCell(world, Box::around({}, 1e300),
                    [&](Cell cell, std::size_t) { contents[cell] = wallsInCell(world, cell); });
        return contents;
    }

private slots:
    void borderBelongsToTheCellRightOfOrBelowIt() {
        const GridStats stats = statsOf(World(roomOf({{0, 0}, {640, 480}}), 64));
        QCOMPARE(stats.occupiedCells, 34U);
        QCOMPARE(stats.maxWallsPerCell, 2U);
        QCOMPARE(stats.fullest, (Cell{0, 0}));
        const World world(wallsOf({{{-64, -64}, {64, 64}}, {{64, 0}, {0, 64}}}), 64);
        QCOMPARE(cellsOfWall(world, 1), (std::vector<Cell>{{-1, -1}, {0, 0}, {1, 1}}));
        QCOMPARE(cellsOfWall(world, 2), (std::vector<Cell>{{0, 1}, {0, 0}, {1, 0}}));
        QCOMPARE(boundsOf(world, cellAt(world, {-0.5, 64})), (Box{{-64, 64}, {0, 128}}));
    }

    void cellsAreExactlyThoseThatAWallPassesThrough() {
        generated::Random random(1);
        const auto latticePoint = [&] { return Vec2{random.below(25) - 12.0, random.below(25) - 12.0}; };
        for (int i = 0; i < 1000; ++i) {
            const Segment wall{latticePoint(), latticePoint()};
            const World world(wallsOf({wall}), 4);
            // These samples include every crossing of a border, and a point between each two.
            const Vec2 along = wall.to - wall.from;
            const int samples =
                2 * static_cast<int>(std::max(1.0, std::abs(along.x)) * std::max(1.0, std::abs(along.y)));
            std::set<Cell> expected;
            for (int sample = 0; sample <= samples; ++sample)
                expected.insert(cellAt(world, wall.from + along * sample / samples));
            std::vector<Cell> cells = cellsOfWall(world, 1);
            std::ranges::sort(cells);
            QCOMPARE(cells, std::vector(expected.begin(), expected.end()));
        }
    }

    void editedGridEqualsARebuiltOne() {
        generated::Random random(2);
        for (const double spread : {60.0, 3000.0}) {
            // The ids edited lie both among and far past those that the world starts with.
            const std::vector<Wall> first = generated::scatteredWalls(100);
            World world(first, 16);
            std::map<WallId, Wall> kept;
            for (const Wall& wall : first)
                kept[wall.id] = wall;
            for (int edit = 1; edit <= 6000; ++edit) {
                const Vec2 from = random.within(Box::around({}, spread));
                const Vec2 to = edit % 2 == 0 ? from + random.direction() * 70
                                              : Vec2{std::floor(from.x / 16) * 16, from.y};
                const Wall wall{WallId{1} + random.below(400), from, to};
                const bool known = kept.contains(wall.id);
                if (random.below(3) == 0) {
                    QCOMPARE(world.removeWall(wall.id), kept.erase(wall.id) == 1);
                } else {
                    QCOMPARE(world.moveWall(wall.id, from, to), known);
                    QCOMPARE(world.addWall(wall), !known);
                    kept[wall.id] = wall;
                }
                if (edit % 500 != 0)
                    continue;
                std::vector<Wall> walls;
                walls.reserve(kept.size());
                for (const auto& entry : kept)
                    walls.push_back(entry.second);
                const World rebuilt(walls, 16);
                QCOMPARE(world.wallCount(), walls.size());
                QVERIFY(contentsOf(world) == contentsOf(rebuilt));
                for (const Wall& other : walls)
                    QCOMPARE(world.castCircle(other.to, from - to, 3),
                             rebuilt.castCircle(other.to, from - to, 3));
            }
        }
    }

    void wallsInAnAreaAreExactAndInIdOrder() {
        generated::Random random(3);
        const std::vector<Wall> walls = generated::scatteredWalls(3000);
        const World world(std::vector(walls.rbegin(), walls.rend()));
        for (int i = 0; i < 200; ++i) {
            const Box area = Box::around(random.within(generated::scatterArea(3000, 16)), i * i / 4.0);
            std::vector<WallId> expected;
            for (const Wall& wall : walls) {
                if (clipped(segmentOf(wall), area))
                    expected.push_back(wall.id);
            }
            QCOMPARE(wallsIn(world, area), expected);
        }
        QCOMPARE(wallsIn(world, Box::around({}, Box::infinity)).size(), walls.size());
        QVERIFY(wallsIn(world, {}).empty());
    }

    void badWallsAreRefused() {
        World world(wallsOf({{{0, 0}, {1, 0}}}));
        for (const Wall& wall : {Wall{0}, Wall{1}, Wall{~WallId{}}, Wall{2, {2e7, 0}},
                                 Wall{2, {}, {0, std::nan("")}}, Wall{2, {}, {}, 1.5}})
            QVERIFY(!world.addWall(wall));
        QVERIFY(!world.moveWall(1, {}, {Box::infinity, 0}));
        QVERIFY(!world.removeWall(0));
        QCOMPARE(world.wallCount(), 1U);
        QVERIFY(world.castRay({0.5, -1}, {0, 2}));
    }

    void wallsGivenWithoutIdsAreNumbered() {
        const World world(std::vector<Wall>{{0, {0, 0}, {1, 0}}, {1, {0, 1}, {1, 1}}, {0, {0, 2}, {1, 2}}});
        QCOMPARE(wallsIn(world, Box::around({}, 9)), (std::vector<WallId>{1, 2, 3}));
        QCOMPARE(world.castRay({0.5, 3}, {0, -9}).value().wall, 3U);
    }

    void cellSizeTooSmallIsRaised() {
        const Wall vast{9, {-1e7, -1e7}, {1e7, 1e7}};
        World world(roomOf({{0, 0}, {10, 10}}), 0.25);
        QCOMPARE(world.cellSize(), 0.25);
        QVERIFY(world.addWall(vast));
        QCOMPARE(world.cellSize(), 128.0);
        QCOMPARE(world.castRay({5, 2}, {9, 0}).value().wall, 2U);
        QCOMPARE(world.castRay({5e6, 0}, {0, 1e7}).value().wall, 9U);
        QVERIFY(World(wallsOf({{{1e7, 1e7}, {1e7, 1e7}}}), 1e-300).castCircle({1e7 - 5, 1e7}, {9, 0}, 1));
    }

    void automaticSizeFollowsTheWallsAndNotTheExtent() {
        std::vector<Wall> walls = generated::scatteredWalls(4000);
        const World compact(walls);
        QCOMPARE(compact.cellSize(), 256.0);
        generated::addRoom(walls, Box::around({9e6, -9e6}, 50));
        const World spread(walls);
        QCOMPARE(spread.cellSize(), 256.0);
        QCOMPARE(automaticCellSize(walls), 256.0);
        QVERIFY(statsOf(spread).bytes < 150 * walls.size());
        QCOMPARE(automaticCellSize(roomOf({{0, 0}, {640, 480}})), 64.0);
    }

    void automaticSizeFollowsAGrowingWorld() {
        World world;
        for (const Wall& wall : generated::scatteredWalls(2000, 0.25))
            QVERIFY(world.addWall(wall));
        QVERIFY(world.cellSize() <= 8);
    }

    void pileInOneCellCanBeTakenApart() {
        World world({}, 64);
        for (WallId id = 1; id <= 5000; ++id)
            QVERIFY(world.addWall({id, {1, 1}, {9, 1}}));
        for (WallId id = 1; id <= 5000; ++id) {
            if (id % 500 == 0)
                QCOMPARE(world.castRay({5, 0}, {0, 5}).value().wall, id);
            QVERIFY(world.removeWall(id));
        }
        QCOMPARE(statsOf(world).occupiedCells, 0U);
    }

    void adviceFollowsTheBodies() {
        Level level{.balls = {{{}, {60, 0}, 1}}, .walls = generated::scatteredWalls(2000)};
        const std::vector<CellSizeCost> small = compareCellSizes(level);
        QVERIFY(std::ranges::is_sorted(small, {}, &CellSizeCost::cost));
        level.balls[0].radius = 600;
        QVERIFY(compareCellSizes(level).at(0).cellSize > small.at(0).cellSize);
        QVERIFY(compareCellSizes(level, [](double) { return false; }).empty());
        QVERIFY(compareCellSizes({}).empty());
    }
};

CAROM_TEST_SUITE(grid_test, GridTest)
#include "grid_test.moc"
