#include "support/suite.h"
#include "support/terraces.h"

#include <carom/game.h>
#include <carom/level_file.h>
#include <carom/paths.h>

#include <set>

using namespace carom;
using namespace carom::generated;

class FloorsTest : public QObject {
    Q_OBJECT

    static Game walked(Game game, Vec2 move, int steps) {
        for (int step = 0; step < steps; ++step)
            game.step({move});
        return game;
    }
    /// Its x and its height.
    static Vec2 endOf(const Level& level, double stride = 4, int steps = 200) {
        const Game game = walked(Game(level), {stride, 0}, steps);
        return {std::round(game.positionOf(playerBody).x * 1000) / 1000, game.heightOf(playerBody)};
    }
    static Level with(double from, double to, double height, std::optional<double> ceiling = {}) {
        Level level = hallway();
        addStretch(level, from, to, height, ceiling);
        return level;
    }
    static Level withCrack(double width) {
        Level level = with(0, 400, 100);
        addStretch(level, 400 + width, 1200, 110);
        return level;
    }

private slots:
    void itStepsUpDropsAndNeedsHeadroom() {
        QCOMPARE(endOf(with(394, 1200, 24)), (Vec2{850, 24}));
        QCOMPARE(endOf(with(394, 1200, 24.001)), (Vec2{378, 0}));
        QCOMPARE(endOf(with(0, 394, 200)), (Vec2{850, 0}));
        QCOMPARE(endOf(with(394, 458, 0, 56)), (Vec2{850, 0}));
        QCOMPARE(endOf(with(394, 458, 8, 63)), (Vec2{378, 0}));
        // The opening is between the higher floor and the lower ceiling.
        Level level = with(0, 394, 100);
        addStretch(level, 394, 600, 0, 150);
        QCOMPARE(endOf(level), (Vec2{378, 100}));
    }

    void itStandsOnTheHighestFloorThatItOverlaps() {
        QCOMPARE(endOf(with(0, 394, 200), 4, 89), (Vec2{406, 200}));
        QCOMPARE(endOf(with(0, 394, 200), 4, 90), (Vec2{410, 0}));
        const Game overhanging = walked(Game(with(0, 394, 200)), {4, 0}, 89);
        QVERIFY(walked(overhanging, {-4, 0}, 20).heightOf(playerBody) == 200);
        QVERIFY(walked(walked(overhanging, {4, 0}, 2), {-4, 0}, 20).heightOf(playerBody) == 0);
    }

    void stairsOfFloorsThatOverlapAreClimbedAtAnySpeed() {
        Level level = hallway();
        for (int stair = 0; stair < 8; ++stair)
            addStretch(level, 394 + 10 * stair, 1200, 16 * (stair + 1));
        QCOMPARE(endOf(level), (Vec2{850, 128}));
        QCOMPARE(endOf(level, 800, 1), (Vec2{850, 128}));
        std::ranges::reverse(level.floors);
        QCOMPARE(endOf(level), (Vec2{850, 16}));
    }

    void aCrackIsCrossedOnlyIfThePlayerSpansIt() {
        for (const double stride : {4.0, 7.3, 800.0}) {
            QVERIFY(endOf(withCrack(31), stride).y == 110);
            QCOMPARE(endOf(withCrack(33), stride), (Vec2{417, 0}));
        }
    }

    void aWalkwayMayBeNarrowerThanThePlayer() {
        Level level = with(0, 200, 100);
        addFloor(level, {{200, 46}, {600, 54}}, 100);
        addStretch(level, 600, 1200, 100);
        QCOMPARE(endOf(level), (Vec2{850, 100}));
    }

    void aLiftCarriesThePlayer() {
        Level level = hallway();
        addLift(level, addStretch(level, 0, 128, 0), 64, MoverTrigger::Always);
        QVERIFY(std::abs(endOf(level, 0, 30).y - 32) < 1e-9);
        QCOMPARE(walked(Game(level), {}, 60).heightsOf(0), Heights{64});
    }

    void aLiftIsTouchedByPressingOnItOrStandingOnIt() {
        for (const double rest : {0, 128}) {
            Level level = with(500, 1200, 128);
            addLift(level, addStretch(level, 400, 500, rest), rest == 0 ? 128 : -128, MoverTrigger::Touch);
            QCOMPARE(endOf(level, 0).y, 0);
            QCOMPARE(endOf(level, 4, 700), (Vec2{1184, 128}));
            level.movers[0].needs = "fuse";
            QCOMPARE(endOf(level, 4, 700), (Vec2{rest == 0 ? 484.0 : 384.0, 0}));
        }
    }

