#include "core/allocations.h"
#include "core/playing.h"
#include "support/suite.h"

using namespace carom;

class PairsTest : public QObject {
    Q_OBJECT

    static Level table(std::vector<Ball> balls) {
        return {.balls = std::move(balls), .physics = {.bodiesCollide = true}};
    }

private slots:
    void fastBallsMeetHeadOnAtTheRightTime() {
        Game game(table({{{-50, 0}, {6000, 0}, 5}, {{50, 0}, {-6000, 0}, 5}}));
        const std::vector<Event> meetings = playFor(game, 1, {}, Event::Kind::Collide);
        QVERIFY(meetings.size() == 1 && meetings[0].body == 0 && meetings[0].other == 1);
        VERIFY_NEAR(meetings[0].hit.t, 0.45, 1e-12);
        VERIFY_NEAR(game.balls()[1].position, {60, 0}, 1e-9);
    }

    void theyPassThroughEachOtherUnlessTheLevelSaysSo() {
        Game game(
            Level{.balls = {{{-50, 0}, {6000, 0}, 5}, {{50, 0}, {-6000, 0}, 5}}, .physics = {.drag = 1e-9}});
        game.step();
        VERIFY_NEAR(game.balls()[0].position, {50, 0}, 1e-6);
    }

    void aRowPassesTheBlowOnEvenLyingOnAFloor() {
        for (const Vec2 gravity : {Vec2{}, earth.gravity}) {
            Level level =
                table({{{-50, 0}, {600, 0}, 5}, {{0, 0}, {}, 5}, {{10, 0}, {}, 5}, {{20, 0}, {}, 5}});
            level.walls = {floorAt(5)};
            level.physics.gravity = gravity;
            Game game(level);
            QCOMPARE(playFor(game, 60, {}, Event::Kind::Collide).size(), 3U);
            VERIFY_NEAR(game.balls()[3].position, {580, 0}, 1e-6);
            VERIFY_NEAR(game.balls()[2].position, {10, 0}, 1e-6);
        }
    }

    void aCutShotLeavesAtRightAngles() {
        Game game(table({{{-100, 0}, {600, 0}, 5}, {{0, 5}, {}, 5}}));
        playFor(game, 30);
        VERIFY_NEAR(game.balls()[0].velocity, directionOf(60) * 300, 1e-9);
        VERIFY_NEAR(game.balls()[1].velocity, directionOf(-30) * (300 * std::sqrt(3.0)), 1e-9);
    }

    void massesAndTheLowerBounceShareTheBlow() {
        Game game(table({{.position = {-20, 0}, .velocity = {400, 0}, .mass = 3}, {.bounce = 0.5}}));
        playFor(game, 10);
        VERIFY_NEAR(game.balls()[0].velocity, {250, 0}, 1e-9);
        VERIFY_NEAR(game.balls()[1].velocity, {450, 0}, 1e-9);
    }

    /// Galperin's billiard: with masses of 1 and 10,000, the meetings and hits count the digits of π.
    void meetingsAndWallsComeInTimeOrder() {
        Level level =
            table({{.position = {100, 0}}, {.position = {200, 0}, .velocity = {-300, 0}, .mass = 1e4}});
        level.walls = wallsOf({{{0, -50}, {0, 50}}});
        Game game(level);
        std::size_t count = 0;
        for (int step = 0; step < 6000; ++step)
            count += game.step().size();
        QCOMPARE(count, 314U);
    }

    void aGasKeepsItsEnergyAndNeverOverlapsAtAnySpeed() {
        for (const double faster : {1.0, 40.0}) {
            Level level = generated::gas(150);
            for (Ball& ball : level.balls) {
                const auto index = &ball - level.balls.data();
                ball.velocity = ball.velocity * (index == 0 ? 200 : faster);
                ball.radius = 5.0 - static_cast<double>(index % 5);
                ball.mass = ball.radius;
            }
            Game game(level);
            for (int step = 0; step < 60; ++step) {
                game.step();
                QVERIFY(generated::overlapOf(game.bodies().balls) < 1e-6);
            }
            VERIFY_NEAR(generated::energyOf(game.balls()) / generated::energyOf(level.balls), 1.0, 1e-10);
        }
    }

