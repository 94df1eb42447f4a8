// Hashes every position and hit of a long run, and fails if the hash is not the pinned one.

#include "support/box_soak.h"
#include "support/hills.h"
#include "support/mob.h"

#include <carom/simulation.h>

#include <bit>
#include <iostream>

using namespace carom;

namespace {

/// Change this only with a change that is meant to alter results: it can break saved recordings.
constexpr std::uint64_t pinnedHash = 0x1c61bf28ea571c4f;
/// The same, for the run among lanes and one-way tips.
constexpr std::uint64_t pinnedTightHash = 0xd30a6bfe6d62e7b0;
/// The same, for the games with movers, gravity, pairs, a platformer, a pile, floors and a crowd that chases.
constexpr std::uint64_t pinnedGamesHash = 0x27569a31db14133e;
/// The same, for boxes and capsules with all their moves, and enemies that walk.
constexpr std::uint64_t pinnedBoxesHash = 0x35f2f69eef84ed0d;

struct RunHash {
    std::uint64_t value = 0;

    void add(std::uint64_t word) { value = std::rotl((value ^ word) * 0x9E3779B97F4A7C15U, 29); }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number)); }
    void add(Vec2 point) {
        add(point.x);
        add(point.y);
    }
    /// Prints it too.
    bool is(std::uint64_t pinned) const {
        std::cout << std::hex << "0x" << value << (value == pinned ? " " : " is not the pinned hash ");
        return value == pinned;
    }
};

/// Scattered walls of every kind, in a closed room.
std::vector<Wall> mixedWalls() {
    std::vector<Wall> walls = generated::scatteredWalls(400);
    for (Wall& wall : walls) {
        wall.oneWay = wall.id % 7 == 0;
        wall.bounce = wall.id % 11 == 0 ? 0.9 : 1;
        wall.to = wall.id % 13 == 0 ? wall.from : wall.to;
    }
    generated::addRoom(walls, generated::scatterArea(400, 16));
    return walls;
}

/// A star of one-way walls that face in, round a field of bars whose gaps are a hair over 16 wide.
std::vector<Wall> tightWalls() {
    std::vector<Wall> walls = generated::starRoom(2);
    for (Wall& wall : walls) {
        std::swap(wall.from, wall.to);
        wall.oneWay = true;
    }
    for (int i = -5; i <= 5; ++i)
        generated::addWall(walls, {i * 16.00001, i % 2 == 0 ? -80.0 : 0},
                           {i * 16.00001, i % 3 == 0 ? 0 : 80.0});
    return walls;
}

/// Prints the hash of a run in which the player and the balls start in `area`. True if it is the pinned one.
bool runsAsPinned(const std::vector<Wall>& walls, const Box& area, int steps, std::uint64_t pinned) {
    const World world(walls);
    generated::Random random(4);
    Bodies bodies{Player{area.centre()}};
    for (int i = 0; i < 40; ++i)
        bodies.balls.push_back({random.within(area), random.direction() * (300.0 * i), 8.0 * (i % 4)});

    RunHash hash;
    StepReport report;
    Vec2 keys;
    for (int i = 0; i < steps; ++i) {
        if (i % 50 == 0)
            keys = random.direction();
        bodies.player->mode = i % 1000 < 700 ? PlayerMode::Slide : PlayerMode::PushOut;
        step(world, bodies, steer(*bodies.player, keys), &report);
        hash.add(bodies.player->position);
        for (const Ball& ball : bodies.balls)
            hash.add(ball.position);
        for (const StepReport::BodyHit& met : report.hits) {
            hash.add(met.hit.wall);
            hash.add(met.hit.t);
            hash.add(met.hit.normal);
        }
    }
    return hash.is(pinned);
}

bool gamesRunAsPinned() {
    RunHash hash;
    generated::Random random(4);
    for (int seed = 0; seed <= 12; ++seed) {
        Level level = seed == 0 ? generated::bin(60, 6, 0.5) : generated::fairground(seed, 34);
        const Box area = boundsOf(level.walls);
        level.zones = {
            {.points = {random.within(area), random.within(area), random.within(area)}, .restart = true}};
        Game game(level);
        Input input;
        for (int i = 0; i < 200; ++i) {
            if (i % 25 == 0)
                input = generated::anyInput(random);
            for (const Event& event : game.step(input))
                hash.add(event.hit.t);
            for (BodyIndex body = seed == 0 ? 0 : enemyBody(0); body < std::ssize(game.balls()); ++body)
                hash.add(game.positionOf(body));
            for (const MoverState& mover : game.situation().movers)
                hash.add(mover.progress);
        }
    }
    Game chase(generated::mob(20, 48));
    for (int i = 0; i < 300; ++i) {
        chase.step({{-1, 1}});
        for (const EnemyState& enemy : chase.situation().enemies)
            hash.add(enemy.position);
    }
    Level hilly = generated::mob(20, 48);
    hilly.floors = generated::hills(400, 48);
    Game climb(hilly);
    for (int i = 0; i < 200; ++i) {
        climb.step({{1, 2}});
        hash.add(climb.positionOf(playerBody));
        hash.add(climb.positionOf(enemyBody(i % 20)));
    }
    return hash.is(pinnedGamesHash);
}

bool boxesRunAsPinned() {
    RunHash hash;
    for (int seed = 1; seed <= 16; ++seed) {
        Level level = generated::boxFairground(seed);
        level.zones = {{.points = {{-300, -100}, {0, -300}, {-100, 300}}, .climb = true}};
        level.player->accel = seed % 2 == 0 ? std::optional(1500.0) : std::nullopt;
        generated::faultOfBox(level, 200, [&hash](const Game& game) {
            hash.add(game.positionOf(playerBody));
            for (const Event& event : game.events())
                hash.add(event.hit.t);
            return "";
        });
    }
    return hash.is(pinnedBoxesHash);
}

} // namespace

int main() {
    const bool mixed = runsAsPinned(mixedWalls(), generated::scatterArea(400, 16), 5000, pinnedHash);
    const bool tight = runsAsPinned(tightWalls(), Box::around({}, 110), 500, pinnedTightHash);
    const bool games = gamesRunAsPinned();
    const bool boxes = boxesRunAsPinned();
    std::cout << '\n';
    return mixed && tight && games && boxes ? 0 : 1;
}
