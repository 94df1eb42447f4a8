#include "core/playing.h"
#include "support/suite.h"

#include <numbers>

using namespace carom;

class MoversTest : public QObject {
    Q_OBJECT

    /// One upright wall through the origin, whose front is on the right.
    static Level pistonLevel(Mover mover) {
        mover.walls = {1};
        return {.walls = {{1, {0, -50}, {0, 50}}}, .movers = {mover}};
    }

private slots:
    void goesThereAndBackAtASteadyRateHoweverItsTimesFallBetweenSteps() {
        Game game(pistonLevel({.slide = {100, 0}, .seconds = 0.37, .wait = 0.11}));
        for (int step = 1; step <= 3000; ++step) {
            game.step();
            const double phase = std::fmod(step / 60.0, 0.96);
            VERIFY_NEAR(progressOf(game),
                        std::clamp(phase < 0.48 ? phase / 0.37 : (0.85 - phase) / 0.37, 0.0, 1.0), 1e-8);
        }
    }

    void aLoopTurnsOnPastItsAngle() {
        Game game(pistonLevel({.slide = {500, 0}, .turn = 90, .when = MoverTrigger::Loop}));
        playFor(game, 60 * 7 + 20);
        VERIFY_NEAR(progressOf(game), 1.0 / 3, 1e-9);
        VERIFY_NEAR(game.placementOf(1)(Vec2{10, 0}), directionOf(90 * 7 + 30) * 10, 1e-8);
    }

    void aButtonSendsItOutAndLettingGoBringsItBack() {
        Game game(
            pistonLevel({.slide = {100, 0}, .seconds = 0.5, .when = MoverTrigger::Button, .button = "fire"}));
        playFor(game, 10, holding("other"));
        QCOMPARE(progressOf(game), 0.0);
        playFor(game, 50, holding("fire"));
        QCOMPARE(progressOf(game), 1.0);
        playFor(game, 15);
        VERIFY_NEAR(progressOf(game), 0.5, 1e-12);
    }

    void aPistonStrikesAtAnySpeedAndInEveryPose() {
        for (const Pose& pose : posesOf(20)) {
            for (const double radius : {0.0, 5.0}) {
                Level level = pistonLevel(
                    {.slide = pose.turned({100, 0}), .seconds = 1.0 / 60, .when = MoverTrigger::Given});
                level.walls = pose.placed(level.walls);
                level.balls = {{pose.placed({50, 7}), {}, radius}};
                Game game(level);
                QCOMPARE(playFor(game, 1).size(), 1U);
                VERIFY_NEAR(game.balls()[0].position, pose.placed({150 + 2 * radius, 7}), 1e-4);
                VERIFY_NEAR(game.balls()[0].velocity, pose.turned({12000, 0}), 1e-4);
            }
        }
    }

    void aFlipperStrikesWithTheSpeedOfThePlaceThatMeetsTheBall() {
        for (const double steps : {0.01, 1.0, 8.0}) {
            for (const double radius : {0.0, 5.0}) {
                Game game(Level{
                    .balls = {{directionOf(30) * 80, {}, radius}},
                    .walls = {{1, {}, {100, 0}}},
                    .movers = {
                        {.walls = {1}, .turn = 60, .seconds = steps / 60, .when = MoverTrigger::Given}}});
                QCOMPARE(playFor(game, 9).size(), 1U);
                const double surface =
                    std::sqrt(80 * 80 - radius * radius) * std::numbers::pi / 3 * 60 / steps;
                VERIFY_NEAR(length(game.balls()[0].velocity) / surface, 2.0, 1e-6);
            }
        }
    }

    void pushesThePlayerAndEnemiesInARowAndLeavesThemThere() {
        Level level = pistonLevel({.slide = {120, 0}});
        level.player = Player{{50, 0}};
        level.markers = {{.position = {90, 0}, .enemy = true, .enemyRadius = 10, .enemySight = 0}};
        Game game(level);
        QVERIFY(playFor(game, 120, {}, Event::Kind::Crush).empty());
        VERIFY_NEAR(game.positionOf(playerBody), {136, 0}, 1e-6);
        VERIFY_NEAR(game.positionOf(enemyBody(0)), {162, 0}, 1e-6);
    }

