#pragma once

// Campaigns for tests and benchmarks.

#include "support/generated.h"

#include <carom/campaign.h>
#include <carom/game.h>

namespace carom::generated {

inline void addLevel(Campaign& campaign, const std::string& name, Level level,
                     std::optional<Vec2> position = {}) {
    setLevel(campaign.levels.emplace_back(CampaignLevel{name, name + ".carom", position}), std::move(level));
    campaign.start = campaign.levels.front().name;
}

inline void editLevel(Campaign& campaign, const std::string& name, const std::function<void(Level&)>& edit) {
    CampaignLevel& entry = campaign.levels[campaign.find(name).value()];
    Level level = *entry.level;
    edit(level);
    setLevel(entry, std::move(level));
}

/// A level of tiles of 32. `#` is solid and `-` a one-way floor. `@` is the start, `E` an exit, `k` a key,
/// `b` the key to the double jump, `c` a coin, `^` kills, and `D` is a door that needs the key.
inline Level tiled(const std::vector<std::string>& rows, const Player& character) {
    Level level{.physics = {.gravity = {0, character.mode == PlayerMode::Platformer ? 980.0 : 0}}};
    const int height = static_cast<int>(rows.size());
    const int width = static_cast<int>(rows[0].size());
    const auto tileAt = [&](int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? ' ' : rows[y][x];
    };
    // A wall for each run of sides that are between solid and free.
    const auto addRuns = [&](bool isLevel) {
        for (int line = 0; line <= (isLevel ? height : width); ++line) {
            const auto sideAt = [&](int along) {
                const char before = isLevel ? tileAt(along, line - 1) : tileAt(line - 1, along);
                const char after = isLevel ? tileAt(along, line) : tileAt(line, along);
                return (before == '#') != (after == '#') ? 1 : isLevel && after == '-' ? 2 : 0;
            };
            const auto pointAt = [&](int along) {
                return (isLevel ? Vec2{1.0 * along, 1.0 * line} : Vec2{1.0 * line, 1.0 * along}) * 32;
            };
            for (int along = 0, first = 0; along <= (isLevel ? width : height); ++along) {
                if (sideAt(along) == sideAt(along - 1))
                    continue;
                if (sideAt(along - 1) != 0) {
                    addWall(level.walls, pointAt(first), pointAt(along));
                    level.walls.back().oneWay = sideAt(along - 1) == 2;
                }
                first = along;
            }
        }
    };
    addRuns(true);
    addRuns(false);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec2 middle{32.0 * x + 16, 32.0 * y + 16};
            const char tile = rows[y][x];
            if (tile == '@')
                level.player.emplace(character).position = middle;
            if (tile == 'E')
                level.markers.push_back({.name = "exit", .position = middle, .exit = true, .radius = 8});
            if (const std::string key = tile == 'k'   ? "key"
                                        : tile == 'b' ? "boots"
                                        : tile == 'c' ? "coin"
                                                      : "";
                !key.empty())
                level.markers.push_back({.name = key, .position = middle, .gives = key, .radius = 8});
            if (tile == '^')
                level.zones.push_back(
                    {.points = {middle + Vec2{-14, 16}, middle, middle + Vec2{14, 16}},
                     .rules = {{.on = RuleTrigger::Touch, .then = {{.kind = ActionKind::Hurt}}}}});
            if (tile == 'D') {
                addWall(level.walls, middle - Vec2{0, 16}, middle + Vec2{0, 16});
                level.movers.push_back({.name = "door",
                                        .walls = {level.walls.back().id},
                                        .slide = {0, -32},
                                        .seconds = 0.25,
                                        .when = MoverTrigger::Touch,
                                        .wait = 3,
                                        .needs = "key"});
            }
        }
    }
    return level;
}

/// It jumps onto a ledge of three tiles, and with the boots of six.
inline Player hero() {
    return {.radius = 12,
            .mode = PlayerMode::Platformer,
            .jump = 112,
            .airJumps = 1,
            .locked = true,
            .airJumpsNeeds = "boots"};
}

