#include "core/helpers.h"
#include "support/brute_force.h"
#include "support/suite.h"

using namespace carom;

class CastTest : public QObject {
    Q_OBJECT

    template <typename NextSweep>
    static void compareWithBruteForce(const std::vector<Wall>& walls, NextSweep nextSweep) {
        const std::vector<Solid> solids = solidsOf(walls);
        std::vector<World> worlds;
        for (const std::optional<double> cellSize : {std::optional<double>{}, {3.7}, {16}, {64}, {5000}})
            worlds.emplace_back(walls, cellSize);
        int hits = 0;
        for (int i = 0; i < 2000; ++i) {
            const Sweep sweep = nextSweep();
            const std::optional<Hit> expected = castByBruteForce(solids, sweep);
            hits += expected ? 1 : 0;
            for (const World& world : worlds)
                QCOMPARE(world.castCircle(sweep.start, sweep.move, sweep.radius), expected);
        }
        QVERIFY(hits > 200 && hits < 1900);
    }

private slots:
    void equalsBruteForceAmongScatteredWalls() {
        generated::Random random(1);
        for (const Pose& pose : posesOf(6)) {
            std::vector<Wall> walls = pose.placed(generated::scatteredWalls(300));
            for (Wall& wall : walls)
                wall.oneWay = wall.id % 5 == 0;
            compareWithBruteForce(walls, [&] {
                const std::array radii{0.0, 1e-6, 0.3, 16.0, 16.0, 150.0};
                const std::array lengths{1e-3, 4.0, 40.0, 800.0, 1e7};
                const Vec2 start = pose.placed(random.within(generated::scatterArea(300, 16).grown(300)));
                const Vec2 direction = random.direction();
                return Sweep{start, direction * lengths[random.below(5)], radii[random.below(6)]};
            });
        }
    }

    void equalsBruteForceAmongSnappedWalls() {
        generated::Random random(2);
        for (int level = 0; level < 6; ++level) {
            const auto latticePoint = [&] { return Vec2{8.0 * random.below(41), 8.0 * random.below(41)}; };
            compareWithBruteForce(snappedWalls(random, 100, 20, 16), [&] {
                const Vec2 move{8.0 * (random.below(13) - 6), 8.0 * (random.below(13) - 6)};
                return Sweep{latticePoint(), move, 8.0 * random.below(3)};
            });
        }
    }

    /// Rays have a search of their own, which must notice when it grazes a cell.
    void raysEqualBruteForceAlongTheCellsBordersAndThroughTheirCorners() {
        generated::Random random(8);
        for (int level = 0; level < 4; ++level) {
            const auto nearLattice = [&] {
                const double off = std::array{0.0, 1e-9, 1e-3, 0.02, 0.1, 8.0}[random.below(6)];
                return Vec2{16.0 * random.below(21), 16.0 * random.below(21)} + random.direction() * off;
            };
            compareWithBruteForce(snappedWalls(random, 12, 20, 16), [&] {
                const Vec2 start = nearLattice();
                return Sweep{start, (nearLattice() - start) * (1 + random.below(2)), 0};
            });
        }
    }

    void equalsBruteForceBetweenFarClusters() {
        generated::Random random(3);
        const std::array<Vec2, 3> places{{{-9e6, -9e6}, {0, 0}, {9e6, 4e6}}};
        std::vector<Wall> walls;
        for (const Vec2 place : places) {
            for (const Wall& wall : generated::scatteredWalls(30))
                generated::addWall(walls, wall.from + place, wall.to + place);
        }
        compareWithBruteForce(walls, [&] {
            const Vec2 start = random.within(Box::around(places[random.below(3)], 3000));
            const Vec2 end = random.within(Box::around(places[random.below(3)], 700));
            return Sweep{start, end - start, std::array{0.0, 16.0, 4e6}[random.below(3)]};
        });
    }