    void aFastCornerPushesThePlayerAsideAndDoesNotFlingIt() {
        Level level = pistonLevel({.slide = {2000, 0}, .seconds = 0.01, .when = MoverTrigger::Given});
        level.player = Player{{100, 60}};
        Game game(level);
        game.step();
        QVERIFY(game.positionOf(playerBody).y > 65.99 &&
                distance(game.positionOf(playerBody), {100, 60}) < 25);
    }

    void aPressStopsShortAndGoesOnWhenThereIsRoom() {
        for (const double seconds : {1.0, 0.001}) {
            Level level = pistonLevel(
                {.name = "press", .slide = {100, 0}, .seconds = seconds, .when = MoverTrigger::Given});
            level.walls.push_back({2, {90, -500}, {90, 500}});
            level.player = Player{{40, 0}, 10};
            Game game(level);
            const std::vector<Event> crushes = playFor(game, 60, {}, Event::Kind::Crush);
            QVERIFY(!crushes.empty() && crushes[0].name == "press" && crushes[0].body == playerBody);
            VERIFY_NEAR(game.positionOf(playerBody), {80, 0}, 1e-6);
            VERIFY_NEAR(progressOf(game), 0.7, 1e-6);
            playFor(game, 60, {{0, 4}});
            QCOMPARE(progressOf(game), 1.0);
        }
    }

    void aPressStopsAtARowOfBallsOfAnyBounce() {
        for (const double bounce : {0.0, 0.5, 1.0}) {
            Level level = pistonLevel({.slide = {100, 0}, .when = MoverTrigger::Given});
            level.walls.push_back({2, {90, -500}, {90, 500}});
            level.physics.bodiesCollide = true;
            for (const double x : {20, 45, 70})
                level.balls.push_back({.position = {x, 0}, .radius = 10, .bounce = bounce});
            Game game(level);
            QVERIFY(!playFor(game, 120, {}, Event::Kind::Crush).empty());
            VERIFY_NEAR(progressOf(game), 0.3, 0.01);
            QVERIFY(generated::overlapOf(game.bodies().balls) < 1e-6 &&
                    generated::energyOf(game.balls()) < 1e8);
        }
    }

    void aWideWedgeSqueezesABodyOutAndASharpOneStops() {
        for (const auto& [degrees, escapes] : {std::pair(30.0, true), {2, false}}) {
            Level level = pistonLevel({.slide = {40, 0}, .when = MoverTrigger::Given});
            level.walls.push_back({2, Vec2{40, 0} + directionOf(90 + degrees) * 500,
                                   Vec2{40, 0} - directionOf(90 + degrees) * 500});
            level.player = Player{{15, 0}, 10};
            Game game(level);
            QCOMPARE(playFor(game, 60, {}, Event::Kind::Crush).empty(), escapes);
            QCOMPARE(game.positionOf(playerBody).y > 10, escapes);
        }
    }

    void aLiftCarriesARestingBallAndFrictionTakesItAlong() {
        Level level{.balls = {{{0, -5}, {}, 5}},
                    .walls = {{.id = 1, .from = {-200, 0}, .to = {200, 0}, .bounce = 0, .friction = 1}},
                    .physics = earth,
                    .movers = {{.walls = {1},
                                .slide = {200, -200},
                                .seconds = 2,
                                .when = MoverTrigger::Button,
                                .button = "up"}}};
        Game game(level);
        playFor(game, 10);
        QVERIFY(playFor(game, 60, holding("up")).size() <= 1);
        VERIFY_NEAR(game.balls()[0].position, {100, -105}, 1e-6);
        VERIFY_NEAR(game.balls()[0].velocity, {100, -100}, 1e-6);
    }

    void aSleepingBallFallsWhenItsFloorSlidesAway() {
        Game game(Level{.balls = {{{0, -5}, {}, 5}},
                        .walls = {{1, {-20, 0}, {20, 0}, 0}},
                        .physics = earth,
                        .movers = {{.walls = {1},
                                    .slide = {100, 0},
                                    .seconds = 0.1,
                                    .when = MoverTrigger::Button,
                                    .button = "open"}}});
        playFor(game, 60);
        playFor(game, 60, holding("open"));
        QVERIFY(game.balls()[0].position.y > 400);
    }