    void aBreakKeepsMomentumHoweverDeadTheBalls() {
        for (const double bounce : {0.0, 0.9, 1.0}) {
            Level level =
                table({{.position = {-50, 0.1}, .velocity = {3000, 0}, .radius = 5, .bounce = bounce}});
            for (int row = 0; row < 5; ++row) {
                for (int i = 0; i <= row; ++i)
                    level.balls.push_back({.position = directionOf(30) * (10.0 * row) + Vec2{0, 10.0 * i},
                                           .radius = 5,
                                           .bounce = bounce});
            }
            Game game(level);
            playFor(game, 20);
            Vec2 momentum;
            for (const Ball& ball : game.balls())
                momentum = momentum + ball.velocity;
            VERIFY_NEAR(momentum, {3000, 0}, 1e-8);
            QVERIFY(generated::overlapOf(game.bodies().balls) < 1e-6);
            QVERIFY(generated::energyOf(game.balls()) < 1.000001 * generated::energyOf(level.balls));
        }
    }

    void ballsThatStartInEachOtherPartWithoutSpeed() {
        Game game(table(std::vector<Ball>(12, {.radius = 5})));
        playFor(game, 120);
        QVERIFY(generated::overlapOf(game.bodies().balls) < 1e-3 && generated::energyOf(game.balls()) == 0);
    }

    void aBallBouncesOffThePlayerAndEnemiesAndMovesNeither() {
        Level level = table({{.position = {50, 0}, .velocity = {600, 0}, .mass = 1e6}});
        level.player = Player{};
        level.markers = {{.position = {100, 0}, .enemy = true, .enemySight = 0}};
        Game game(level);
        const std::vector<Event> meetings = playFor(game, 10, {}, Event::Kind::Collide);
        QVERIFY(meetings.size() == 2 && meetings[0].other == enemyBody(0) && meetings[1].other == playerBody);
        QVERIFY(game.positionOf(playerBody) == Vec2{} && game.positionOf(enemyBody(0)) == (Vec2{100, 0}));
    }

    void thePlayerKicksABallAndStopsAtOneThatIsAgainstAWall() {
        Level level = table({{.position = {50, 0}}});
        level.player = Player{};
        Game open(level);
        playFor(open, 20, {{4, 0}});
        VERIFY_NEAR(open.balls()[0].velocity, {480, 0}, 1e-9);
        level.walls = wallsOf({{{100, -50}, {100, 50}}});
        Game closed(level);
        playFor(closed, 120, {{4, 0}});
        VERIFY_NEAR(closed.positionOf(playerBody), {68, 0}, 1e-6);
    }

    void aPileSettlesExactlyAndFallsAgainWhenItsFloorGoes() {
        for (const double bounce : {0.0, 0.8}) {
            Level level = generated::bin(80, 6, bounce);
            level.walls.push_back({5, {0, -10}, {72, -10}, 0.5});
            level.movers = {{.walls = {5},
                             .slide = {100, 0},
                             .seconds = 0.1,
                             .when = MoverTrigger::Button,
                             .button = "open"}};
            Game game(level);
            for (const Input& input : {Input{}, holding("open")}) {
                for (int step = 0; step < 600; ++step) {
                    game.step(input);
                    QVERIFY(generated::overlapOf(game.bodies().balls) < 0.0201 * 10);
                }
                const Bodies settled = game.bodies();
                QVERIFY(game.step(input).empty() && game.bodies() == settled &&
                        generated::energyOf(settled.balls) == 0);
            }
            VERIFY_NEAR(std::ranges::max(game.balls(), {}, [](const Ball& ball) { return ball.position.y; })
                            .position.y,
                        -5.0, 1e-6);
        }
    }

