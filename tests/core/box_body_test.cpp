#include "core/playing.h"
#include "play/game_step.h"
#include "support/box_soak.h"
#include "support/suite.h"

using namespace carom;

/// A platformer that is a box.
class BoxBodyTest : public QObject {
    Q_OBJECT

    static Vec2 feetOf(const Game& game) { return game.positionOf(playerBody) + Vec2{0, 27}; }
    static std::vector<Wall> floorAnd(std::initializer_list<Segment> more) {
        std::vector<Wall> walls = wallsOf(more);
        walls.push_back(floorAt(0, 1, walls.size() + 1));
        return walls;
    }
    /// A closed room of walls between the points of a lattice, some of them one-way.
    static Level latticeLevel(std::uint64_t seed) {
        generated::Random random(seed);
        Level level{.walls = snappedWalls(random, 40, 24, 8), .physics = earth};
        for (Wall& wall : level.walls)
            wall.oneWay = wall.id > 4 && seed % 2 == 0 && wall.id % 3 == 0;
        Vec2 start;
        while (clearanceOf(level.walls, start) < 15)
            start = Vec2{1.0 + random.below(23), 1.0 + random.below(23)} * 8;
        level.player = generated::anyCharacter(random, start);
        return level;
    }

private slots:
    void itStandsOnALedgeByOneUnitButNotByNone() {
        for (const double x : {309.0, 310.0}) {
            Game game(boxLevel({x, -200}, floorAnd({{{0, -200}, {300, -200}}, {{300, -200}, {300, 0}}})));
            for (int step = 0; step < 120 && x < 310; ++step) {
                game.step();
                QCOMPARE(feetOf(game), (Vec2{x, -200}));
            }
            playFor(game, 60);
            VERIFY_NEAR(feetOf(game), {x, x < 310 ? -200.0 : 0}, 1e-9);
        }
    }

    void itStopsAtAWall() {
        Game game(boxLevel({100, 0}, floorAnd({{{300, -400}, {300, 0}}})));
        playFor(game, 120, {{4, 0}});
        VERIFY_NEAR(feetOf(game), {290, 0}, 1e-9);
    }

    void aTunnelOfItsOwnHeightLetsItThroughAndOneOfHalfAUnitLessStopsIt() {
        for (const auto& [roof, x] : {std::pair(-54.0, 500.0), {-53.5, 190}}) {
            Game game(boxLevel({100, 0}, floorAnd({{{200, -400}, {200, roof}}, {{200, roof}, {400, roof}}})));
            playFor(game, 100, {{4, 0}});
            VERIFY_NEAR(feetOf(game), {x, 0}, 1e-9);
        }
    }

    void itFeelsNoSeamInAFloorOrAWallOfTiles() {
        std::vector<Wall> tiles;
        for (int i = 0; i < 50; ++i) {
            generated::addRoom(tiles, {{16.0 * i, 0}, {16.0 * i + 16, 16}});
            generated::addRoom(tiles, {{800, -16.0 * i - 16}, {816, -16.0 * i}});
        }
        for (const double corner : {0.0, 3.0, 10.0}) {
            Level level = boxLevel({90, 0}, tiles);
            level.player->corner = corner;
            Game game(level);
            for (int step = 1; step <= 170; ++step) {
                QVERIFY(game.step({{4, 0}}).empty() && isGrounded(game));
                VERIFY_NEAR(feetOf(game), {90 + 4.0 * step, 0}, 1e-9);
            }
            game.player()->position = {790, -27 - 490};
            playFor(game, 59, {{4, 0}});
            VERIFY_NEAR(feetOf(game), {790, -490 + 490 * (59.0 / 60) * (59.0 / 60)}, 1e-9);
        }
    }

    void itDoesNotCreepOnASlope() {
        Game game(boxLevel({200, 190}, wallsOf({{{0, 400}, {400, 0}}})));
        playFor(game, 300);
        VERIFY_NEAR(feetOf(game), {200, 190}, 1e-6);
    }

    void itRunsOverHillsWithoutLeavingTheGround() {
        std::vector<Wall> walls;
        generated::addChain(walls,
                            {{-50, 0}, {22, 0}, {122, 100}, {160, 100}, {260, 0}, {360, 100}, {3000, 100}});
        for (const bool oneWay : {false, true}) {
            for (Wall& wall : walls)
                wall.oneWay = oneWay;
            for (const double speed : {1.0, 4.0, 23.0}) {
                Game game(boxLevel({-20, 0}, walls));
                for (int step = 0; step < 600 / speed; ++step) {
                    game.step({{speed, 0}});
                    QVERIFY(isGrounded(game));
                }
                QVERIFY(feetOf(game).x > 400);
                VERIFY_NEAR(feetOf(game).y, 100.0, 1e-6);
            }
        }
    }

