#pragma once

// Seeded levels for a platformer's proof. None is made to be finishable: some are not.

#include "support/rule_scenes.h"

#include <carom/game.h>

namespace carom::generated {

inline constexpr double tileSize = 32;
using Tiles = std::vector<std::string>;

/// A closed room. `#` is solid, `-` a one-way ledge, `^` spikes, `H` a ladder, `*` a spring, `S` the start,
/// `E` the exit, `C` a checkpoint, `o` a coin and `k` a key. The player jumps three tiles and a bit.
inline Level levelOf(const Tiles& rows) {
    Level level{.player = Player{.radius = 14, .mode = PlayerMode::Platformer, .jump = 104},
                .physics = {.gravity = {0, 1400}}};
    const auto height = static_cast<int>(rows.size());
    const auto width = static_cast<int>(rows[0].size());
    const auto at = [&](int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? '#' : rows[y][x];
    };
    const auto corner = [](int x, int y) { return Vec2{x * tileSize, y * tileSize}; };
    // Calls `add(first, end)` for each run of places that `holds` for.
    const auto forEachRun = [](int count, auto holds, auto add) {
        for (int first = 0, end = 0; first < count; first = std::max(end, first + 1)) {
            for (end = first; end < count && holds(end);)
                ++end;
            if (end > first)
                add(first, end);
        }
    };
    for (int y = 0; y <= height; ++y) {
        const auto addLevel = [&](int first, int end) {
            addWall(level.walls, corner(first, y), corner(end, y));
        };
        forEachRun(
            width, [&](int x) { return at(x, y) == '#' && at(x, y - 1) != '#'; }, addLevel);
        forEachRun(
            width, [&](int x) { return at(x, y) != '#' && at(x, y - 1) == '#'; }, addLevel);
        forEachRun(
            width, [&](int x) { return at(x, y) == '-' && at(x, y - 1) != '#'; },
            [&](int first, int end) {
                addLevel(first, end);
                level.walls.back().oneWay = true;
            });
        forEachRun(
            width, [&](int x) { return at(x, y) == '^'; },
            [&](int first, int end) {
                level.zones.push_back(zoneOver({corner(first, y) + Vec2{0, 16}, corner(end, y + 1)}));
                level.zones.back().rules = {onTouch({hurting()})};
            });
    }
    for (int x = 0; x <= width; ++x) {
        const auto addUpright = [&](int first, int end) {
            addWall(level.walls, corner(x, first), corner(x, end));
        };
        forEachRun(
            height, [&](int y) { return at(x, y) == '#' && at(x - 1, y) != '#'; }, addUpright);
        forEachRun(
            height, [&](int y) { return at(x, y) != '#' && at(x - 1, y) == '#'; }, addUpright);
        forEachRun(
            height, [&](int y) { return at(x, y) == 'H'; },
            [&](int first, int end) {
                level.zones.push_back(zoneOver({corner(x, first), corner(x + 1, end)}));
                level.zones.back().climb = true;
            });
        for (int y = 0; y < height; ++y) {
            const Vec2 middle = corner(x, y) + Vec2{16, 16};
            const char tile = at(x, y);
            if (tile == 'S' && level.player)
                level.player->position = middle;
            if (tile == 'E')
                level.markers.push_back({.name = "exit", .position = middle, .exit = true, .radius = 12});
            if (tile == 'o' || tile == 'k')
                level.markers.push_back(
                    {.position = middle, .gives = tile == 'o' ? "coin" : "key", .radius = 10});
            if (tile == 'C')
                level.markers.push_back({.name = "flag",
                                         .position = middle,
                                         .radius = 12,
                                         .rules = {onTouch({{ActionKind::Checkpoint}})}});
            if (tile == '*')
                level.markers.push_back(
                    {.name = "spring",
                     .position = middle + Vec2{0, 12},
                     .radius = 8,
                     .rules = {onTouch({{.kind = ActionKind::Launch, .velocity = {0, -800}}})}});
        }
    }
    return level;
}

/// From left to right, 16 tiles high: steps, pits, pipes, pillars, ledges and coins. With `faults`, one
/// obstacle in so many is too much for the player.
inline Level tileCourse(std::uint64_t seed, int columns = 200, int faults = 0) {
    Random random(seed);
    Tiles rows(16, std::string(columns, ' '));
    int x = 0;
    int ground = 13;
    const auto lay = [&](int length, int top, char cover = ' ') {
        for (const int end = std::min(x + length, columns); x < end; ++x) {
            rows[top - 1][x] = cover;
            for (int y = top; y < 16; ++y)
                rows[y][x] = '#';
        }
    };
    for (lay(5, ground); x < columns - 16;) {
        const int excess = faults > 0 && random.below(faults) == 0 ? 1 + random.below(3) : 0;
        const int first = x;
        switch (random.below(7)) {
        case 0:
            ground = std::clamp(ground + random.below(7) - 3, 8, 13);
            break;
        case 1:
            lay(excess > 0 ? 6 + excess : 2 + random.below(4), 16, '^');
            break;
        case 2:
            lay(2, ground - (excess > 0 ? 3 + excess : 1 + random.below(3)));
            break;
        case 3:
            for (int pillars = 1 + random.below(2); pillars > 0; --pillars) {
                lay(2 + random.below(2), 16, '^');
                lay(1, ground - random.below(2));
            }
            lay(2, 16, '^');
            break;
        case 4:
            lay(3 + random.below(2), ground + (excess > 0 ? std::min(3 + excess, 16 - ground) : 2));
            break;
        case 5:
            lay(1 + random.below(3), ground, '^');
            break;
        default:
            lay(6, ground);
            rows[ground - 3].replace(first + 1, 4, 4, random.below(2) == 0 ? '#' : '-');
            rows[ground - 4 - random.below(3)][first + 2] = 'o';
        }
        lay(2 + random.below(4), ground);
    }
    lay(columns, ground);
    rows[12][1] = 'S';
    rows[ground - 1][columns - 2] = 'E';
    return levelOf(rows);
}

/// A body and some moves, as games have them.
inline void giveCharacter(Player& player, Random& random) {
    if (random.below(2) == 0) {
        player.size = Vec2{20 + 4.0 * random.below(4), 28 + 4.0 * random.below(2)};
        player.corner = random.below(3) * 4;
    }
    if (random.below(2) == 0) {
        player.accel = random.between(900, 3000);
        player.airAccel = random.between(700, 2000);
        player.maxFall = random.between(400, 900);
        player.fallGravity = random.between(1, 1.8);
    }
    player.coyote = 0.05 * random.below(4);
    player.airJumps = random.below(5) == 0 ? 1 : 0;
    player.dash = random.below(6) == 0 ? 96 : 0;
    player.step = random.below(5) == 0 ? 10 : 0;
    if (random.below(6) == 0) {
        player.wallJump = Vec2{260, 80};
        player.wallSlide = 120;
    }
}

/// A hall of 48 by 28 tiles, with blocks, ledges, ladders, springs and spikes thrown in, a key for its exit,
/// and a character of its own.
inline Level tileCave(std::uint64_t seed) {
    Random random(seed);
    Tiles rows(28, std::string(48, ' '));
    for (int count = 46 + random.below(20); count > 0; --count) {
        const int kind = random.below(10);
        const int x = random.below(42);
        const int y = 3 + random.below(24);
        if (kind < 8)
            rows[y].replace(x, 2 + kind % 4, 2 + kind % 4, kind < 5 ? '#' : '-');
        for (int down = kind < 8 ? 0 : 3 + random.below(5); down > 0; --down)
            rows[std::min(y + down, 27)][x] = kind == 8 ? '#' : 'H';
    }
    for (const char tile : std::string("SEkCooo*^^^^^^")) {
        const int x = random.below(48);
        int y = random.below(28);
        while (y > 0 && rows[y][x] != ' ')
            --y;
        while (y < 27 && rows[y + 1][x] == ' ')
            ++y;
        if (rows[y][x] == ' ' || tile == 'S' || tile == 'E')
            rows[y][x] = tile;
    }
    Level level = levelOf(rows);
    for (Marker& marker : level.markers) {
        if (std::exchange(marker.exit, false))
            marker.rules = {onTouch({{ActionKind::Finish}}, {{"key", 1}})};
    }
    if (level.player)
        giveCharacter(*level.player, random);
    return level;
}

/// A small room with walls at any angle, movers, doors, springs, winds and teleporters anywhere, and many
/// markers. It is no level that a designer would make.
inline Level jumble(std::uint64_t seed) {
    Random random(seed);
    const Box room{{0, 0}, {640, 560}};
    Level level{.player = Player{.position = {60, 520},
                                 .radius = random.between(6, 16),
                                 .speed = random.between(90, 260),
                                 .mode = PlayerMode::Platformer,
                                 .jump = random.between(10, 70),
                                 .maxSlope = random.between(15, 70)},
                .physics = {.gravity = {0, random.between(600, 1800)}}};
    if (level.player)
        giveCharacter(*level.player, random);
    addRoom(level.walls, room);
    const auto place = [&] { return random.within({{120, 120}, {620, 580}}); };
    for (int count = 6 + random.below(16); count > 0; --count) {
        const int kind = random.below(12);
        const Vec2 from = place();
        const double size = random.between(20, 160);
        const Vec2 way = kind % 3 == 0 ? Vec2{1, 0} : kind == 1 ? Vec2{0, 1} : random.direction();
        addWall(level.walls, from, from + way * size);
        level.walls.back().oneWay = random.below(5) == 0;
        if (random.below(14) > 0)
            continue;
        Mover& mover = level.movers.emplace_back(Mover{.walls = {level.walls.back().id}, .pivot = from});
        mover.when =
            std::array{MoverTrigger::Always, MoverTrigger::Loop, MoverTrigger::Touch, MoverTrigger::Given}.at(
                random.below(4));
        mover.seconds = random.between(0.8, 3);
        mover.wait = 0.5;
        mover.needs = mover.when == MoverTrigger::Given ? "key" : "";
        mover.turn = mover.when == MoverTrigger::Loop || random.below(4) == 0 ? random.between(-120, 120) : 0;
        mover.slide = (random.below(2) == 0 ? way : random.direction()) * 90;
    }
    for (int count = random.below(4); count > 0; --count) {
        const Vec2 corner = place();
        Zone& zone =
            level.zones.emplace_back(zoneOver({corner, corner + random.within({{10, 10}, {70, 70}})}));
        const int kind = random.below(8);
        zone.climb = kind == 0;
        zone.force = kind == 1 ? random.direction() * 2000 : Vec2{};
        zone.teleport = kind == 2 ? std::optional(random.within(room.grown(-20))) : std::nullopt;
        if (kind == 3)
            zone.rules = {onTouch({{.kind = ActionKind::Launch, .velocity = random.direction() * 400}})};
        if (kind > 3)
            zone.rules = {onTouch({hurting()})};
    }
    level.markers.push_back({.position = place(), .gives = "key", .radius = 20});
    for (int count = 0; count < 150; ++count)
        level.markers.push_back({.position = random.within(room), .gives = "coin"});
    level.markers.push_back(
        {.name = "exit", .position = random.within({{100, 300}, {640, 560}}), .exit = true});
    return level;
}

/// Plays on, until the game is over, with keys that change at random, and calls `visit()` after each step.
template <typename Visit>
void playAtRandom(Game& game, Random& random, int steps, Visit visit) {
    const Player player = game.bodies().player.value_or(Player{});
    Vec2 stick;
    bool jumps = false;
    for (int step = 0; step < steps;) {
        if (random.below(3) == 0)
            stick = {random.below(3) - 1.0, random.below(4) > 0 ? -1.0 : random.below(2)};
        jumps = !jumps;
        Input input{steer(player, stick)};
        if (jumps)
            input.buttons.emplace_back(jumpButton);
        if (stick.y > 0)
            input.buttons.emplace_back(downButton);
        if (random.below(5) == 0)
            input.buttons.emplace_back(dashButton);
        for (int held = 1 + random.below(random.below(2) == 0 ? 6 : 36); held > 0; --held, ++step) {
            if (game.situation().finished || game.situation().lost)
                return;
            game.step(input);
            visit();
        }
    }
}

} // namespace carom::generated
