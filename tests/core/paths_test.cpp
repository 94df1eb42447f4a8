#include "core/playing.h"
#include "paths/navigator.h"
#include "support/bytes_of.h"
#include "support/shortest_way.h"
#include "support/suite.h"

#include <carom/paths.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace carom;

class PathsTest : public QObject {
    Q_OBJECT

    using Outcome = Path::Outcome;
    static constexpr Vec2 west{100, 150};
    static constexpr Vec2 east{300, 150};

    /// 400 by 300, halved by walls 5 and 6, with wall 7 in the doorway between them. Its front is to the
    /// east.
    static Level halvedRoom() {
        Level level{.walls = roomOf({{}, {400, 300}})};
        for (const Segment& wall :
             {Segment{{200, 0}, {200, 120}}, {{200, 180}, {200, 300}}, {{200, 120}, {200, 180}}})
            generated::addWall(level.walls, wall.from, wall.to);
        return level;
    }

    /// Empty if it joins the two, has its length, and clips no wall.
    static QString faultOf(const Path& path, const std::vector<Wall>& walls, Vec2 start, Vec2 goal,
                           double radius) {
        const World world(walls);
        double length = 0;
        for (std::size_t index = 1; index < path.points.size(); ++index) {
            const Vec2 leg = path.points[index] - path.points[index - 1];
            length += carom::length(leg);
            if (world.castCircle(path.points[index - 1], leg, radius).value_or(Hit{.t = 1}).t < 1)
                return "a cast hits a wall before " + textOf(path.points[index]);
        }
        if (!path || path.points.front() != start || path.points.back() != goal ||
            std::abs(length - path.length) > 1e-6)
            return "it is not the whole way";
        std::vector<Wall> twoSided = walls;
        std::erase_if(twoSided, [](const Wall& wall) { return wall.oneWay; });
        return generated::clearanceOfWay(twoSided, path.points) < radius - 1e-6 ? "it clips a wall" : "";
    }

    /// Loose walls, bent lines, and boxes that face out or in, most of them one-way, in a room.
    static std::vector<Wall> oneWayTangle(generated::Random& random, const Box& room, std::size_t count) {
        std::vector<Wall> walls = roomOf(room);
        for (int shape = 0; walls.size() < count; ++shape) {
            const std::size_t first = walls.size();
            std::vector<Vec2> points{random.within(room)};
            while (points.size() < (shape % 3 == 0 ? 4U : 2U)) {
                const double size = random.between(20, 160);
                points.push_back(points.back() + random.direction() * size);
            }
            if (shape % 3 == 1)
                generated::addRoom(walls, Box::spanning(points[0], points[1]));
            else
                generated::addChain(walls, points);
            for (Wall& wall : std::span(walls).subspan(first)) {
                wall.oneWay = shape % 5 != 0;
                if (shape % 2 == 0)
                    std::swap(wall.from, wall.to);
            }
        }
        return walls;
    }

private slots:
    void knownScenesGiveTheirLengths() {
        const QJsonArray scenes =
            QJsonDocument::fromJson(testing::bytesOf(CAROM_SOURCE_DIR "/tests/core/data/paths.json")).array();
        QCOMPARE(scenes.size(), 12);
        for (const QJsonValue scene : scenes) {
            const auto pointAt = [](const QJsonValue& list, int at) {
                return Vec2{list[at].toDouble(), list[at + 1].toDouble()};
            };
            std::vector<Wall> walls;
            for (const QJsonValue wall : scene["walls"].toArray())
                generated::addWall(walls, pointAt(wall, 0), pointAt(wall, 2));
            const World world(walls);
            const auto [start, goal] = std::pair(pointAt(scene["from"], 0), pointAt(scene["to"], 0));
            const Path path = PathFinder(world).find(start, goal, scene["radius"].toDouble());
            const QByteArray name = scene["name"].toString().toUtf8();
            QVERIFY2(path.outcome == (scene["length"].isNull() ? Outcome::NoWay : Outcome::Found), name);
            if (!path)
                continue;
            QCOMPARE(faultOf(path, walls, start, goal, scene["radius"].toDouble()), "");
            QVERIFY2(path.length > scene["length"].toDouble() - 1e-3 &&
                         path.length < 1.03 * scene["length"].toDouble(),
                     name);
        }
    }

