#pragma once

// Seeded levels full of movers, and a watch that tells from outside whether anything has crossed a wall.

#include "support/generated.h"

#include <carom/game.h>

#include <string>

namespace carom::generated {

inline std::vector<Vec2> ringOf(Vec2 centre, double radius, int sides, double degrees = 0) {
    std::vector<Vec2> corners;
    corners.reserve(sides);
    for (int i = 0; i < sides; ++i)
        corners.push_back(centre + directionOf(degrees + 360.0 * i / sides) * radius);
    return corners;
}

/// Makes a mover of the walls from the id `first` on.
inline void addMover(Level& level, Mover mover, WallId first) {
    for (WallId id = first; id <= level.walls.size(); ++id)
        mover.walls.push_back(id);
    mover.id = level.movers.size() + 1;
    level.movers.push_back(std::move(mover));
}

/// From a few seconds one way down to less than a step.
inline Mover anyMotion(Random& random, Vec2 pivot) {
    const std::array times{3.0, 1.0, 0.3, 0.05, 0.01};
    const std::array triggers{MoverTrigger::Always, MoverTrigger::Loop, MoverTrigger::Button,
                              MoverTrigger::Touch};
    Mover mover{.pivot = pivot, .button = "go"};
    mover.when = triggers[random.below(triggers.size())];
    const int way = random.below(3);
    if (way != 0)
        mover.slide = random.direction() * 120;
    if (way != 1 || mover.when == MoverTrigger::Loop)
        mover.turn = random.between(-200, 200);
    mover.seconds = times[random.below(times.size())];
    mover.seconds *= random.between(0.7, 1.3);
    mover.wait = 0.25 * random.below(3);
    return mover;
}

/// A closed room with moving cages, and in most a moving wall right across it. So each body has a side of
/// each mover, which it can change only by crossing a wall.
inline Level fairground(std::uint64_t seed, int balls) {
    Random random(seed);
    const Box room = Box::around({}, 400);
    Level level;
    level.physics.gravity = seed % 4 == 0 ? Vec2{} : Vec2{seed % 8 == 1 ? 300.0 : 0, 980};
    level.physics.drag = seed % 5 == 0 ? 60 : 0;
    level.physics.bodiesCollide = seed % 7 != 0;
    addLoop(level.walls, ringOf({}, 400, 4 + random.below(9)));
    for (int i = 0; i < 4; ++i) {
        const WallId first = level.walls.size() + 1;
        const Vec2 centre = random.within(room.grown(-200));
        const double size = random.between(25, 90);
        if (i > 0 || seed % 3 == 0)
            addLoop(level.walls, ringOf(centre, size, 3 + random.below(4), 7 * size));
        else
            addWall(level.walls, centre - directionOf(7 * size) * 2000,
                    centre + directionOf(7 * size) * 2000);
        addMover(level, anyMotion(random, centre + random.direction() * (size / 2)), first);
    }
    for (Wall& wall : level.walls) {
        wall.bounce = std::array{1.0, 0.8, 0.4, 0.0}[random.below(4)];
        wall.friction = random.below(4) == 0 ? 0.3 : 0;
        wall.kick = random.below(16) == 0 ? 700 : 0;
        wall.smooth = random.below(4) == 0;
    }

    const std::vector<Wall> outer(level.walls.begin(),
                                  level.walls.begin() + static_cast<int>(level.movers[0].walls[0]) - 1);
    std::vector<Ball> placed;
    const auto freePlace = [&](double radius) {
        for (;;) {
            const Vec2 place = random.within(room);
            const auto clears = [&](const Wall& wall) {
                return distance(segmentOf(wall), place) > radius + 0.1;
            };
            const auto avoids = [&](const Ball& other) {
                return distance(other.position, place) > radius + other.radius;
            };
            if (encloses(outer, place) && std::ranges::all_of(level.walls, clears) &&
                std::ranges::all_of(placed, avoids))
                return placed.emplace_back(Ball{place, {}, radius}).position;
        }
    };
    level.player = Player{freePlace(14), 14, 300, seed % 2 == 0 ? PlayerMode::Slide : PlayerMode::Platformer};
    level.markers.push_back({.name = "guard", .position = freePlace(12), .enemy = true, .enemyRadius = 12});
    for (int i = 0; i < balls; ++i) {
        Ball ball{.radius = std::array{0.0, 3.0, 6.0, 10.0}[random.below(4)]};
        ball.position = freePlace(ball.radius);
        ball.velocity = random.direction() * (i % 10 == 0 ? 6000 : 300);
        ball.mass = 1 + random.below(3);
        ball.bounce = std::array{1.0, 0.9, 0.5, 0.0}[random.below(4)];
        level.balls.push_back(ball);
    }
    return level;
}

/// Someone who runs about, and presses every button now and then.
inline Input anyInput(Random& random) {
    Input input{random.direction() * 5};
    for (const char* button : {"go", "jump"}) {
        if (random.below(2) == 0)
            input.buttons.emplace_back(button);
    }
    return input;
}

/// Judges a game of a fairground by geometry alone.
class CrossingWatch {
public:
    CrossingWatch(const Level& level, const Game& game) : rings_(level.movers.size() + 1) {
        for (const Wall& wall : level.walls) {
            const auto owns = [&](const Mover& mover) {
                return std::ranges::count(mover.walls, wall.id) > 0;
            };
            rings_[std::ranges::find_if(level.movers, owns) - level.movers.begin()].push_back(wall);
        }
        look(game, sides_);
    }

