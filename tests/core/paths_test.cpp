#include "core/playing.h"
#include "support/bytes_of.h"
#include "support/shortest_way.h"
#include "support/suite.h"

#include <carom/paths.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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
        return generated::clearanceOfWay(walls, path.points) < radius - 1e-6 ? "it clips a wall" : "";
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
