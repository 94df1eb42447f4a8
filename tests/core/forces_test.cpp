#include "core/playing.h"
#include "support/suite.h"

#include <numbers>

using namespace carom;

class ForcesTest : public QObject {
    Q_OBJECT

    /// A ball runs along a floor into a half circle of 16 walls, which sends it back overhead.
    static Level halfPipe(double bounce, bool smooth, Physics physics) {
        Level level{.balls = {{{-100, 95}, {900, 0}, 5}},
                    .walls = {{1, {-200, 100}, {0, 100}, bounce}},
                    .physics = physics};
        for (int i = 0; i <= 16; ++i) {
            const Vec2 end = i < 16 ? directionOf(11.25 * (i + 1) - 90) * 100 : Vec2{-2000, -100};
            level.walls.push_back({.id = level.walls.size() + 1,
                                   .from = level.walls.back().to,
                                   .to = end,
                                   .bounce = bounce,
                                   .smooth = smooth});
        }
        return level;
    }

private slots:
    void theSineIsRightAndExactAtRightAngles() {
        generated::Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const double degrees = random.between(-720, 720);
            const double radians = degrees * std::numbers::pi / 180;
            VERIFY_NEAR(directionOf(degrees), {std::cos(radians), -std::sin(radians)}, 4e-15);
        }
        QVERIFY(directionOf(90) == (Vec2{0, -1}) && directionOf(-540) == (Vec2{-1, 0}) &&
                directionOf(45).x == -directionOf(45).y);
    }

    void freeFlightIsAParabolaAtEveryStep() {
        Game game(Level{.balls = {{{}, {60, -200}, 5}}, .physics = earth});
        for (int step = 1; step <= 120; ++step) {
            game.step();
            const double t = step / 60.0;
            VERIFY_NEAR(game.balls()[0].position, {60 * t, -200 * t + 490 * t * t}, 1e-9);
            VERIFY_NEAR(game.balls()[0].velocity, {60, -200 + 980 * t}, 1e-9);
        }
    }

    void bouncingBetweenUprightWallsLeavesTheFallAlone() {
        Game game(Level{
            .balls = {{{}, {700, -300}, 5}}, .walls = roomOf({{-20, -1000}, {20, 5000}}), .physics = earth});
        QVERIFY(playFor(game, 60).size() > 20);
        VERIFY_NEAR(game.balls()[0].position.y, -300 + 490.0, 1e-6);
    }

    void anElasticBallKeepsItsHeightForAThousandBounces() {
        for (const std::vector<Wall>& walls :
             {std::vector{floorAt(0)},
              wallsOf({{{-400, -300}, {0, 0}}, {{0, 0}, {300, -300}}, {{-30, -40}, {-30, -40}}})}) {
            Game game(Level{.balls = {{{-27, -105}, {}, 5}}, .walls = walls, .physics = earth});
            QVERIFY(playFor(game, 55'000).size() > 1000);
            const Ball& ball = game.balls()[0];
            VERIFY_NEAR(ball.position.y - dot(ball.velocity, ball.velocity) / (2 * 980), -105.0, 0.1);
        }
    }

    void aBallComesToRestExactlyAndReportsNoMore() {
        const std::vector<Wall> groove{{1, {-100, -70}, {0, 0}, 0.5}, {2, {0, 0}, {100, -50}, 0.5}};
        for (const std::vector<Wall>& walls : {std::vector{floorAt(0, 0.5)}, groove}) {
            for (const double radius : {0.0, 5.0}) {
                Game game(Level{.balls = {{{-10, -105}, {}, radius}}, .walls = walls, .physics = earth});
                QVERIFY(playFor(game, 480).size() > 3);
                const Ball rested = game.balls()[0];
                QVERIFY(playFor(game, 100).empty() && game.balls()[0] == rested && rested.velocity == Vec2{});
                VERIFY_NEAR(clearanceOf(walls, rested.position), radius, 2e-6);
            }
        }
    }

    void theLowerBounceApplies() {
        for (const auto& [ofBall, ofWall] : {std::pair(0.25, 0.5), {0.5, 0.25}, {0.25, 1}}) {
            Game game(
                Level{.balls = {{.position = {0, -10}, .velocity = {0, 600}, .radius = 5, .bounce = ofBall}},
                      .walls = {floorAt(0, ofWall)}});
            game.step();
            VERIFY_NEAR(game.balls()[0].velocity, {0, -150}, 1e-9);
        }
    }

    void aRestingBallWakesWhenItIsMovedShotOrLosesItsFloor() {
        Level level{.balls = {{{0, -5}, {}, 5}}, .walls = {floorAt(0, 0)}, .physics = earth};
        const auto world = std::make_shared<World>(level);
        Game rested(level, world);
        playFor(rested, 5);
        Game lifted = rested;
        lifted.balls()[0].position.y = -50;
        Game shot = rested;
        shot.step({.shot = Shot{0, {60, 0}}});
        QVERIFY(!playFor(lifted, 60).empty());
        VERIFY_NEAR(shot.balls()[0].position, {1, -5}, 1e-9);
        world->removeWall(1);
        rested.follow(level);
        playFor(rested, 60);
        VERIFY_NEAR(rested.balls()[0].position, {0, 485}, 1e-9);
    }

    void frictionFollowsCoulombOnASlope() {
        const Vec2 down = directionOf(-30);
        for (const double friction : {0.0, 0.2, 0.57, 0.58, 0.7}) {
            const Vec2 start = leftOf(down) * 5;
            Game game(Level{
                .balls = {{start, {}, 5}},
                .walls =
                    {{.id = 1, .from = down * -1000, .to = down * 1000, .bounce = 0, .friction = friction}},
                .physics = earth});
            QVERIFY(playFor(game, 60).empty());
            VERIFY_NEAR(game.balls()[0].position,
                        start + down * (490 * std::max(0.0, down.y - friction * down.x)), 1e-6);
        }
    }

    void frictionStopsASlideOverSeamsAndRubsABounce() {
        Level level{.balls = {{{0, -5}, {490, 0}, 5}}, .physics = earth};
        for (int i = -1; i < 40; ++i)
            level.walls.push_back({.id = level.walls.size() + 1,
                                   .from = {7.0 * i, 0},
                                   .to = {7.0 * i + 7, 0},
                                   .friction = 0.5});
        Game game(level);
        QVERIFY(playFor(game, 90).empty() && game.balls()[0].velocity == Vec2{});
        VERIFY_NEAR(game.balls()[0].position, {245, -5}, 1e-6);

        level.physics = {};
        level.balls = {{{0, -6}, {500, 100}, 5}};
        Game bouncing(level);
        bouncing.step();
        VERIFY_NEAR(bouncing.balls()[0].velocity, {400, -100}, 1e-9);
    }

    void aBallFallsFromTheMomentThatItLeavesALedge() {
        Game game(Level{
            .balls = {{{-100, -5}, {700, 0}, 5}}, .walls = {{1, {-200, 0}, {0, 0}, 0}}, .physics = earth});
        playFor(game, 60);
        VERIFY_NEAR(game.balls()[0].position, {600, -5 + 490 * (6.0 / 7) * (6.0 / 7)}, 1e-3);
    }

    void dragStopsAPuttAtItsDistanceBouncesIncluded() {
        Game game(Level{.balls = {{{}, {300, 0}, 5}},
                        .walls = wallsOf({{{305, -50}, {305, 50}}}),
                        .physics = {.drag = 100}});
        QCOMPARE(playFor(game, 181).size(), 1U);
        VERIFY_NEAR(game.balls()[0].position, {150, 0}, 1e-6);
        QVERIFY(game.balls()[0].velocity == Vec2{});
    }

    void aBumperKicksUpToItsSpeedAndLetsNothingRestOnIt() {
        const Wall bumper{.id = 1, .from = {-50, 10}, .to = {50, 10}, .kick = 600};
        for (const auto& [coming, leaving] : {std::pair(60.0, -600.0), {900, -900}}) {
            Game game(Level{.balls = {{{}, {30, coming}, 5}}, .walls = {bumper}});
            playFor(game, 10);
            VERIFY_NEAR(game.balls()[0].velocity, {30, leaving}, 1e-9);
        }
        Game lying(Level{
            .balls = {{.position = {0, 5}, .radius = 5, .bounce = 0}}, .walls = {bumper}, .physics = earth});
        lying.step();
        VERIFY_NEAR(lying.balls()[0].velocity, {0, -600 + 980 / 60.0}, 1e-9);
    }

    void aSmoothCurveKeepsTheSpeedThatARoughOneTakes() {
        for (const double bounce : {0.0, 0.5}) {
            Game smooth(halfPipe(bounce, true, {}));
            playFor(smooth, 60);
            VERIFY_NEAR(smooth.balls()[0].velocity, {-900, 0}, 1e-9);
            Game rough(halfPipe(bounce, false, {}));
            playFor(rough, 60);
            QVERIFY(length(rough.balls()[0].velocity) < 850);
        }
        // Under gravity it is the energy that is kept.
        Game looping(halfPipe(0, true, earth));
        playFor(looping, 40);
        const Ball& ball = looping.balls()[0];
        QVERIFY(ball.velocity.x < 0);
        VERIFY_NEAR(std::sqrt(dot(ball.velocity, ball.velocity) + 2 * 980 * (95 - ball.position.y)), 900.0,
                    0.5);
    }

    void aSmoothWallStillBouncesWhatStrikesIt() {
        Level level = halfPipe(0.5, true, {});
        level.balls = {{{0, 0}, directionOf(5.625) * 600, 5}};
        Game game(level);
        playFor(game, 15);
        VERIFY_NEAR(game.balls()[0].velocity, directionOf(5.625) * -300, 1e-6);
    }

    void aNarrowLaneCostsFewHitsAndNoTravelUnderGravity() {
        for (const double width : {16.0, 16.00001}) {
            Game game(Level{.balls = {{{}, {600, -600}, 8}},
                            .walls = roomOf({{-width / 2, -1e4}, {width / 2, 1e4}}),
                            .physics = earth});
            QVERIFY(playFor(game, 60).size() < 600);
            VERIFY_NEAR(game.balls()[0].position, {0, -600 + 490}, 0.01);
        }
    }

    void aBadNumberStaysWhereItIsAndHarmsNoOther() {
        const double nan = std::nan("");
        Game game(Level{.player = Player{.position = {nan, 0}, .mode = PlayerMode::Platformer},
                        .balls = {{{50, 0}, {nan, 0}}, {{1e300, 0}}, {{99, 0}, {}, nan}, {}},
                        .walls = {floorAt(1000)},
                        .physics = {{0, 980}, 0, true}});
        QCOMPARE(playFor(game, 1, {}, Event::Kind::Invalid).size(), 4U);
        playFor(game, 59);
        VERIFY_NEAR(game.balls()[3].position, {0, 490}, 1e-9);
    }
};

CAROM_TEST_SUITE(forces_test, ForcesTest)
#include "forces_test.moc"