    void randomRoomsAgreeWithASearchOfAllCorners() {
        double excess = 0;
        int found = 0;
        int shut = 0;
        for (int seed = 0; seed < 60; ++seed) {
            generated::Random random(seed);
            std::vector<Wall> walls = roomOf({{}, {400, 300}});
            while (walls.size() < 16) {
                const Vec2 from = random.within({{}, {400, 300}});
                const double size = random.between(0, 170);
                generated::addWall(walls, from, from + random.direction() * size);
            }
            walls = Pose::any(random, seed % 2 == 0 ? 1000 : 9e6).placed(walls);
            const double radius = random.between(2, 30);
            const auto freePlace = [&] {
                for (;;) {
                    const Vec2 place = random.within(boundsOf(walls));
                    if (generated::encloses(std::span(walls).first(4), place) &&
                        clearanceOf(walls, place) > radius)
                        return place;
                }
            };
            const World world(walls);
            const Vec2 start = freePlace();
            const Vec2 goal = freePlace();
            const Path path = PathFinder(world).find(start, goal, radius);
            const double shortest = generated::shortestWayLength(walls, start, goal, radius);
            // The other search needs a little more room, so a way that it misses is proved by its clearance.
            if (path || std::isfinite(shortest))
                QCOMPARE(faultOf(path, walls, start, goal, radius), "");
            found += path ? 1 : 0;
            shut += path.outcome == Outcome::NoWay ? 1 : 0;
            excess += std::isfinite(shortest) ? path.length / shortest - 1 : 0;
        }
        QCOMPARE(found + shut, 60);
        QVERIFY2(shut >= 5, QByteArray::number(shut));
        QVERIFY2(excess / found < 0.03, QByteArray::number(excess / found));
    }

    void aWayThatFitsExactlyIsFoundAtAnyAngle() {
        std::vector<Wall> walls = halvedRoom().walls;
        walls.pop_back();
        for (const Pose& pose : posesOf(12)) {
            const World world(pose.placed(walls));
            PathFinder finder(world);
            const auto [start, goal] = std::pair(pose.placed({60, 40}), pose.placed({340, 260}));
            QCOMPARE(faultOf(finder.find(start, goal, 30), pose.placed(walls), start, goal, 30), "");
            QCOMPARE(finder.find(start, goal, 30.001).outcome, Outcome::NoWay);
        }
    }

    void aOneWayWallIsPassedOneWay() {
        Level level = halvedRoom();
        level.walls.back().oneWay = true;
        const World world(level);
        QCOMPARE(PathFinder(world).find(west, east, 16).length, 200);
        QVERIFY(PathFinder(world).find({40, 40}, {360, 40}, 16));
        QCOMPARE(PathFinder(world).find(east, west, 16).outcome, Outcome::NoWay);
    }

    void aBodyThatTouchesTheTipOfOneWayWallsGoesRoundIt() {
        std::vector<Wall> walls;
        generated::addRoom(walls, {{}, {100, 100}});
        for (Wall& wall : walls)
            wall.oneWay = true;
        const World world(walls);
        PathFinder finder(world);
        for (int degrees = 185; degrees < 270; degrees += 10) {
            const Vec2 start = directionOf(degrees) * 16;
            QCOMPARE(faultOf(finder.find(start, {130, 130}, 16), walls, start, {130, 130}, 16), "");
        }
        QCOMPARE(finder.find({130, 130}, {50, 50}, 16).outcome, Outcome::NoWay);
    }