    /// The sieve rounds, and must still pass a wall that the circle only just meets.
    void equalsBruteForceWhenGrazing() {
        generated::Random random(6);
        for (const Pose& pose : posesOf(4)) {
            const std::vector<Wall> walls = pose.placed(snappedWalls(random, 40, 200, 16));
            compareWithBruteForce(walls, [&] {
                const Wall& wall = walls[random.below(walls.size())];
                const double radius = std::array{1e-3, 1.0, 7.0, 900.0}[random.below(4)];
                const Vec2 heading = random.below(2) == 0 || wall.from == wall.to
                                         ? random.direction()
                                         : normalized(wall.to - wall.from);
                const double depth = random.between(-1e-4, 1e-4);
                const Vec2 move = heading * std::array{0.5, 12.0, 300.0, 1e5}[random.below(4)];
                // It ends on the wall's end, or passes it halfway.
                if (random.below(2) == 0)
                    return Sweep{wall.from - heading * (radius - depth) - move, move, radius};
                return Sweep{wall.from + leftOf(heading) * (radius - depth) - move / 2, move, radius};
            });
        }
    }

    void hitsWhereTheCircleFirstTouches() {
        generated::Random random(4);
        const Box area = Box::around({}, 50);
        for (int i = 0; i < 5000; ++i) {
            const Segment wall{random.within(area), random.within(area)};
            const Sweep sweep{random.within(area), random.within(area), random.between(0.1, 20)};
            if (distance(wall, sweep.start) <= sweep.radius)
                continue;
            const auto hit = World(wallsOf({wall})).castCircle(sweep.start, sweep.move, sweep.radius);
            for (int sample = 0; sample <= 50; ++sample)
                QVERIFY(distance(wall, sweep.at((hit ? hit->t : 1) * sample / 50)) > sweep.radius - 1e-6);
            if (hit) {
                VERIFY_NEAR(hit->point, closestPoint(wall, sweep.at(hit->t)), 1e-9);
                VERIFY_NEAR(hit->point + hit->normal * sweep.radius, sweep.at(hit->t), 1e-9);
            }
        }
    }

    void longGrazingMoveMeetsAPost() {
        const World world(wallsOf({{{9e6, 0}, {9e6, 0}}}));
        QVERIFY(world.castCircle({0, 0.00999}, {1e7, 0}, 0.01));
        QVERIFY(!world.castCircle({0, 0.01001}, {1e7, 0}, 0.01));
    }

    void rayIsExact() {
        const World world(wallsOf({{{10, -5}, {10, 5}}}));
        QCOMPARE(world.castRay({0, 1}, {40, 0}), (Hit{1, 0.25, {10, 1}, {-1, 0}}));
        QCOMPARE(world.castRay({20, 1}, {-10, 0}), (Hit{1, 1, {10, 1}, {1, 0}}));
        QVERIFY(!world.castRay({10, 1}, {5, 0}));
        QVERIFY(!world.castRay({10, -20}, {0, 40}));
    }

    void noRaySlipsThroughAJoint() {
        generated::Random random(5);
        for (const Pose& pose : posesOf(40)) {
            const std::vector<Wall> star = pose.placed(generated::starRoom(1));
            const World world(star);
            for (const Wall& wall : star) {
                const Vec2 start = pose.placed(random.direction() * 10);
                QVERIFY(world.castRay(start, (wall.from - start) * 4));
            }
        }
    }

    void absurdQueriesHitNothing() {
        const World world(roomOf(Box::around({}, 10)));
        const double nan = std::nan("");
        for (const Vec2 odd : {Vec2{nan, 0}, Vec2{0, nan}, Vec2{Box::infinity, 0}, Vec2{1e300, -1e300}}) {
            QVERIFY(!world.castCircle(odd, {1, 1}, 1));
            QVERIFY(!world.castCircle({50, 50}, odd, 1));
        }
        QVERIFY(!World().castCircle({}, {100, 0}, 1e7));
    }
};

CAROM_TEST_SUITE(cast_test, CastTest)
#include "cast_test.moc"
