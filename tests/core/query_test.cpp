#include "core/allocations.h"
#include "core/helpers.h"
#include "support/brute_force.h"
#include "support/suite.h"

#include <carom/query.h>

#include <future>

using namespace carom;

static_assert(!std::is_constructible_v<Query, World>);
static_assert(!std::is_constructible_v<Query, World, WallFilter&>);
static_assert(!std::is_constructible_v<Query, World, WallFilter>);
static_assert(!std::is_constructible_v<Query, World&, const WallFilter>);

class QueryTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<WallId>;

    /// What every function of a view says about one sweep.
    struct Answers {
        std::vector<Hit> hits;
        Ids ids;
        std::vector<double> numbers;
        std::optional<Hit> first;
        std::optional<NearestWall> nearest;
        bool operator==(const Answers&) const = default;

        void ask(const Query& query, const Sweep& sweep) {
            const auto [start, move, radius] = std::tuple(sweep.start, sweep.move, sweep.radius);
            first = query.castCircle(start, move, radius);
            nearest = query.nearestWall(start);
            query.castRayAll(start, move, hits);
            query.castCircleAll(start, move, radius, hits);
            query.overlapCircle(start, length(move), ids);
            query.overlapBox(start, start + move, ids);
            for (const Motion& motion :
                 {query.pushOut(start, radius, &hits), query.slide(start, move, radius, &hits),
                  query.bounce({start, move, radius}, 1, &hits),
                  query.flyToFirstHit({start, move, radius}, 1, &hits)}) {
                numbers.insert(numbers.end(), {motion.position.x, motion.position.y, motion.velocity.x,
                                               motion.velocity.y, motion.t, motion.stuck ? 1.0 : 0.0});
            }
        }
    };

    static Answers answersIn(const Query& query, const Box& area, Answers answers = {}) {
        generated::Random random(7);
        for (int i = 0; i < 200; ++i)
            answers.ask(query, {random.within(area), random.direction() * (2.0 * i), 16});
        return answers;
    }

    static void compareWithBruteForce(const Query& query, std::span<const Solid> solids, const Sweep& sweep) {
        std::vector<Hit> hits;
        query.castCircleAll(sweep.start, sweep.move, sweep.radius, hits);
        QCOMPARE(hits, castAllByBruteForce(solids, sweep));

        const Box box = Box::spanning(sweep.start, sweep.at(1));
        Ids ids;
        query.overlapBox(sweep.start, sweep.at(1), ids);
        QCOMPARE(ids,
                 overlapByBruteForce(solids, [&](const Solid& wall) { return clipped(wall.segment, box); }));

        const NearestWall nearest = nearestByBruteForce(solids, sweep.start).value();
        QCOMPARE(query.nearestWall(sweep.start), nearest);
        QCOMPARE(query.nearestWall(sweep.start, nearest.distance), nearest);
        QVERIFY(!query.nearestWall(sweep.start, std::nextafter(nearest.distance, -1)));

        for (const double radius : {sweep.radius, nearest.distance, length(sweep.move)}) {
            ids.clear();
            query.overlapCircle(sweep.start, radius, ids);
            QCOMPARE(ids, overlapByBruteForce(solids, [&](const Solid& wall) {
                         return contactWith(wall, sweep.start).distance <= radius;
                     }));
        }
    }

    static void compareBatches(const Query& query, std::span<const Cast> casts) {
        static constexpr auto partsOf = [](const Motion& motion) {
            return std::tie(motion.position, motion.velocity, motion.stuck, motion.capped, motion.freed,
                            motion.t);
        };
        std::vector<Ball> balls;
        for (const auto& [start, move, radius] : casts)
            balls.push_back({start, move, radius});
        std::vector<std::optional<Hit>> hits(casts.size()), slid(hits), bounced(hits);
        std::vector<Motion> slides(casts.size()), bounces(slides);
        query.castCircles(casts, hits);
        query.slideCircles(casts, slides, slid);
        query.bounceBalls(balls, 0.5, bounces, bounced);
        for (std::size_t i = 0; i < casts.size(); ++i) {
            const auto& [start, move, radius] = casts[i];
            std::vector<Hit> met;
            const auto isAlike = [&met](const Motion& one, const Motion& batched,
                                        const std::optional<Hit>& first) {
                const std::vector<Hit> all = std::exchange(met, {});
                return one.invalid == batched.invalid && (one.invalid || partsOf(one) == partsOf(batched)) &&
                       first == (all.empty() ? std::nullopt : std::optional(all[0]));
            };
            QCOMPARE(hits[i], query.castCircle(start, move, radius));
            QVERIFY(isAlike(query.slide(start, move, radius, &met), slides[i], slid[i]));
            QVERIFY(isAlike(query.bounce(balls[i], 0.5, &met), bounces[i], bounced[i]));
        }
    }

    template <typename NextSweep>
    static void compareAtEachCellSize(std::vector<Wall> walls, NextSweep nextSweep) {
        // So that the order of slots is not that of ids.
        std::ranges::reverse(walls);
        const std::vector<Solid> solids = solidsOf(walls);
        for (const std::optional<double> cellSize : {std::optional<double>{}, {3.7}, {16}, {5000}}) {
            const World world(walls, cellSize);
            for (int i = 0; i < 250 && !QTest::currentTestFailed(); ++i)
                compareWithBruteForce(Query(world), solids, nextSweep());
        }
    }

