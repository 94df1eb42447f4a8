#include "scenes.h"
#include "support/suite.h"

#include <carom/fixes.h>
#include <carom/geometry.h>

using namespace carom;
using namespace carom::scenes;

class RouteTest : public QObject {
    Q_OBJECT
    static Problem leakOf(const Level& level) { return problemsOf(level, ProblemKind::Leak).at(0); }

    static void verifyWalkableAnywhere(const Level& level) {
        for (const double angle : {0.0, 0.4, 2.9}) {
            for (const Vec2 shift : {Vec2{}, Vec2{-9.9e6, 9.9e6}}) {
                const Level moved = placed(level, angle, shift);
                QCOMPARE(faultOfRoute(moved, leakOf(moved).path), "");
            }
        }
    }

private slots:
    void passesAnExactDoorFromTheSide() {
        Level level = roomWithHole(32);
        level.player->position = {184, 16};
        verifyWalkableAnywhere(level);
    }

    void takesAPointThroughACrack() {
        Level level = roomWithHole(1e-4, 0);
        level.player->position = {20, 30};
        verifyWalkableAnywhere(level);
    }

    void solvesMazes() {
        for (const double pitch : {32.0, 33.0, 500.0})
            verifyWalkableAnywhere(maze(12, pitch, 7));
    }

    void followsABendOfExactWidth() {
        // Every wall of the bend touches the circle of one diameter about the end of the dividing wall.
        Level level = withPlayer({-100, -16});
        std::vector<Vec2> outer{{0, 0}, {-200, 0}, {-200, -32}};
        constexpr int pieces = 40;
        const double step = std::acos(-1.0) / pieces;
        for (int i = 0; i < pieces; ++i)
            outer.push_back(Vec2{std::sin((i + 0.5) * step), -std::cos((i + 0.5) * step)} *
                            (32 / std::cos(step / 2)));
        outer.push_back({-200, 32});
        addChain(level.walls, outer);
        verifyWalkableAnywhere(level);
    }

    void passesAnExactGapWithAThirdWallJustBehindIt() {
        for (int turn = 0; turn < 16; ++turn) {
            Level level = withPlayer({0, -100});
            addChain(level.walls, {{-16, 0}, {-200, -80}, {0, -300}, {200, -80}, {16, 0}});
            addChain(level.walls, {{15.9, 5}, {40, 50}});
            const Level turned = placed(level, turn * 0.05, {});
            QCOMPARE(faultOfRoute(turned, leakOf(turned).path), "");
        }
    }

    void findsAFarHolePastMuchDetail() {
        Level level = withPlayer({0, 0});
        addChain(level.walls,
                 {{9000, 7000}, {9000, 9000}, {-9000, 9000}, {-9000, -9000}, {9000, -9000}, {9000, 6960}});
        for (int i = 0; i < 400; ++i) {
            const Vec2 corner = Vec2{i % 20 + 0.5, std::floor(i / 20.0) + 0.5} * 60;
            addRoom(level.walls, {corner, corner + Vec2{10, 10}});
        }
        const Problem leak = leakOf(level);
        QCOMPARE(faultOfRoute(level, leak.path), "");
        QCOMPARE(leak.position, (Vec2{9000, 6980}));
        QVERIFY(leak.path.size() < 20);
    }

    void marksAMissingWallThatEndedAtAJunction() {
        for (const bool left : {true, false}) {
            Level level = withPlayer({160, 128});
            addChain(level.walls, {{0, 0}, {0, 256}, {320, 256}, {320, 192}, {576, 192}, {576, 0}});
            addChain(level.walls, {{320, 0}, {320, 72}});
            addChain(level.walls, {{320, 120}, {320, 192}});
            addChain(level.walls, {{64, 48}, {96, 64}});
            addChain(level.walls, {{320, 0}, {left ? 576.0 : 0.0, 0}});
            const auto [from, to] = leakOf(level).gap.value();
            QVERIFY(Box::spanning(from, to) == Box::spanning({320, 0}, {left ? 0.0 : 576.0, 0}));
        }
    }

    void goesStraightWhereItCan() { QCOMPARE(leakOf(roomWithHole(64)).path.size(), 2U); }

    void beginsWithThePushOutOfAWall() {
        Level level = roomWithHole(64);
        level.player->position = {8, 100};
        const std::vector<Vec2> path = leakOf(level).path;
        QCOMPARE(path[0], level.player->position);
        QVERIFY(distance(path[1], {16, 100}) < 1e-5);
    }

    void marksTheHoleAndNotADoorOrAFence() {
        Level level = roomWithHole(40);
        addChain(level.walls, {{100, 0}, {100, 80}});
        addChain(level.walls, {{100, 120}, {100, 200}});
        addChain(level.walls, {{260, 60}, {300, 20}});
        addChain(level.walls, {{260, 140}, {300, 180}});
        const Problem leak = leakOf(level);
        QCOMPARE(leak.position, (Vec2{200, 100}));
        QCOMPARE(dismissalOf(leak).walls, (std::vector<WallId>{1, 5}));
        QCOMPARE(describe(leak.message), "The player can leave the level through a gap 40 wide.");
    }

    void marksAMissingWallInANotch() {
        Level level = withPlayer();
        addChain(level.walls,
                 {{200, 130}, {400, 130}, {400, 300}, {0, 300}, {0, 0}, {400, 0}, {400, 70}, {200, 70}});
        QCOMPARE(leakOf(level).position, (Vec2{200, 100}));
    }

    void marksTheMissingSideOfAShallowRoom() {
        Level level = withPlayer({200, 30});
        addChain(level.walls, {{0, 80}, {0, 0}, {400, 0}, {400, 80}});
        QCOMPARE(leakOf(level).position, (Vec2{200, 80}));
    }

    void closesTwoHolesOneAfterTheOther() {
        Level level = withPlayer();
        addChain(level.walls, {{0, 80}, {0, 0}, {200, 0}, {200, 80}});
        addChain(level.walls, {{0, 120}, {0, 200}, {200, 200}, {200, 120}});
        QCOMPARE(leakOf(level).position, (Vec2{0, 100}));
        level = mended(level, ProblemKind::Leak);
        QCOMPARE(leakOf(level).position, (Vec2{200, 100}));
        QCOMPARE(summaryOf(mended(level, ProblemKind::Leak)), "sealed");
    }

    void offersNoFixForAStartOutsideTheWalls() {
        Level level = room();
        level.player->position = {-60, 100};
        const Problem leak = leakOf(level);
        QVERIFY(!leak.gap && !leak.fixable);
        QCOMPARE(leak.position, level.player->position);
    }
};

CAROM_TEST_SUITE(route_test, RouteTest)
#include "route_test.moc"
