#include "core/playing.h"
#include "support/suite.h"

using namespace carom;

class PlatformerTest : public QObject {
    Q_OBJECT

    static Level levelOf(Vec2 start, std::vector<Wall> walls) {
        return {.player = Player{.position = start, .mode = PlayerMode::Platformer},
                .walls = std::move(walls),
                .physics = earth};
    }

private slots:
    void itLandsUnderAWallThatLeansOverIt() {
        for (int lean = 5; lean <= 280; lean += 5) {
            for (const double side : {1, -1}) {
                Level level{.player = Player{.position = {300 * side, 384}, .mode = PlayerMode::Platformer},
                            .physics = earth};
                generated::addLoop(level.walls,
                                   {{0, 0}, {(400 - lean) * side, 0}, {400 * side, 400}, {0, 400}});
                Game game(level);
                for (int jump = 0; jump < 2; ++jump) {
                    playFor(game, 3, holding("jump", {0, 0}));
                    QVERIFY(jump > 0 || game.player()->position.y < 380);
                    playFor(game, 57, holding("jump", {4 * side, 0}));
                    playFor(game, 60, {{4 * side, 0}});
                    QVERIFY2(game.situation().footing.grounded, qPrintable(QString::number(lean)));
                    VERIFY_NEAR(game.player()->position.y, 384, 1e-6);
                    QVERIFY(playFor(game, 1, {{4 * side, 0}}).size() <= 2);
                }
            }
        }
    }

    void itStandsWedgedBetweenASteepSlopeAndAWallThatLeansOverIt() {
        for (const double side : {1, -1}) {
            Game game(levelOf({-150 * side, -300},
                              wallsOf({{{-400 * side, -500}, {0, 0}}, {{0, 0}, {-50 * side, -500}}})));
            playFor(game, 120);
            QVERIFY(isGrounded(game));
            const double wedgedAt = game.player()->position.y;
            playFor(game, 10, holding("jump", {0, 0}));
            QVERIFY(game.player()->position.y < wedgedAt - 30);
        }
    }

    void standsStillOnAFloorAndSlidesOffASteeperSlope() {
        for (const double degrees : {0.0, 30.0, 50.0, 55.0}) {
            const Vec2 down = directionOf(-degrees);
            Game game(levelOf(leftOf(down) * 16, wallsOf({{down * -1e4, down * 1e4}})));
            playFor(game, 120);
            QCOMPARE(isGrounded(game), degrees <= 50);
            QCOMPARE(distance(game.positionOf(playerBody), leftOf(down) * 16) < 1e-6, degrees <= 50);
        }
    }

    void runsOverHillsAndSeamsWithoutLeavingTheGround() {
        const std::vector<Vec2> ground{{-50, 0},   {0, 0},   {20, 0},    {120, 100},
                                       {160, 100}, {260, 0}, {360, 100}, {3000, 100}};
        std::vector<Wall> walls;
        for (std::size_t i = 1; i < ground.size(); ++i)
            generated::addWall(walls, ground[i - 1], ground[i]);
        for (const bool oneWay : {false, true}) {
            for (Wall& wall : walls)
                wall.oneWay = oneWay;
            for (const double speed : {1.0, 5.0, 23.0}) {
                Game game(levelOf({-30, -16}, walls));
                for (int step = 0; step < 600 / speed; ++step) {
                    game.step({{speed, 9}});
                    QVERIFY(isGrounded(game));
                    VERIFY_NEAR(clearanceOf(walls, game.positionOf(playerBody)), 16.0, 1e-6);
                }
                QVERIFY(game.positionOf(playerBody).x > 400);
            }
        }
    }

    void feelsNoSeamInAFlatFloor() {
        Game game(levelOf({0, -16}, wallsOf({{{-50, 0}, {20, 0}}, {{20, 0}, {21, 0}}, {{21, 0}, {500, 0}}})));
        QVERIFY(playFor(game, 60, {{4, 0}}).empty());
        VERIFY_NEAR(game.positionOf(playerBody), {240, -16}, 1e-9);
    }