private slots:
    void equalsBruteForceAmongScatteredWalls() {
        generated::Random random(1);
        for (const Pose& pose : posesOf(4)) {
            std::vector<Wall> walls = pose.placed(generated::scatteredWalls(600));
            for (Wall& wall : walls)
                wall.oneWay = wall.id % 5 == 0;
            compareAtEachCellSize(walls, [&] {
                const Vec2 start = pose.placed(random.within(generated::scatterArea(600, 16).grown(600)));
                const Vec2 direction = random.direction();
                return Sweep{start, direction * std::array{4.0, 40.0, 800.0, 1e7}[random.below(4)],
                             std::array{0.0, 0.3, 16.0, 150.0}[random.below(4)]};
            });
        }
    }

    void equalsBruteForceAmongSnappedWalls() {
        generated::Random random(2);
        // Tenths are not exact, so walls pass the corners of boxes and cells by a rounding.
        for (const double step : {8.0, 8.0, 3.7, 0.1}) {
            const auto latticePoint = [&] { return Vec2{step * random.below(41), step * random.below(41)}; };
            compareAtEachCellSize(snappedWalls(random, 100, 20, 2 * step), [&] {
                const Vec2 start = latticePoint();
                return Sweep{start, latticePoint() - start, step * random.below(3)};
            });
        }
    }

    void equalsBruteForceInAVastEmptyWorld() {
        generated::Random random(3);
        std::vector<Wall> walls;
        for (const Vec2 place : {Vec2{-9e6, -9e6}, Vec2{0, 0}, Vec2{9e6, 4e6}}) {
            for (const Wall& wall : generated::scatteredWalls(200))
                generated::addWall(walls, wall.from + place, wall.to + place);
        }
        compareAtEachCellSize(walls, [&] {
            const Vec2 start =
                random.within(Box::around({}, std::array{1e4, 1e7, 1e9, 1e20}[random.below(4)]));
            return Sweep{start, length(start) < 1e10 ? walls[random.below(600)].from - start : Vec2{}, 16};
        });
    }

    void filteredWorldAnswersAsOneWithoutThoseWalls() {
        generated::Random random(4);
        for (const std::uint32_t layers : {2, 3, 50}) {
            Level level{.walls =
                            layers == 3 ? snappedWalls(random, 300, 40, 32) : generated::scatteredWalls(400)};
            for (Wall& wall : level.walls) {
                wall.layer = random.below(layers);
                wall.oneWay = wall.id % 7 == 0;
            }
            WallFilter filter = wallsWhere(level, [](const Wall& wall) { return wall.layer == 0; });
            filter.ignored = {90, 5, 17, 6};
            std::vector<Wall> kept = level.walls;
            std::erase_if(kept, [&](const Wall& wall) {
                return wall.layer != 0 || std::ranges::count(filter.ignored, wall.id) > 0;
            });
            const World whole(level), part(kept);
            const Box area = boundsOf(level.walls);
            for (int i = 0; i < 500; ++i) {
                const Sweep sweep{random.within(area), random.direction() * i, random.between(0, 30)};
                Answers filtered, expected;
                filtered.ask(Query(whole, filter), sweep);
                expected.ask(Query(part), sweep);
                QVERIFY(filtered == expected);
                QCOMPARE(Query(whole, filter).wall(i), Query(part).wall(i));
            }
        }
    }

    void aBatchAnswersAsSingleCalls() {
        generated::Random random(5);
        for (const std::size_t count : {0, 300, 120'000}) {
            const World world(generated::scatteredWalls(count));
            const Box area = generated::scatterArea(count, 16).grown(100);
            std::vector<Cast> casts{
                {{qQNaN(), 0}, {1, 0}, 1}, {{}, {qInf(), 0}, 1}, {{}, {1, 0}, -1}, {{1e300, 0}, {}, 1}};
            while (casts.size() < 1003)
                casts.push_back({random.within(area),
                                 random.direction() * std::array{0.0, 4.0, 40.0, 800.0}[random.below(4)],
                                 std::array{0.0, 0.3, 16.0, 60.0}[random.below(4)]});
            compareBatches(Query(world), casts);
            compareBatches(Query(world, {.accepts = [](WallId id) { return id % 3 != 0; }}), casts);
        }
    }

    void temporaryFilterIsKeptAndNamedOneIsFollowed() {
        const World world(wallsOf({{{10, -5}, {10, 5}}, {{20, -5}, {20, 5}}}));
        std::optional<Query> original(std::in_place, world, WallFilter{.ignored = {1}});
        const Query copy = *original;
        original.reset();
        QCOMPARE(copy.castRay({}, {40, 0}).value().wall, 2U);

        WallFilter filter;
        const Query view(world, filter);
        QCOMPARE(view.castRay({}, {40, 0}).value().wall, 1U);
        filter.accepts = [](WallId) { return false; };
        QVERIFY(!view.castRay({}, {40, 0}));
        QVERIFY(!view.nearestWall({}));
    }

    void wallComesBackAsDrawnAndFollowsEdits() {
        const Level level{.walls = {{7, {9, 1}, {2, 3}, 0.5, true}, {8, {2, 3}, {9, 1}}}};
        World world(level);
        const Query query(world, wallsWhere(level, [](const Wall& wall) { return wall.oneWay; }));
        QCOMPARE(query.wall(7), level.walls[0]);
        QCOMPARE(Query(world).wall(8), level.walls[1]);
        QVERIFY(!query.wall(8) && !query.wall(0) && !query.wall(9));
        QVERIFY(world.moveWall(7, {0, 0}, {4, 0}) && world.addWall({9, {0, 5}, {0, 6}}));
        QCOMPARE(query.wall(7), (Wall{7, {0, 0}, {4, 0}, 0.5, true}));
        QCOMPARE(query.nearestWall({1, 2}), (NearestWall{7, 2, {1, 0}, {0, 1}}));
        QVERIFY(world.removeWall(7));
        QCOMPARE(query.nearestWall({1, 2}).value().wall, 9U);
    }

    void resultsAreAppended() {
        for (const std::size_t farWalls : {0, 5000}) {
            std::vector<Wall> walls = roomOf(Box::around({}, 10));
            while (walls.size() < 4 + farWalls)
                generated::addWall(walls, {900, 0}, {901, 0});
            const World world(walls, 64);
            Ids ids{99, 2};
            Query(world).overlapBox({10, 0}, {0, 10}, ids);
            Query(world).overlapCircle({-5, -5}, 5, ids);
            QCOMPARE(ids, (Ids{99, 2, 2, 3, 1, 4}));
            const Hit left{4, 0.75, {-10, 0}, {1, 0}};
            std::vector<Hit> hits{left};
            Query(world).castRayAll({20, 0}, {-40, 0}, hits);
            QCOMPARE(hits, (std::vector<Hit>{left, {2, 0.25, {10, 0}, {1, 0}}, left}));
        }
    }

    void movesTellWhatWorldsDoNot() {
        const World world(roomOf(Box::around({}, 10)));
        QCOMPARE(Query(world).slide({}, {3, 16}, 2).velocity, (Vec2{3, 0}));
        QCOMPARE(world.slide({}, {3, 16}, 2).velocity, Vec2{});
        const Motion flight = Query(world).flyToFirstHit({{}, {64, 0}, 2}, 1);
        QCOMPARE(flight.position, (Vec2{8, 0}));
        QCOMPARE(flight.velocity, (Vec2{-64, 0}));
        QCOMPARE(flight.t, 0.125);
    }

    void absurdNumbersFindNothingAndInfiniteSizesEverything() {
        const World world(roomOf(Box::around({}, 10))), empty;
        const Query query(world);
        const double nan = std::nan(""), infinity = Box::infinity;
        Ids ids;
        std::vector<Hit> hits;
        for (const Vec2 odd : {Vec2{nan, 0}, Vec2{0, nan}, Vec2{infinity, 0}, Vec2{1e300, -1e300}}) {
            QVERIFY(!query.nearestWall(odd));
            query.overlapCircle(odd, infinity, ids);
            query.overlapBox(odd, odd, ids);
            query.castRayAll(odd, {1, 1}, hits);
            query.castCircleAll({}, odd, 1, hits);
        }
        for (const double size : {nan, -1.0, -infinity}) {
            QVERIFY(!query.nearestWall({10, 0}, size));
            query.overlapCircle({10, 0}, size, ids);
        }
        query.overlapBox({-20, -20}, {nan, 20}, ids);
        query.overlapBox({-20, nan}, {20, 20}, ids);
        Query(empty).overlapCircle({}, infinity, ids);
        QVERIFY(!Query(empty).nearestWall({}));
        QVERIFY(ids.empty() && hits.empty());

        query.overlapCircle({1e9, 0}, infinity, ids);
        query.overlapBox({infinity, -infinity}, {0, infinity}, ids);
        QCOMPARE(ids, (Ids{1, 2, 3, 4, 1, 2, 3}));
    }

    void allocatesNothingAndServesSeveralThreads() {
        const Level level{.walls = generated::scatteredWalls(3000)};
        const World world(level);
        const Box area = boundsOf(level.walls);
        const WallFilter filter = wallsWhere(level, [](const Wall& wall) { return wall.id % 3 != 0; });
        Answers roomy;
        roomy.hits.reserve(10'000);
        roomy.ids.reserve(10'000);
        roomy.numbers.reserve(10'000);

        const std::size_t before = allocationsSoFar();
        const Query query(world, filter);
        const Answers expected = answersIn(query, area, std::move(roomy));
        QCOMPARE(allocationsSoFar(), before);

        std::array<std::future<Answers>, 3> threads;
        for (std::future<Answers>& thread : threads)
            thread = std::async(std::launch::async, [&] { return answersIn(query, area); });
        for (std::future<Answers>& thread : threads)
            QVERIFY(thread.get() == expected);
    }
};

CAROM_TEST_SUITE(query_test, QueryTest)
#include "query_test.moc"