    void aLiftsRulesFireOnceForOneRide() {
        Level level = hallway();
        addLift(level, addStretch(level, 0, 128, 0), 64, MoverTrigger::Always).rules = {
            onTouch({adding("rides")})};
        QCOMPARE(walked(Game(level), {}, 400).counter("rides"), 1U);
    }

    void aLiftStopsWhereThePlayerWouldLoseItsHeadroom() {
        Level level = hallway();
        addLift(level, addStretch(level, 0, 128, 0, 100), 90, MoverTrigger::Always);
        const Game game = walked(Game(level), {}, 100);
        QVERIFY(game.heightOf(playerBody) > 42 && game.heightOf(playerBody) <= 44);
        QVERIFY(game.events().size() == 1 && game.events()[0].kind == Event::Kind::Crush);
    }

    void aDoorLetsThroughOnceItHasRisenAndNeverShutsOnThePlayer() {
        Level level = hallway();
        addWall(level.walls, {100, 0}, {100, 100});
        level.movers = {{.walls = {5}, .when = MoverTrigger::Touch, .wait = 0.5, .rise = 112}};
        QCOMPARE(endOf(level, 4, 36).x, 84);
        const Game under = walked(Game(level), {4, 0}, 43);
        QVERIFY(std::abs(under.positionOf(playerBody).x - 100) < 10);
        const Game later = walked(under, {}, 600);
        QVERIFY(later.positionOf(playerBody) == under.positionOf(playerBody) && later.riseOf(5) >= 56);
        QCOMPARE(walked(later, {4, 0}, 200).riseOf(5), 0);
        level.movers[0].rise = 55;
        QCOMPARE(endOf(level).x, 84);
    }

    void aKeyIsTakenFromALedgeThatIsNotOverTheHead() {
        for (const double height : {56, 57}) {
            Level level = with(400, 1200, height);
            level.markers = {{.position = {410, 50}, .gives = "key", .radius = 20}};
            QCOMPARE(walked(Game(level), {4, 0}, 200).counter("key"), height == 56 ? 1U : 0U);
        }
    }

    void anEnemySeesOverALowLedgeAndCannotClimbIt() {
        for (const double height : {30, 200}) {
            Level level = with(200, 250, height);
            level.markers = {{.position = {400, 50}, .enemy = true}};
            const Game game = walked(Game(level), {}, 300);
            QCOMPARE(game.situation().enemies[0].chasing, height == 30);
            QVERIFY(game.positionOf(enemyBody(0)).x > 265);
        }
    }

    void pathsAndEnemiesTakeTheStairs() {
        Level level{.player = Player{.position = {350, 50}, .step = 24}};
        addRoom(level.walls, {{0, 0}, {400, 400}});
        addFloor(level, {{200, 0}, {400, 400}}, 40);
        addFloor(level, {{150, 300}, {200, 400}}, 20);
        level.markers = {{.position = {50, 50}, .enemy = true}};
        const Game game(level);
        PathFinder finder(game, passesPlayer);
        QCOMPARE(finder.find({350, 50}, {50, 50}, 16).points.size(), 2U);
        QVERIFY(std::ranges::max(finder.find({50, 50}, {350, 50}, 16).points, {}, &Vec2::y).y > 300);
        const Game later = walked(game, {}, 600);
        QVERIFY(distance(later.positionOf(enemyBody(0)), {350, 50}) < 40 &&
                later.heightOf(enemyBody(0)) == 40);
    }

    void aBallDropsButClimbsNoStep() {
        Level level = with(0, 200, 10);
        level.player->position.x = 20;
        level.balls = {{{100, 50}, {600, 0}}};
        Game game(level);
        double least = 1000;
        for (int step = 0; step < 600; ++step) {
            game.step();
            least = step > 60 ? std::min(least, game.positionOf(0).x) : least;
        }
        QVERIFY(least >= 208 - 1e-6 && least < 220);
    }

    void aPlatformerDoesNotHeedFloors() {
        Level level = with(394, 1200, 500);
        level.player->mode = PlayerMode::Platformer;
        QCOMPARE(endOf(level), (Vec2{850, 0}));
    }

