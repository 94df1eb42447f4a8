// Ids, the order of a level's lists, and things that are far away change no bit of a game.

#include "core/playing.h"
#include "support/suite.h"

using namespace carom;
using generated::Random;

namespace {

/// Walls on a lattice, full of seams and corners where unlike ones meet, with every sort of body among them.
Level latticeGame(std::uint64_t seed) {
    Random random(seed);
    Level level{.walls = snappedWalls(random, 14, 10, 48)};
    const bool isPlain = seed % 5 == 0;
    if (!isPlain) {
        level.physics = {{0, seed % 2 == 0 ? 980.0 : 0}, seed % 7 == 0 ? 40.0 : 0, seed % 3 != 0};
        for (Wall& wall : level.walls) {
            wall.bounce = std::array{1.0, 0.5, 0.0}[random.below(3)];
            wall.friction = 0.3 * random.below(2);
            wall.kick = random.below(12) == 0 ? 400 : 0;
        }
        for (const WallId wall : {level.walls.size(), level.walls.size() - 1})
            level.movers.push_back({.walls = {wall}, .slide = {48, 0}, .when = MoverTrigger::Touch});
    }
    // Each body has a cell's middle or quarter to itself, so that many things happen at the same instant.
    std::vector<Vec2> places(400);
    for (int i = 0; i < 400; ++i)
        places[i] = Vec2{i % 20 + 0.5, std::floor(i / 20.0) + 0.5} * 24;
    random.shuffle(places);
    level.player =
        Player{places[0], 10, 240, level.physics.gravity.y > 0 ? PlayerMode::Platformer : PlayerMode::Slide};
    for (int i = 1; i <= 6 && !isPlain; ++i)
        level.markers.push_back({.position = places[i], .enemy = true, .enemyRadius = 10});
    for (int i = 10; i < 50; ++i) {
        const Vec2 velocity = Vec2{random.below(5) - 2.0, random.below(5) - 2.0} * (i % 10 == 0 ? 3000 : 120);
        level.balls.push_back({.position = places[i], .velocity = velocity, .bounce = i % 3 == 0 ? 0.5 : 1});
    }
    return level;
}

Level renumbered(Level level, Random& random) {
    std::vector<WallId> ids(level.walls.size());
    std::iota(ids.begin(), ids.end(), 1);
    random.shuffle(ids);
    for (Wall& wall : level.walls)
        wall.id = ids[wall.id - 1];
    for (Mover& mover : level.movers) {
        for (WallId& wall : mover.walls)
            wall = ids[wall - 1];
    }
    return level;
}

Level reordered(Level level, Random& random) {
    random.shuffle(level.walls);
    random.shuffle(level.balls);
    random.shuffle(level.markers);
    std::ranges::reverse(level.movers);
    return level;
}

/// A sealed room with one of everything, and a crowd of balls, at the front of each list.
Level withFarRoom(Level level, Random& random) {
    const Box room = Box::around({90000, 90000}, 300);
    generated::addRoom(level.walls, room);
    generated::addWall(level.walls, room.min + Vec2{5, 5}, room.min + Vec2{5, 40});
    level.walls.back().friction = 1;
    level.walls.back().passes = {"ball"};
    level.movers.insert(level.movers.begin(), {.walls = {level.walls.size()}, .slide = {30, 0}});
    level.zones.push_back({.points = generated::ringOf(room.centre(), 50, 4), .restart = true});
    level.markers.insert(
        level.markers.begin(),
        {{.position = room.centre(), .exit = true},
         {.position = room.max - Vec2{50, 50}, .enemy = true, .enemyPatrol = {room.centre()}}});
    for (int i = 0; i < 30; ++i)
        level.balls.insert(level.balls.begin(),
                           {random.within(room.grown(-40)), random.direction() * 900, 1.0 + i});
    return level;
}

/// Where the bodies near the origin are, in an order of its own.
std::vector<std::array<double, 4>> nearBodiesOf(const Game& game) {
    std::vector<std::array<double, 4>> bodies;
    for (BodyIndex body = -1 - static_cast<int>(game.situation().enemies.size());
         body < std::ssize(game.bodies().balls); ++body) {
        const Vec2 place = game.positionOf(body);
        const Vec2 velocity = body >= 0 ? game.bodies().balls[body].velocity : Vec2{};
        if (length(place) < 50000)
            bodies.push_back({place.x, place.y, velocity.x, velocity.y});
    }
    std::ranges::sort(bodies);
    return bodies;
}

void verifyThatItChangesNothing(Level (*change)(Level, Random&)) {
    const int seeds =
        qEnvironmentVariableIsSet("CAROM_GAMES") ? qEnvironmentVariableIntValue("CAROM_GAMES") : 20;
    for (int seed = 0; seed < seeds; ++seed) {
        Random random(seed);
        const Level level = seed % 10 == 9 ? generated::fairground(seed, 20) : latticeGame(seed);
        Game game(level);
        Game changed(change(level, random));
        Input input;
        for (int step = 1; step <= 240; ++step) {
            input = step % 25 == 1 ? generated::anyInput(random) : input;
            game.step(input);
            changed.step(input);
            QVERIFY2(nearBodiesOf(game) == nearBodiesOf(changed),
                     qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
        }
    }
}

} // namespace

class InvarianceTest : public QObject {
    Q_OBJECT

private slots:
    void renumberingWallsChangesNoBit() { verifyThatItChangesNothing(renumbered); }
    void reorderingChangesNoBit() { verifyThatItChangesNothing(reordered); }
    void aRoomFarAwayChangesNoBit() { verifyThatItChangesNothing(withFarRoom); }

    void aCornerOfUnlikeWallsIsAsDeadAndAsRoughAsEither() {
        for (const bool isFirst : {true, false}) {
            const Wall dead{isFirst ? 1U : 2U, {0, 0}, {100, -100}, 0};
            const Wall rough{.id = isFirst ? 2U : 1U, .from = {0, 0}, .to = {100, 100}, .friction = 0.25};
            Game game({.balls = {{{-10, -1}, {240, 60}}}, .walls = {dead, rough}});
            QCOMPARE(playFor(game, 1).at(0).hit.wall, 1U);
            QVERIFY(std::abs(game.balls()[0].velocity.x) < 1 && std::abs(game.balls()[0].velocity.y) < 20);
        }
    }

    void aWorldsMovesAreThoseOfAGameWhateverElseItHolds() {
        for (int seed = 0; seed < 40; seed += 5) {
            Random random(seed);
            const Level level = latticeGame(seed);
            Game game(withFarRoom(level, random));
            const World world(level);
            Bodies bodies{level.player, level.balls};
            for (int i = 0; i < 240; ++i) {
                const Vec2 move = random.direction() * 5;
                const Motion slid = world.slide(bodies.player->position, move, bodies.player->radius);
                const Motion flown = world.bounce(bodies.balls.back(), 1.0 / 60);
                step(world, bodies, move);
                game.step({move});
                QVERIFY(
                    playsAlike(bodies, {game.player(),
                                        {game.balls().end() - std::ssize(level.balls), game.balls().end()}}));
                QVERIFY(slid.position == game.player()->position &&
                        flown.position == game.balls().back().position &&
                        flown.velocity == game.balls().back().velocity);
            }
        }
    }
};

CAROM_TEST_SUITE(invariance_test, InvarianceTest)
#include "invariance_test.moc"