/// A row of screens of 40 by 12 tiles with pits and blocks, which can be crossed both ways. The boots lie in
/// the middle one, and the exit is on a high ledge of the last.
inline Campaign screensInARow(int screens, unsigned seed) {
    Random random(seed);
    Campaign campaign;
    for (int screen = 0; screen < screens; ++screen) {
        std::vector<std::string> rows(12, std::string(40, ' '));
        rows[0] = rows[10] = rows[11] = std::string(40, '#');
        for (int y = 1; y < 10; ++y) {
            rows[y][0] = y < 8 || screen == 0 ? '#' : ' ';
            rows[y][39] = y < 8 || screen + 1 == screens ? '#' : ' ';
        }
        for (int x = 5; x < 32; x += 6 + random.below(3)) {
            const int height = random.below(3);
            for (int column = x; column < x + 2; ++column) {
                rows[10][column] = height == 0 ? '^' : '#';
                for (int y = 10 - height; y < 10; ++y)
                    rows[y][column] = '#';
            }
        }
        rows[9][2] = '@';
        if (screen == screens / 2)
            rows[7][36] = 'b';
        if (screen + 1 == screens) {
            rows[4][37] = 'E';
            rows[5].replace(36, 3, "###");
        }
        addLevel(campaign, "screen " + std::to_string(screen), tiled(rows, hero()), Vec2{1280.0 * screen, 0});
    }
    return campaign;
}

/// Levels that are rows of rooms, as a graph that a plain search can go through.
struct RoomWorld {
    enum class Gap { Open, OneWay, Door, SpendingDoor };
    struct Room {
        Gap gap = Gap::Open; ///< On its left. A one-way wall leads to the right.
        int doorKey = 0;
        int key = -1;     ///< That lies here.
        int toLevel = -1; ///< Of its exit.
        int toRoom = 0;
        bool endsGame = false;
    };
    std::vector<std::vector<Room>> levels;

    static RoomWorld random(Random& random) {
        RoomWorld world;
        world.levels.resize(2 + random.below(4));
        for (std::vector<Room>& level : world.levels)
            level.resize(1 + random.below(3));
        for (std::vector<Room>& level : world.levels) {
            for (Room& room : level) {
                room = {static_cast<Gap>(random.below(4)), random.below(2),
                        random.below(3) == 0 ? random.below(2) : -1};
                if (random.below(4) > 0) {
                    room.toLevel = random.below(static_cast<int>(world.levels.size()));
                    room.toRoom = random.below(static_cast<int>(world.levels[room.toLevel].size()));
                }
            }
        }
        world.levels.back().back().endsGame = true;
        return world;
    }

    static std::string nameOf(int level) { return "level " + std::to_string(level); }

    /// The player arrives on a room's exit, if that has one.
    Level levelAt(int index) const {
        const std::vector<Room>& rooms = levels[index];
        Level level{.player = Player{{150, 150}}};
        addRoom(level.walls, {{0, 0}, {300.0 * static_cast<double>(rooms.size()), 300}});
        for (std::size_t number = 0; number < rooms.size(); ++number) {
            const Room& room = rooms[number];
            const double x = 300.0 * static_cast<double>(number);
            if (number > 0) {
                addWall(level.walls, {x, 0}, {x, 110});
                addWall(level.walls, {x, 190}, {x, 300});
            }
            if (number > 0 && room.gap != Gap::Open) {
                addWall(level.walls, {x, 110}, {x, 190});
                level.walls.back().oneWay = room.gap == Gap::OneWay;
                if (room.gap != Gap::OneWay)
                    level.movers.push_back({.walls = {level.walls.back().id},
                                            .slide = {0, -80},
                                            .seconds = 0.25,
                                            .when = MoverTrigger::Touch,
                                            .wait = 1,
                                            .needs = "key " + std::to_string(room.doorKey),
                                            .spends = room.gap == Gap::SpendingDoor});
            }
            if (room.key >= 0)
                level.markers.push_back(
                    {.position = {x + 80, 70}, .gives = "key " + std::to_string(room.key)});
            if (room.endsGame)
                level.markers.push_back({.position = {x + 220, 70}, .exit = true});
            Marker& arrival = level.markers.emplace_back(
                Marker{.name = "room " + std::to_string(number), .position = {x + 150, 230}});
            if (room.toLevel >= 0) {
                arrival.exit = true;
                arrival.leadsTo = nameOf(room.toLevel);
                arrival.arrivesAt = "room " + std::to_string(room.toRoom);
            }
        }
        return level;
    }

    Campaign campaign() const {
        Campaign all;
        for (int level = 0; level < std::ssize(levels); ++level)
            addLevel(all, nameOf(level), levelAt(level));
        return all;
    }
};

/// A hole of golf with a bend, whose cup leads to the next.
inline Level golfHole(const std::string& next, std::uint64_t par) {
    Level level{.balls = {{.position = {60, 60}}}, .physics = {.drag = 150, .fastestShot = 700}, .par = par};
    addLoop(level.walls, std::vector<Vec2>{{0, 0}, {400, 0}, {400, 400}, {280, 400}, {280, 120}, {0, 120}});
    level.markers.push_back(
        {.name = "cup", .position = {340, 340}, .exit = true, .radius = 10, .leadsTo = next});
    return level;
}

} // namespace carom::generated
