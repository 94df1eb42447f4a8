#include "checks/space/escape/escape_route.h"
#include "scenes.h"
#include "support/suite.h"

#include <set>

using namespace carom;
using namespace carom::scenes;

/// Work is counted in calls of the progress function, which come at a fixed number of steps.
class GrowthTest : public QObject {
    Q_OBJECT
    using Scene = Level (*)(int walls);

    static int workOfChecks(const Level& level) {
        int calls = 0;
        checkLevel(level, [&](double) { return ++calls > 0; });
        return calls;
    }

    struct Escape {
        std::vector<Vec2> route;
        int work = 0;
    };
    static Escape escapeFrom(const Level& level) {
        Pace uncounted;
        const FloorPlan plan(level.walls, uncounted);
        const Barrier barrier(plan, level.player->position, level.player->radius, uncounted);
        Escape escape;
        Pace pace([&](double) { return ++escape.work > 0; });
        escape.route = escapeRoute(barrier, level.player->position, pace);
        return escape;
    }

    static Level wheel(int walls) {
        Level level = fan(walls / 2, 0);
        for (int spoke = 1; spoke < walls / 2; ++spoke)
            addChain(level.walls, {level.walls[spoke - 1].to, level.walls[spoke].to});
        return level;
    }

    /// The way out is a corridor from the start, so long that all of the maze looks more promising.
    static Level mazeOfDeadEnds(int cells) {
        Level level = maze(cells, 64, 1);
        const double side = cells * 64;
        level.walls[1].from.y = 64;
        addChain(level.walls, {{side, side}, {side, side - 64}});
        addChain(level.walls, {{0, 0}, {-9e6, 0}});
        addChain(level.walls, {{0, 64}, {-9e6, 64}});
        return level;
    }

private slots:
    void longSlantedWallsCostTheirNumber() {
        const std::vector<std::pair<const char*, Scene>> kinds{
            {"diagonals", diagonals},
            {"fan from a point", [](int walls) { return fan(walls, 0); }},
            {"fan from an arc", [](int walls) { return fan(walls, 100); }},
            {"wheel", wheel},
            {"diamonds", [](int walls) { return nestedPolygons(walls, 4); }},
            {"triangles", [](int walls) { return nestedPolygons(walls, 3); }}};
        for (const auto& [name, make] : kinds) {
            for (const double angle : {0.0, 0.5}) {
                for (const bool hasPlayer : {false, true}) {
                    const auto workAt = [&, make = make](int walls) {
                        Level level = placed(make(walls), angle, {});
                        if (hasPlayer)
                            level.player->radius = 4;
                        else
                            level.player.reset();
                        return workOfChecks(level);
                    };
                    const int few = workAt(1000);
                    const int many = workAt(10000);
                    QVERIFY2(many < 15 * few,
                             qPrintable(QString("%1: %2 to %3").arg(name).arg(few).arg(many)));
                }
            }
        }
    }

    void aMazeCostsItsSolutionAndNotItsDeadEnds() {
        const Level large = mazeOfDeadEnds(200);
        const Escape escape = escapeFrom(large);
        QCOMPARE(faultOfRoute(large, escape.route), "");
        QVERIFY(escape.work < 1.5 * escapeFrom(mazeOfDeadEnds(100)).work);
    }

    void aFarHoleIsFoundFromAMazeInAYard() {
        constexpr int cells = 100;
        constexpr double far = cells * 64 + 200;
        Level level = maze(cells, 64, 1);
        addChain(level.walls, {{-200, -200}, {far, -200}, {far, far}, {-200, far}, {-200, -136}});
        QCOMPARE(faultOfRoute(level, escapeFrom(level).route), "");
    }

    void aFarHoleCostsLittleMoreThanTheWalkToIt() {
        const auto workAt = [](int walls) {
            const double side = 28.0 * walls;
            Level level = withPlayer({side / 2, side + 100});
            for (int i = 0; i < walls; ++i)
                addChain(level.walls, {{28.0 * i, i % 2 * side}, {28.0 * (i + 1), (i + 1) % 2 * side}});
            const double far = side + 200;
            addChain(level.walls, {{-200, -200}, {far, -200}, {far, far}, {-200, far}, {-200, -136}});
            const Escape escape = escapeFrom(level);
            return faultOfRoute(level, escape.route).isEmpty() ? escape.work : -1;
        };
        const int many = workAt(10000);
        QVERIFY(many > 0 && many < 10 * workAt(1000));
    }

    void aLongSearchStillFindsAShortWalk() {
        for (const double pitch : {32.0, 64.0}) {
            for (const double angle : {0.0, 0.4}) {
                constexpr int cells = 120;
                const Level level = placed(maze(cells, pitch, 3), angle, {});
                const std::vector<Vec2> route = escapeFrom(level).route;
                QCOMPARE(faultOfRoute(level, route), "");
                // A route that strays into a dead end comes back to a cell that it has left.
                Level turnedBack;
                for (const Vec2 point : route)
                    turnedBack.markers.push_back({{}, point});
                std::set<Cell> left;
                Cell current;
                for (const Marker& turn : placed(turnedBack, -angle, {}).markers) {
                    const Cell cell{static_cast<int>(turn.position.x / pitch),
                                    static_cast<int>(turn.position.y / pitch)};
                    if (cell != current)
                        left.insert(std::exchange(current, cell));
                    QVERIFY(!left.contains(cell));
                }
            }
        }
    }
};

CAROM_TEST_SUITE(growth_test, GrowthTest)
#include "growth_test.moc"

#include <carom/pace.h>
