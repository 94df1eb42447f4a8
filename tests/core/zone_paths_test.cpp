// The player's paths among restart zones and teleporters, each walked in the real game.

#include "support/generated.h"
#include "support/suite.h"

#include <carom/game.h>
#include <carom/geometry.h>
#include <carom/paths.h>

using namespace carom;

class ZonePathsTest : public QObject {
    Q_OBJECT

    static Zone square(Vec2 centre, double reach, std::optional<Vec2> teleport = {}) {
        const auto [min, max] = Box::around(centre, reach);
        return {
            .points = {min, {max.x, min.y}, max, {min.x, max.y}}, .teleport = teleport, .restart = !teleport};
    }

    /// Two rooms of 500 by 400, with no way between them.
    static Level twoRooms() {
        Level level{.player = Player{{100, 200}}};
        generated::addRoom(level.walls, {{0, 0}, {1000, 400}});
        generated::addWall(level.walls, {500, 0}, {500, 400});
        return level;
    }

    static Path pathTo(const Level& level, Vec2 goal) {
        const Game game(level);
        return PathFinder(game).find(level.player->position, goal, level.player->radius);
    }

    /// Whether the player that takes each leg in one step is at each point in turn.
    static bool isWalkable(const Level& level, const Path& path) {
        Game game(level);
        game.step();
        for (std::size_t index = 1; index < path.points.size(); ++index) {
            game.step({path.points[index] - game.positionOf(playerBody)});
            if (std::ranges::count(path.jumps, index + 1) > 0) {
                ++index;
                game.step(); // This frees it from a wall.
            }
            if (distance(game.positionOf(playerBody), path.points[index]) > 1e-4)
                return false;
        }
        return static_cast<bool>(path);
    }

private slots:
    void itGoesRoundARestartZone() {
        Level level = twoRooms();
        level.zones = {square({250, 200}, 50)};
        const Path path = pathTo(level, {400, 200});
        QVERIFY(isWalkable(level, path) && path.jumps.empty() && path.length > 335 && path.length < 345);
        QCOMPARE(pathTo(level, {250, 200}).outcome, Path::Outcome::GoalInZone);
        const Game game(level);
        QCOMPARE(PathFinder(game, passesEnemy).find({100, 200}, {400, 200}, 16).length, 300);
    }

    void aGapOfItsOwnWidthBesideAZoneIsPassed() {
        Level level = twoRooms();
        level.zones = {{.points = {{240, 0}, {260, 0}, {260, 368}, {240, 368}}, .restart = true}};
        QVERIFY(isWalkable(level, pathTo(level, {400, 200})));
        level.zones[0].points[2].y += 0.001;
        QCOMPARE(pathTo(level, {400, 200}).outcome, Path::Outcome::NoWay);
    }

    void itTakesATeleporterOnlyWhereThatIsShorter() {
        Level level = twoRooms();
        level.zones = {square({220, 200}, 20, Vec2{700, 200}), square({100, 300}, 10, Vec2{450, 50})};
        const Path path = pathTo(level, {900, 200});
        QVERIFY(isWalkable(level, path) && path.jumps.size() == 1 && std::abs(path.length - 284) < 1e-3);
        QCOMPARE(pathTo(level, {450, 100}).jumps.size(), 1U);
        QVERIFY(pathTo(level, {100, 50}).jumps.empty());
    }

    void aZoneThatItStandsInWorksOnlyOnceItHasLeft() {
        Level level = twoRooms();
        level.zones = {square({100, 200}, 20, Vec2{700, 200}), square({700, 200}, 20, Vec2{100, 200})};
        QCOMPARE(pathTo(level, {300, 200}).length, 200);
        const Path path = pathTo(level, {900, 200});
        QVERIFY(isWalkable(level, path) && path.jumps.size() == 1);
    }

    void itFollowsTheGameIntoAnEditedLevel() {
        Level level = twoRooms();
        level.zones = {square({250, 200}, 50)};
        Game game(level);
        PathFinder finder(game);
        QVERIFY(finder.find({100, 200}, {400, 200}, 16).length > 300);
        level.zones.clear();
        game.follow(level);
        QCOMPARE(finder.find({100, 200}, {400, 200}, 16).length, 300);
    }

    void everyPathAmongRandomZonesCanBeWalked() {
        int jumps = 0;
        for (int seed = 0; seed < 200; ++seed) {
            generated::Random random(seed);
            Level level = twoRooms();
            const auto somewhere = [&] { return random.within({{20, 20}, {980, 380}}); };
            for (int zone = 0; zone < 10; ++zone) {
                const Vec2 centre = somewhere();
                const double reach = random.between(5, 50);
                level.zones.push_back(
                    square(centre, reach, zone % 2 == 0 ? std::optional(somewhere()) : std::nullopt));
                if (zone % 3 == 0)
                    std::ranges::reverse(level.zones.back().points);
            }
            const Path path = pathTo(level, somewhere());
            QVERIFY2(!path || isWalkable(level, path), QByteArray::number(seed));
            jumps += static_cast<int>(path.jumps.size());
        }
        QVERIFY(jumps > 50);
    }
};

CAROM_TEST_SUITE(zone_paths_test, ZonePathsTest)
#include "zone_paths_test.moc"