    void itLandsBesideAWallThatLeansOverIt() {
        Game game(boxLevel({100, 0}, floorAnd({{{180, -400}, {200, 0}}})));
        playFor(game, 9, {{4, 0}});
        playFor(game, 51, holding("jump", {4, 0}));
        playFor(game, 29, {{4, 0}});
        for (int step = 0; step < 30; ++step)
            QVERIFY(game.step({{4, 0}}).size() <= 2 && isGrounded(game));
    }

    void itJumpsUpThroughALedgeInPiecesAndDropsThroughIt() {
        std::vector<Wall> walls{floorAt(0)};
        for (int i = -8; i < 80; ++i)
            walls.push_back({walls.size() + 1, {10.0 * i, -60}, {10.0 * i + 10, -60}, 1, true});
        Game game(boxLevel({}, walls));
        playFor(game, 60, holding("jump", {4, 0}));
        VERIFY_NEAR(feetOf(game), {240, -60}, 1e-6);
        game.step(holding("down"));
        playFor(game, 60);
        VERIFY_NEAR(feetOf(game), {240, 0}, 1e-6);
    }

    void itRidesALiftEveryWayEvenByItsEdge() {
        for (const bool oneWay : {false, true}) {
            for (const Vec2 slide : {Vec2{0, -100}, Vec2{0, 600}, Vec2{300, 0}, Vec2{-900, 3000}}) {
                Level level = boxLevel({109, 0}, {{1, {-100, 0}, {100, 0}, 1, oneWay}});
                level.movers = {{.walls = {1}, .slide = slide}};
                Game game(level);
                for (int step = 0; step < 150; ++step) {
                    QVERIFY(game.step().empty() && isGrounded(game));
                    VERIFY_NEAR(feetOf(game), game.placementOf(1)(Vec2{109, 0}), 1e-6);
                }
            }
        }
    }

    void itKeepsItsPlaceOnASeesaw() {
        const Vec2 along = directionOf(-20);
        Level level = boxLevel(along * 50 + Vec2{10, 0}, {{1, along * -100, along * 100}});
        level.movers = {{.walls = {1}, .turn = 40, .seconds = 0.5}};
        Game game(level);
        for (int step = 1; step <= 600; ++step) {
            QVERIFY(playFor(game, 1, {}, Event::Kind::Crush).empty() && isGrounded(game));
            if (step % 60 == 0)
                VERIFY_NEAR(feetOf(game), along * 50 + Vec2{10, 0}, 0.1);
        }
    }

    void aWallPushesItUntilThereIsNoRoom() {
        Level level = boxLevel({}, floorAnd({{{-50, -50}, {-50, -40}}, {{100, -100}, {100, 0}}}));
        level.movers = {{.walls = {1}, .slide = {200, 0}, .when = MoverTrigger::Given}};
        Game game(level);
        QVERIFY(!playFor(game, 60, {}, Event::Kind::Crush).empty());
        VERIFY_NEAR(feetOf(game), {90, 0}, 1e-6);
        VERIFY_NEAR(progressOf(game), 0.65, 1e-6);
    }

    void oneThatStartsInWallsMovesToTheNearestRoom() {
        Game game(boxLevel({95, 4}, floorAnd({{{100, -100}, {100, 0}}})));
        QCOMPARE(playFor(game, 2, {}, Event::Kind::Freed).size(), 1);
        VERIFY_NEAR(feetOf(game), {90, 0}, 1e-6);
        Game caged(boxLevel({}, roomOf({{-30, -50}, {30, 0}})));
        QCOMPARE(playFor(caged, 1, {}, Event::Kind::Stuck).size(), 1);
    }

    void itTouchesZonesAndMarkersWithItsCorners() {
        for (const auto& [corner, x] : {std::pair(0.0, 90.0), {10, 94}}) {
            // They are 2 below the top of its head. The zone that only lies on that is never entered.
            Level level = boxLevel({}, {floorAt(0)});
            level.player->corner = corner;
            level.markers = {{.position = {100, -52}, .gives = "key"}};
            level.zones = {{.points = {{100, -52}, {100, -90}, {120, -90}}},
                           {.points = {{0, -54}, {200, -54}, {50, -90}}}};
            Game game(level);
            std::vector<double> places;
            for (const Event& event : game.step({{200, 0}})) {
                if (event.kind == Event::Kind::Take || event.kind == Event::Kind::Enter)
                    places.push_back(200 * event.hit.t);
            }
            QCOMPARE(places.size(), 2);
            for (const double place : places)
                VERIFY_NEAR(place, x, 1e-5);
        }
    }

    void aBallBouncesOffItsSideAndAnEnemyStopsAtIt() {
        Level level = boxLevel({}, {floorAt(0)});
        level.physics = {.bodiesCollide = true};
        level.balls = {{{-115, -50}, {600, 0}, 5}};
        level.markers = {{.position = {0, -150}, .enemy = true}};
        Game game(level);
        playFor(game, 20);
        VERIFY_NEAR(game.balls()[0].position, {-115, -50}, 1e-6);
        VERIFY_NEAR(game.balls()[0].velocity, {-600, 0}, 1e-6);
        QCOMPARE(playFor(game, 60, {}, Event::Kind::Catch).size(), 1);
        VERIFY_NEAR(game.positionOf(enemyBody(0)), {0, -70}, 1e-6);
    }