    /// Empty if each body is still on its own side of every wall, and no deeper in one than is promised.
    std::string faultOf(const Game& game) {
        const std::string fault = look(game, sidesNow_);
        return fault.empty() && sidesNow_ != sides_ ? "a body has crossed a wall" : fault;
    }

private:
    std::string look(const Game& game, std::vector<bool>& sides) const {
        sides.clear();
        for (const std::vector<Wall>& ring : rings_) {
            const Placement back = game.placementOf(ring[0].id).inverse();
            for (BodyIndex body = game.situation().enemies.empty() ? playerBody : enemyBody(0);
                 body < std::ssize(game.bodies().balls); ++body) {
                const Vec2 place = back(game.positionOf(body));
                sides.push_back(ring.size() > 1 ? encloses(ring, place)
                                                : cross(ring[0].to - ring[0].from, place - ring[0].from) > 0);
                for (const Wall& wall : ring) {
                    if (!(distance(segmentOf(wall), place) >= game.radiusOf(body) - 1e-6))
                        return "body " + std::to_string(body) + " is in wall " + std::to_string(wall.id);
                }
            }
        }
        return {};
    }

    std::vector<std::vector<Wall>> rings_; ///< Each mover's walls, and then the still ones.
    std::vector<bool> sides_;
    std::vector<bool> sidesNow_;
};

/// Plays a fairground with changing inputs, and calls `visit(game)` after each step. Empty unless a body
/// crosses a wall, or sinks into one.
template <typename Visit>
std::string faultInPlaying(const Level& level, int steps, Visit visit) {
    Game game(level);
    CrossingWatch watch(level, game);
    Random random(level.walls.size());
    Input input;
    for (int step = 0; step < steps; ++step) {
        if (step % 25 == 0)
            input = anyInput(random);
        game.step(input);
        visit(game);
        if (const std::string fault = watch.faultOf(game); !fault.empty())
            return "at step " + std::to_string(step + 1) + ", " + fault;
    }
    return {};
}

/// Elastic balls of radius 5 over a tenth of a square room's floor, each going half a radius a step.
inline Level gas(int count) {
    Random random(3);
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    const double pitch = std::sqrt(10 * 3.14159265 * 25 * count) / side;
    Level level{.physics = {.bodiesCollide = true}};
    addRoom(level.walls, {{}, Vec2{1, 1} * (side * pitch)});
    for (int i = 0; i < count; ++i) {
        const int row = i / side;
        const Vec2 middle = Vec2{i % side + 0.5, row + 0.5} * pitch;
        const Vec2 place = random.within(Box::around(middle, pitch / 2 - 5.01));
        level.balls.push_back({place, random.direction() * 150, 5});
    }
    random.shuffle(level.balls);
    return level;
}

/// Balls of radius 5 in loose rows above the floor of an open bin, which is `columns` of them wide.
inline Level bin(int count, int columns, double bounce) {
    Random random(6);
    Level level{.physics = {.gravity = {0, 980}, .bodiesCollide = true}};
    addRoom(level.walls, {{0, -1e4}, {12.0 * columns, 0}});
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const Vec2 middle = Vec2{i % columns + 0.5, -row - 2.0} * 12;
        level.balls.push_back(
            {.position = random.within(Box::around(middle, 0.9)), .radius = 5, .bounce = bounce});
    }
    return level;
}

/// The same, high above a funnel that pours them into a wide bin.
inline Level funnel(int count, double bounce) {
    constexpr int columns = 50;
    Level level = bin(count, columns, bounce);
    for (Ball& ball : level.balls)
        ball.position.y -= 500;
    const auto id = static_cast<WallId>(level.walls.size());
    level.walls.push_back({id + 1, {0, -500}, {240, -340}});
    level.walls.push_back({id + 2, {12.0 * columns, -500}, {360, -340}});
    return level;
}

inline double energyOf(std::span<const Ball> balls) {
    double energy = 0;
    for (const Ball& ball : balls)
        energy += ball.mass * dot(ball.velocity, ball.velocity) / 2;
    return energy;
}

/// The deepest that any ball is in another.
inline double overlapOf(std::vector<Ball> balls) {
    std::ranges::sort(balls, {}, [](const Ball& ball) { return ball.position.x - ball.radius; });
    double deepest = 0;
    for (auto a = balls.begin(); a != balls.end(); ++a) {
        for (auto b = a + 1; b != balls.end() && b->position.x - b->radius < a->position.x + a->radius; ++b)
            deepest = std::max(deepest, a->radius + b->radius - distance(a->position, b->position));
    }
    return deepest;
}

} // namespace carom::generated