    void aOneWayMoverPushesOnlyWithItsFront() {
        for (const double side : {1.0, -1.0}) {
            Level level = pistonLevel({.slide = {100 * side, 0}, .when = MoverTrigger::Given});
            level.walls[0].oneWay = true;
            level.player = Player{{50 * side, 0}};
            Game game(level);
            playFor(game, 60);
            VERIFY_NEAR(game.positionOf(playerBody), {side > 0 ? 116.0 : -50.0, 0}, 1e-6);
        }
    }

    void aBodyThatStartsInAMoverIsFreed() {
        Level level = pistonLevel({.slide = {0, 100}, .when = MoverTrigger::Touch});
        level.player = Player{{3, 0}};
        Game game(level);
        QCOMPARE(playFor(game, 1, {}, Event::Kind::Freed).size(), 1U);
        VERIFY_NEAR(game.positionOf(playerBody), {16, 0}, 1e-6);
    }

    void castsAndAGamesOwnBallSeeTheMoversWhereTheyAre() {
        Game game(pistonLevel({.slide = {120, 0}}));
        playFor(game, 30);
        const std::optional<Hit> hit = game.cast({200, 0}, {-200, 0});
        QVERIFY(hit && hit->wall == 1 && hit->normal == (Vec2{1, 0}));
        VERIFY_NEAR(hit->point, {60, 0}, 1e-9);
        QVERIFY(!game.cast({50, 0}, {-200, 0}, 5));
        std::vector<Hit> hits;
        VERIFY_NEAR(game.fly({{64, 0}, {}, 5}, &hits).velocity, {240, 0}, 1e-9);
        QCOMPARE(hits.size(), 1U);
    }

    void sweptBoundsHoldEveryPlaceAndNoMore() {
        generated::Random random(3);
        for (int i = 0; i < 300; ++i) {
            const Mover mover{.pivot = random.within(Box::around({}, 50)),
                              .turn = i % 3 == 0 ? 90.0 * (i % 9 - 4) : random.between(-400, 400)};
            const Segment wall{mover.pivot + Vec2{40, 0}, random.within(Box::around({}, 50))};
            Box seen;
            for (int step = 0; step <= 1000; ++step)
                seen.include(boundsOf(placementOf(mover, step / 1000.0)(wall)));
            VERIFY_NEAR(sweptBounds(mover, wall).min, seen.min, 0.01);
            VERIFY_NEAR(sweptBounds(mover, wall).max, seen.max, 0.01);
        }
    }

    void nothingCrossesAWallAmongRandomMovers() {
        std::map<Event::Kind, int> counts;
        for (int seed = 1; seed <= 40; ++seed) {
            const Level level = generated::fairground(seed, 16);
            double overlap = 0;
            const std::string fault = generated::faultInPlaying(level, 150, [&](const Game& game) {
                overlap = std::max(overlap, generated::overlapOf(game.bodies().balls));
                for (const Event& event : game.events())
                    ++counts[event.kind];
            });
            QVERIFY2(fault.empty(), (std::to_string(seed) + ": " + fault).c_str());
            QVERIFY(!level.physics.bodiesCollide ||
                    overlap < (level.physics.gravity == Vec2{} ? 1e-6 : 0.05 * 20));
        }
        QVERIFY(counts[Event::Kind::Crush] > 100 && counts[Event::Kind::Collide] > 1000);
        QCOMPARE(counts[Event::Kind::Freed] + counts[Event::Kind::Stuck] + counts[Event::Kind::Capped], 0);
    }

    void theWatchOfThatTestSeesACrossing() {
        const Level level = generated::fairground(1, 4);
        Game game(level);
        generated::CrossingWatch watch(level, game);
        game.balls()[0].position = {5000, 5000};
        QCOMPARE(watch.faultOf(game), "a body has crossed a wall");
    }

    void neitherTheCellSizeNorTheOrderOfWallsNorARewindChangesABit() {
        for (int seed = 1; seed <= 8; ++seed) {
            Level level = generated::fairground(seed, 40);
            Game first(level);
            std::ranges::reverse(level.walls);
            level.cellSize = 7;
            Game second(level);
            playFor(first, 100, holding("go", {3, 1}));
            playFor(second, 40, holding("go", {3, 1}));
            const Game::State saved = second.state();
            playFor(second, 20);
            second.restore(saved);
            playFor(second, 60, holding("go", {3, 1}));
            QVERIFY(first.state() == second.state());
        }
    }
};

CAROM_TEST_SUITE(movers_test, MoversTest)
#include "movers_test.moc"