    void climbsNeitherASteepSlopeNorAWallAtTheTopOfARamp() {
        for (const std::vector<Wall>& walls :
             {wallsOf({{{-100, 0}, {50, 0}}, {{50, 0}, {150, -150}}}),
              wallsOf({{{-100, 0}, {20, 0}}, {{20, 0}, {60, -20}}, {{60, -20}, {60, -300}}})}) {
            Game game(levelOf({0, -16}, walls));
            playFor(game, 30, {{4, 0}});
            const Vec2 stopped = game.positionOf(playerBody);
            playFor(game, 100, holding("jump", {4, 0}));
            VERIFY_NEAR(game.positionOf(playerBody), stopped, 1e-6);
            QVERIFY(isGrounded(game) && stopped.y > -32);
        }
    }

    void jumpsAsHighAsItIsToldAndLessWhenLetGo() {
        const auto heightFor = [](int held) {
            Game game(levelOf({0, -16}, {floorAt(0)}));
            double highest = 0;
            for (int step = 0; step < 120; ++step) {
                game.step(step < held ? holding("jump") : Input{});
                highest = std::max(highest, -16 - game.positionOf(playerBody).y);
            }
            return game.positionOf(playerBody).y > -16.000001 ? highest : -1;
        };
        VERIFY_NEAR(heightFor(120), 96.0, 0.04);
        QVERIFY(heightFor(1) > 20 && heightFor(1) < heightFor(10) && heightFor(10) < 80);
    }

    void aJumpIsForgivenJustAfterALedgeButNotLaterOrTwice() {
        for (const auto& [late, jumps] : {std::pair(0, true), {5, true}, {8, false}}) {
            Game game(levelOf({0, -16}, wallsOf({{{-100, 0}, {10, 0}}})));
            do
                game.step({{4, 0}});
            while (isGrounded(game));
            playFor(game, late, {{4, 0}});
            game.step(holding("jump"));
            QCOMPARE(game.situation().footing.velocity.y < -400, jumps);
            game.step();
            game.step(holding("jump"));
            QVERIFY(game.situation().footing.velocity.y > -200);
        }
    }

    void aPressJustBeforeLandingJumps() {
        Game game(levelOf({0, -17}, {floorAt(0)}));
        playFor(game, 20, holding("jump"));
        QVERIFY(game.positionOf(playerBody).y < -90);
    }

    void aCeilingEndsAJump() {
        Game game(levelOf({0, -16}, {floorAt(0), floorAt(-50, 1, 2)}));
        playFor(game, 16, holding("jump"));
        QVERIFY(isGrounded(game));
    }

    void jumpsUpThroughALedgeAndDropsThroughItNearASeam() {
        for (const double x : {0.0, -5.0, 12.0}) {
            std::vector<Wall> walls{floorAt(60)};
            for (int i = -8; i < 8; ++i)
                walls.push_back({walls.size() + 1, {10.0 * i, 0}, {10.0 * i + 10, 0}, 1, true});
            Game game(levelOf({x, 44}, walls));
            playFor(game, 60, holding("jump"));
            VERIFY_NEAR(game.positionOf(playerBody), {x, -16}, 1e-6);
            game.step(holding("down"));
            playFor(game, 60);
            VERIFY_NEAR(game.positionOf(playerBody), {x, 44}, 1e-6);
            playFor(game, 10, holding("down"));
            QVERIFY(isGrounded(game));
        }
    }

    void ridesALiftEveryWayAndThroughItsTurns() {
        for (const bool oneWay : {false, true}) {
            for (const Vec2 slide : {Vec2{0, 600}, Vec2{0, -600}, Vec2{300, 0}, Vec2{-900, 3000}}) {
                Level level = levelOf({0, -16}, {{1, {-100, 0}, {100, 0}, 1, oneWay}});
                level.movers = {{.walls = {1}, .slide = slide, .seconds = 0.71}};
                Game game(level);
                for (int step = 0; step < 200; ++step) {
                    QVERIFY(game.step().empty() && isGrounded(game));
                    VERIFY_NEAR(game.positionOf(playerBody), game.placementOf(1)(Vec2{0, -16}), 1e-6);
                }
            }
        }
    }