    void aGamesOwnBoxWalksAsThePlayerDoes() {
        Level level =
            boxLevel({}, floorAnd({{{50, 0}, {50, -10}}, {{50, -10}, {200, -10}}, {{200, -10}, {200, -99}}}));
        level.player->step = 10;
        Game game(level);
        Stride stride{level.player->position};
        for (int step = 0; step < 60; ++step) {
            game.step({{4, 0}});
            stride = game.walk(
                {.position = stride.position, .velocity = {240, 0}, .box = RoundedBox{{20, 54}}, .step = 10});
            QCOMPARE(stride.position, game.positionOf(playerBody));
        }
        QVERIFY(stride.blocked);
        VERIFY_NEAR(feetOf(game), {190, -10}, 1e-6);
    }

    void aClosedRoomOfOneWayWallsHoldsItHoweverSharpItsCorners() {
        Level level{.walls = generated::starRoom(2), .physics = earth};
        for (Wall& wall : level.walls) {
            std::swap(wall.from, wall.to);
            wall.oneWay = true;
        }
        for (int seed = 1; seed <= 10; ++seed) {
            generated::Random random(seed);
            level.player = generated::anyCharacter(random, {});
            Game game(level);
            for (int round = 0; round < 40; ++round) {
                Input input = generated::anyMoves(random);
                std::erase(input.buttons, "down");
                playFor(game, 15, input);
                for (const Wall& wall : level.walls)
                    QVERIFY(!generated::sinksInto(roundedBoxOf(*level.player), game.positionOf(playerBody),
                                                  segmentOf(wall)));
                QVERIFY(generated::encloses(level.walls, game.positionOf(playerBody)));
            }
        }
    }

    void itStandsAndRunsWhenAGameKeepsItsPlaceAsFloatsFarFromTheOrigin() {
        for (const double far : {0.0, 1e5, 9e6}) {
            const Vec2 origin{far + 0.1, far + 0.1};
            Game game({.walls = {{1, origin + Vec2{-100, 30}, origin + Vec2{1000, -300}, 1, true}},
                       .physics = earth});
            Stride stride{origin - Vec2{0, 40}};
            for (int step = 0; step < 200; ++step) {
                const Vec2 stored{static_cast<float>(stride.position.x),
                                  static_cast<float>(stride.position.y)};
                stride = game.walk(
                    {.position = stored, .velocity = {120, stride.velocity.y}, .box = RoundedBox{{20, 54}}});
                QVERIFY(stride.floor || step < 30);
            }
        }
    }

    void numbersThatCannotWorkLeaveItWhereItIs() {
        Game game(boxLevel({}, {floorAt(0)}));
        QCOMPARE(playFor(game, 1, {{NAN, NAN}}, Event::Kind::Invalid).size(), 1);
        game.player()->size = Vec2{20, INFINITY};
        QCOMPARE(playFor(game, 1, {{4, 0}}, Event::Kind::Invalid).size(), 1);
        game.player()->size = Vec2{20, 54};
        game.step({{4, 0}});
        VERIFY_NEAR(feetOf(game), {4, 0}, 1e-9);
    }

    void amongRandomMoversItCrossesNothingAndNeverSticks() {
        for (int seed = 1; seed <= 40; ++seed) {
            const std::string fault = generated::faultAmongMovers(generated::boxFairground(seed), 400);
            QVERIFY2(fault.empty(), (std::to_string(seed) + ": " + fault).c_str());
        }
    }

    /// A game that is traced takes no short cut, and a new one remembers nothing.
    void amongExactTiesItNeverSticksAndShortCutsChangeNoBit() {
        for (int seed = 1; seed <= 40; ++seed) {
            Level level = latticeLevel(seed);
            if (seed % 4 == 3) {
                level.player->size.reset();
                level.player->radius = 8;
            }
            Game slow(level);
            const LegObserver ignore = [](BodyIndex, const LegRecord&) {};
            const std::string fault = generated::faultOfBox(level, 400, [&](const Game& game) {
                slow = Game(slow);
                workspaceOf(slow).observer = &ignore;
                const bool isSame = std::ranges::equal(slow.step(game.state().input), game.events()) &&
                                    slow.bodies() == game.bodies() && slow.situation() == game.situation();
                return isSame ? "" : "the long way differs";
            });
            QVERIFY2(fault.empty(), (std::to_string(seed) + ": " + fault).c_str());
        }
    }
};

CAROM_TEST_SUITE(box_body_test, BoxBodyTest)
#include "box_body_test.moc"