    void aRandomWalkNeverRisesMoreThanAStep() {
        int rises = 0;
        for (int seed = 0; seed < 30; ++seed) {
            Level level = terraces(seed);
            level.movers.clear();
            Random random(seed);
            // Wedges too, whose borders meet at any angle.
            for (int wedge = 0; wedge < 6; ++wedge) {
                const Box area{{100, 100}, {480, 480}};
                level.floors.push_back(
                    {.points = {random.within(area), random.within(area), random.within(area)},
                     .height = 20.0 * random.below(7)});
            }
            Game game(level);
            Vec2 move;
            for (int step = 0; step < 3000; ++step) {
                const double before = game.heightOf(playerBody);
                if (step % 20 == 0)
                    move =
                        random.below(2) == 0 ? random.direction() * 4 : directionOf(45 * random.below(8)) * 4;
                const Vec2 from = game.positionOf(playerBody);
                game.step({move});
                // It may come to overlap several stairs in one step, but only one after the other.
                std::set<double> heights;
                for (const Vec2 place : {from, game.positionOf(playerBody)})
                    game.floors()->forEachUnder(
                        place, 16, [&](FloorIndex floor) { heights.insert(game.heightsOf(floor).floor); });
                double reached = before;
                for (const double height : heights)
                    reached = height <= reached + 24 ? std::max(reached, height) : reached;
                QVERIFY2(game.heightOf(playerBody) <= reached,
                         qPrintable(QString("%1 %2").arg(seed).arg(step)));
                rises += game.heightOf(playerBody) > before ? 1 : 0;
            }
        }
        QVERIFY(rises > 100);
    }

    void theMapAgreesWithTheLastPolygonThatEncloses() {
        Random random(2);
        for (int round = 0; round < 40; ++round) {
            std::vector<Floor> floors(8);
            for (Floor& floor : floors) {
                for (int point = round % 4 == 0 ? 40 : 3 + random.below(3); point > 0; --point)
                    floor.points.push_back(round % 2 == 0
                                               ? random.within({{0, 0}, {100, 100}})
                                               : Vec2{20.0 * random.below(6), 20.0 * random.below(6)});
            }
            const FloorMap map(floors);
            Vec2 at{-1, -1.3};
            FloorIndex floor = noFloor;
            for (int hop = 0; hop < 50; ++hop) {
                const Vec2 next = random.within({{0, 0}, {100, 100}});
                std::vector<Hit> hits;
                Query(map.world()).castRayAll(at, next - at, hits);
                for (const Hit& hit : hits) {
                    const Border& border = map.borders()[hit.wall - 1];
                    const bool isFromFront =
                        dot(next - at, leftOf(border.segment.to - border.segment.from)) < 0;
                    QCOMPARE(isFromFront ? border.front : border.back, floor);
                    floor = isFromFront ? border.back : border.front;
                }
                at = next;
                const auto last = std::find_if(floors.rbegin(), floors.rend(),
                                               [&](const Floor& one) { return encloses(one.points, at); });
                QCOMPARE(floor, floors.rend() - last - 1);
                QCOMPARE(map.floorAt(at), floor);
            }
        }
    }

    void numberingKeepsTheOrderOfFloorsAndTheirLifts() {
        Result<Level> level = parseLevel(R"({"format": "carom", "version": 2, "walls": [], "floors": [
            {"points": [[0, 0], [9, 0], [0, 9]], "height": 1}, {"id": 50, "points": [[0, 0], [9, 0], [0, 9]], "height": 2},
            {"points": [[0, 0], [9, 0], [0, 9]], "height": 3}], "movers": [{"floors": [50], "rise": 8}]})");
        QVERIFY(level && !numberThings(*level));
        QVERIFY(std::ranges::is_sorted(level->floors, {}, &Floor::id));
        QCOMPARE(level->movers[0].floors, std::vector{level->floors[1].id});
        QVERIFY(parseLevel(levelText(*level))->floors == level->floors);
        level->movers[0].floors = {99};
        QVERIFY(describe(parseLevel(levelText(*level)).error()).find("movers[0].floors") !=
                std::string::npos);
    }
};

CAROM_TEST_SUITE(floors_test, FloorsTest)
#include "floors_test.moc"