    void keepsItsPlaceOnATurningFloor() {
        for (const Vec2 pivot : {Vec2{0, 0}, Vec2{0, 200}, Vec2{0, -200}}) {
            Level level = levelOf({80, -16}, {{1, {-100, 0}, {100, 0}}});
            level.movers = {{.walls = {1}, .pivot = pivot, .turn = 35, .seconds = 0.5}};
            Game game(level);
            for (int step = 0; step < 600; ++step) {
                game.step();
                QVERIFY(isGrounded(game));
                VERIFY_NEAR(game.positionOf(playerBody), game.placementOf(1)(Vec2{80, -16}), 0.01);
            }
        }
    }

    void aJumpOnAMovingFloorLandsOnTheSameSpot() {
        Level level = levelOf({0, -16}, {{1, {-30, 0}, {30, 0}}});
        level.movers = {{.walls = {1}, .slide = {1000, 0}, .seconds = 5}};
        Game game(level);
        playFor(game, 5);
        playFor(game, 90, holding("jump"));
        VERIFY_NEAR(game.positionOf(playerBody), game.placementOf(1)(Vec2{0, -16}), 3.4);
    }

    void stepsOnAndOffALiftThatIsFlushWithTheFloor() {
        Level level = levelOf({-50, -16},
                              wallsOf({{{-100, 0}, {0, 0}}, {{0, 0}, {100, 0}}, {{100, -200}, {900, -200}}}));
        level.movers = {{.walls = {2}, .slide = {0, -200}, .when = MoverTrigger::Touch, .wait = 3}};
        Game game(level);
        playFor(game, 25, {{4, 0}});
        playFor(game, 70);
        playFor(game, 50, {{4, 0}});
        QVERIFY(isGrounded(game) && game.positionOf(playerBody).x > 240);
        VERIFY_NEAR(game.positionOf(playerBody).y, -216.0, 1e-6);
    }

    void canJumpOutOfACrevice() {
        Game game(levelOf({0, -100}, wallsOf({{{-50, -120}, {0, 0}}, {{0, 0}, {50, -120}}})));
        playFor(game, 60);
        const double bottom = game.positionOf(playerBody).y;
        playFor(game, 26, holding("jump"));
        VERIFY_NEAR(game.positionOf(playerBody).y, bottom - 96, 0.1);
    }

    void aGamesOwnControllerGetsTheFloorTheVelocityAndTheCarry() {
        Level level{.walls = {{7, {-100, 0}, {100, 0}}, {8, {-100, -150}, {100, -150}}},
                    .physics = earth,
                    .movers = {{.walls = {7}, .slide = {30, -240}, .seconds = 2}}};
        Game game(level);
        Character character{.position = {0, -40}};
        Stride stride;
        const auto walkFor = [&](int steps) {
            for (int step = 0; step < steps; ++step) {
                game.step();
                stride = game.walk(character);
                character.position = stride.position;
                character.velocity = stride.velocity;
            }
        };
        walkFor(3);
        QVERIFY(!stride.floor);
        VERIFY_NEAR(stride.velocity, {0, 49}, 1e-9);
        walkFor(27);
        QVERIFY(stride.floor && stride.floor->wall == 7 && stride.velocity == Vec2{} && !stride.crushed);
        VERIFY_NEAR(stride.carry, {15, -120}, 1e-9);
        VERIFY_NEAR(stride.position.y, -76.0, 1e-6);
        walkFor(30);
        QVERIFY(stride.crushed);
        VERIFY_NEAR(stride.position.y, -134.0, 1e-6);
    }
};

CAROM_TEST_SUITE(platformer_test, PlatformerTest)
#include "platformer_test.moc"