    void coarseClustersFindWhatFineOnesDo() {
        const Box room{{}, {600, 450}};
        double excess = 0;
        int found = 0;
        for (int seed = 0; seed < 20; ++seed) {
            generated::Random random(seed);
            const std::vector<Wall> walls = oneWayTangle(random, room, 40);
            const World world(walls);
            PathFinder finder(world);
            Navigator fine(BodyType::Player, {}, {.size = 16, .isWeighted = false, .detail = Detail::Fine});
            fine.follow(gridOf(world), nullptr, {});
            for (int trial = 0; trial < 20; ++trial) {
                const Vec2 start = random.within(room);
                const Vec2 goal = random.within(room);
                const Path path = finder.find(start, goal, 16);
                const Path other = fine.find(start, goal, 16, 100'000);
                if (path || other)
                    QCOMPARE(faultOf(path, walls, start, goal, 16), "");
                found += other ? 1 : 0;
                excess += other ? path.length / other.length - 1 : 0;
            }
        }
        QVERIFY2(found > 150, QByteArray::number(found));
        QVERIFY2(excess / found < 0.01, QByteArray::number(excess / found));
    }

    void aFenceStopsOnlyThoseThatDoNotPass() {
        Level level = halvedRoom();
        level.walls.back().passes = {"enemy"};
        const World world(level);
        QVERIFY(PathFinder(world, passesEnemy).find(west, east, 16));
        QVERIFY(!PathFinder(world).find(west, east, 16));
        QVERIFY(PathFinder(world, passesPlayer, {.ignored = {7}}).find(west, east, 16));
    }

    void aDoorIsInTheWayUntilItOpens() {
        Level level = halvedRoom();
        level.movers = {{.walls = {7}, .slide = {0, -60}, .when = MoverTrigger::Button, .button = "open"}};
        Game game(level);
        PathFinder finder(game);
        QVERIFY(!finder.find(west, east, 16));
        playFor(game, 28, holding("open"));
        QVERIFY(!finder.find(west, east, 16) && finder.find(west, east, 13));
        playFor(game, 40, holding("open"));
        QCOMPARE(finder.find(west, east, 16).length, 200);
        playFor(game, 70);
        QVERIFY(!finder.find(west, east, 16));
    }

    void itFollowsEdits() {
        World world(halvedRoom());
        PathFinder finder(world);
        QVERIFY(!finder.find(west, east, 16));
        world.moveWall(7, {200, 120}, {200, 140});
        QVERIFY(finder.find(west, east, 16).length > 200);
        world.removeWall(7);
        QCOMPARE(finder.find(west, east, 16).length, 200);
    }

    void afterAnyEditsItAnswersAsANewFinderDoes() {
        const Box room{{}, {1600, 1600}};
        generated::Random random(5);
        World world(oneWayTangle(random, room, 150));
        PathFinder used(world);
        WallId last = world.wallCount();
        int found = 0;
        for (int round = 0; round < 40; ++round) {
            // Heaps of walls that come and go divide clusters, and join them again.
            const Box heap = Box::around(random.within(room), 150);
            const int edits = round == 30 ? 600 : 1 + round % 4 * 6;
            for (int edit = 0; edit < edits; ++edit) {
                const Vec2 from = random.within(edits > 100 ? room : heap);
                const Vec2 to = from + random.direction() * (edit == 3 ? 700 : 40);
                const auto any = static_cast<WallId>(random.between(5, static_cast<double>(last)));
                if (round % 3 == 0 || edit == 3)
                    world.moveWall(any, from, to);
                else if (round % 3 == 1)
                    world.addWall({.id = ++last, .from = from, .to = to, .oneWay = edit % 2 == 0});
                else
                    world.removeWall(edit % 2 == 0 ? any : last--);
            }
            PathFinder fresh(world);
            for (const Box& area : {heap, room, room}) {
                const Vec2 start = random.within(area);
                const Vec2 goal = random.within(room);
                const Path path = used.find(start, goal, 12);
                QVERIFY2(path == fresh.find(start, goal, 12), QByteArray::number(round));
                found += path.points.size() > 2 ? 1 : 0;
            }
        }
        QVERIFY2(found > 50, QByteArray::number(found));
    }

    void itFollowsEditsOfAGamesDoors() {
        Level level = halvedRoom();
        const auto world = std::make_shared<World>(level);
        Game game(level, world);
        PathFinder finder(game);
        const auto findAgain = [&] {
            game.follow(level);
            playFor(game, 70, holding("open"));
            const Path path = finder.find({60, 40}, {340, 40}, 16);
            return path == PathFinder(game).find({60, 40}, {340, 40}, 16) ? path.outcome : Outcome::Invalid;
        };
        QCOMPARE(findAgain(), Outcome::NoWay);
        level.movers = {{.walls = {7}, .slide = {0, -60}, .when = MoverTrigger::Button, .button = "open"}};
        QCOMPARE(findAgain(), Outcome::Found);
        level.movers[0].slide = {0, -10};
        QCOMPARE(findAgain(), Outcome::NoWay);
        level.walls[6].to = {200, 140};
        world->moveWall(7, level.walls[6].from, level.walls[6].to);
        QCOMPARE(findAgain(), Outcome::Found);
        level.movers.clear();
        level.walls[6].to = {200, 180};
        world->moveWall(7, level.walls[6].from, level.walls[6].to);
        QCOMPARE(findAgain(), Outcome::NoWay);
    }

    void anEditCostsOnlyTheClustersNearIt() {
        const Box area = generated::scatterArea(1000, 16);
        std::vector<Wall> walls = generated::scatteredWalls(1000);
        World world(walls);
        Navigator navigator(BodyType::Player, {});
        std::size_t built = 0;
        const auto graphsToCatchUp = [&] {
            navigator.follow(gridOf(world), nullptr, {});
            Router& router = navigator.routerFor(16);
            router.prepare(area);
            return router.graphsBuilt() - std::exchange(built, router.graphsBuilt());
        };
        QVERIFY(graphsToCatchUp() > 150);
        // Enough of them to divide the clusters there.
        for (int index = 0; index < 20; ++index) {
            const Vec2 from = area.centre() + Vec2{5, 0} * index;
            generated::addWall(walls, from, from + Vec2{0, 30});
            world.addWall(walls.back());
            const std::size_t graphs = graphsToCatchUp();
            QVERIFY2(graphs > 0 && graphs < 20, QByteArray::number(graphs));
        }
        world = World(walls);
        QCOMPARE(graphsToCatchUp(), 0U);
    }

    void theQueueGivesTheLeastKeyAndThenTheOldest() {
        generated::Random random(1);
        TournamentQueue queue;
        for (const std::uint32_t count : {1500, 70}) {
            queue.clear();
            std::set<std::pair<double, std::uint32_t>> sorted;
            for (std::uint32_t item = 0; item < count || !sorted.empty(); ++item) {
                if (item < count)
                    queue.push(sorted.emplace(std::floor(random.between(0, 50)), item).first->first, item);
                if (item < count && item % 3 != 0)
                    continue;
                const auto [key, oldest] = sorted.extract(sorted.begin()).value();
                QCOMPARE(queue.leastKey(), key);
                QCOMPARE(queue.pop(), oldest);
            }
            QCOMPARE(queue.leastKey(), Box::infinity);
        }
    }

    void theSieveKeepsEveryWallInReach() {
        generated::Random random(2);
        for (const double far : {0.0, 9e6}) {
            std::vector<Wall> walls = Pose::any(random, far).placed(generated::scatteredWalls(70));
            const Box area = boundsOf(walls);
            generated::addWall(walls, area.centre(), area.centre() * -1);
            std::vector<Solid> solids(walls.size());
            std::ranges::transform(walls, solids.begin(), Solid::of);
            const WallSieve sieve(solids);
            for (const Wall& wall : walls) {
                const Vec2 from = random.within(area);
                const Segment leg{from, wall.id % 4 == 0 ? from : random.within(area)};
                QVERIFY(sieve.anyNear(leg, generated::clearanceOfLeg({&wall, 1}, leg),
                                      [&](const Solid& near) { return near.id == wall.id; }));
            }
        }
    }

    void whatItHasLearntChangesNoAnswer() {
        const std::vector<Wall> walls = generated::scatteredWalls(600);
        const World world(walls);
        const Box area = generated::scatterArea(600, 16);
        PathFinder used(world);
        used.prepare(area.min, area.centre(), 16);
        generated::Random random(3);
        int found = 0;
        for (int trial = 0; trial < 24; ++trial) {
            const Vec2 start = random.within(area);
            const Vec2 goal = random.within(area);
            const double radius = trial % 2 == 0 ? 16 : 3;
            const Path path = used.find(start, goal, radius);
            QVERIFY(path == PathFinder(world).find(start, goal, radius));
            found += path && faultOf(path, walls, start, goal, radius).isEmpty() ? 1 : 0;
        }
        QVERIFY(found >= 12);
    }

    void anEndInAWallOrOutOfRangeIsNamed() {
        const World world(halvedRoom());
        PathFinder finder(world);
        QVERIFY((finder.find({10, 100}, west, 16) == Path{.outcome = Outcome::StartInWall, .wall = 4}));
        QVERIFY((finder.find(west, {195, 60}, 16) == Path{.outcome = Outcome::GoalInWall, .wall = 5}));
        QCOMPARE(finder.find(west, {std::nan(""), 0}, 16).outcome, Outcome::Invalid);
        QCOMPARE(finder.find(west, east, -1).outcome, Outcome::Invalid);
        QCOMPARE(finder.find(west, {-500, 150}, 16).outcome, Outcome::NoWay);
        QCOMPARE(finder.find(west, east, 0).outcome, Outcome::NoWay);
        QVERIFY(finder.find(west, west, 16) && finder.find({16, 16}, west, 16));
    }
};

CAROM_TEST_SUITE(paths_test, PathsTest)
#include "paths_test.moc"