    void whatLayOnABallFallsWhenThatIsKnockedAway() {
        Level level = table({{.position = {0, -5}, .radius = 5, .bounce = 0},
                             {.position = {0, -15}, .radius = 5, .bounce = 0}});
        level.walls = {floorAt(0)};
        level.physics.gravity = earth.gravity;
        Game game(level);
        playFor(game, 90);
        QVERIFY(game.balls()[1].velocity == Vec2{} && game.balls()[1].position.y < -14.5);
        game.step({.shot = Shot{0, {3000, 0}}});
        playFor(game, 60);
        VERIFY_NEAR(game.balls()[1].position.y, -5.0, 1e-6);
    }

    void largePilesKeepApartStayInAndComeToRest() {
        Level mixed = generated::bin(300, 12, 0.5);
        generated::Random random(3);
        for (Ball& ball : mixed.balls) {
            ball.radius = random.between(2.5, 5);
            ball.mass = random.between(1, 20);
        }
        Level sideways = generated::bin(200, 20, 0);
        sideways.physics.gravity = {700, 700};
        for (const Level& level :
             {generated::bin(400, 8, 0.3), generated::funnel(300, 0.3), mixed, sideways}) {
            Game game(level);
            const Box room = Box::spanning(level.walls[0].from, level.walls[2].from);
            int steps = 0;
            do {
                game.step();
                QVERIFY(generated::overlapOf(game.bodies().balls) < 0.0201 * 10);
                QVERIFY(std::ranges::all_of(game.balls(), [&](const Ball& ball) {
                    return room.holds(Box::around(ball.position, ball.radius - 1e-6));
                }));
                QVERIFY(++steps < 20 * stepsPerSecond);
            } while (generated::energyOf(game.balls()) > 0);
        }
    }

    void aBallBouncesOffAPileAndElasticBallsKeepJumping() {
        Level level = generated::bin(200, 20, 0.6);
        level.balls.push_back({.position = {120, -5000}, .radius = 5, .mass = 0.01, .bounce = 0.6});
        Game game(level);
        double rise = 0;
        for (int step = 0; step < 300; ++step) {
            game.step();
            rise = std::max(rise, -game.balls().back().velocity.y);
        }
        QVERIFY2(rise > 100, qPrintable(QString::number(rise)));

        Game elastic(generated::bin(40, 20, 1));
        playFor(elastic, 120);
        QVERIFY(generated::energyOf(elastic.balls()) > 0.5 * 40 * 50 * 50);
    }

    void aBallThatRollsOnTopLeavesTheDepthsAsleep() {
        Game game(generated::bin(200, 10, 0.3));
        playFor(game, 600);
        const Bodies settled = game.bodies();
        const auto height = [](const Ball& ball) { return ball.position.y; };
        const auto top = std::ranges::min_element(settled.balls, {}, height) - settled.balls.begin();
        game.step({.shot = Shot{static_cast<BodyIndex>(top), {10, 0}}});
        QVERIFY(game.balls()[top].position != settled.balls[top].position);
        for (std::size_t ball = 0; ball < settled.balls.size(); ++ball)
            QVERIFY(settled.balls[ball].position.y < -100 || game.balls()[ball] == settled.balls[ball]);
    }

    void aLiftRaisesAPile() {
        Level level = generated::bin(30, 5, 0.3);
        level.walls.push_back({5, {0, -10}, {60, -10}, 0.3});
        level.movers = {
            {.walls = {5}, .slide = {0, -200}, .seconds = 2, .when = MoverTrigger::Button, .button = "up"}};
        Game game(level);
        playFor(game, 240);
        QVERIFY(playFor(game, 120, holding("up"), Event::Kind::Crush).empty());
    }

    void aStepAllocatesNothingOnceItsListsHaveGrown() {
        Game game(generated::gas(200));
        playFor(game, 600);
        const std::size_t before = allocationsSoFar();
        for (int step = 0; step < 20; ++step)
            game.step();
        QCOMPARE(allocationsSoFar(), before);
    }
};

CAROM_TEST_SUITE(pairs_test, PairsTest)
#include "pairs_test.moc"
