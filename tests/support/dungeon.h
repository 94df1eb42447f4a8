#pragma once

// Dungeons that are a graph of rooms first and walls second, so that a search of the graph can judge the
// proof.

#include "support/generated.h"

#include <map>
#include <set>

namespace carom::generated {

struct Dungeon {
    static constexpr double roomSize = 256;

    /// In the wall between two rooms that lie side by side.
    struct Way {
        enum class Kind { Gap, Sliding, Swinging, Double, OneWay, Fence };
        int from = 0;
        int to = 0;
        Kind kind = Kind::Gap;
        std::string needs;
        bool spends = false;
    };

    int columns = 3;
    int rows = 2;
    std::vector<Way> ways;
    std::vector<std::pair<int, std::string>> keys; ///< With their rooms.
    std::map<int, int> pads;                       ///< From a room to a room. The start is in room 0.
    int exit = 0;
    int pillars = 0; ///< In each room, up to 12.

    Vec2 cornerOf(int room) const {
        const std::div_t place = std::div(room, columns);
        return Vec2{static_cast<double>(place.rem), static_cast<double>(place.quot)} * roomSize;
    }

    Level level() const {
        Level level{.player = Player{{128, 128}}};
        for (int room = 0; room < columns * rows; ++room) {
            const Vec2 corner = cornerOf(room);
            addSide(level, room, room % columns + 1 < columns ? room + 1 : -1, corner + Vec2{roomSize, 0},
                    {0, 1});
            addSide(level, room, room + columns, corner + Vec2{0, roomSize}, {1, 0});
            if (room % columns == 0)
                addWall(level.walls, corner, corner + Vec2{0, roomSize});
            if (room < columns)
                addWall(level.walls, corner, corner + Vec2{roomSize, 0});
            for (int pillar = 0; pillar < pillars; ++pillar)
                addPillar(level, corner, pillar);
        }
        std::map<int, int> keysInRoom;
        for (const auto& [room, name] : keys)
            level.markers.push_back(
                {.name = name,
                 .position = cornerOf(room) + Vec2{190, 170.0 + 36 * (keysInRoom[room]++ % 2)},
                 .gives = name});
        level.markers.push_back(
            {.name = "way out", .position = cornerOf(exit) + Vec2{60, 200}, .exit = true});
        for (const auto& [from, to] : pads) {
            const Vec2 at = cornerOf(from) + Vec2{200, 30};
            level.zones.push_back({"pad", {at, at + Vec2{20, 0}, at + Vec2{20, 20}, at + Vec2{0, 20}}});
            // Where two pads lead to each other, the player lands on one.
            if (to == 0)
                level.zones.back().restart = true;
            else
                level.zones.back().teleport =
                    cornerOf(to) + (pads.contains(to) ? Vec2{210, 40} : Vec2{128, 128});
        }
        return level;
    }

private:
    static void addPillar(Level& level, Vec2 corner, int index) {
        // Four stand in the room, and the others make those thicker.
        const Vec2 centre = corner + Vec2{index % 2 == 0 ? 96.0 : 160.0, index % 4 < 2 ? 92.0 : 156.0};
        const int ring = index / 4;
        const Box box = Box::around(centre, 10.0 - 4.5 * ring);
        addRoom(level.walls, box);
    }

    void addSide(Level& level, int room, int other, Vec2 start, Vec2 along) const {
        const auto way = std::ranges::find_if(ways, [&](const Way& candidate) {
            return std::minmax(candidate.from, candidate.to) == std::minmax(room, other);
        });
        if (way == ways.end())
            return addWall(level.walls, start, start + along * roomSize);
        const Vec2 first = start + along * 96;
        const Vec2 last = start + along * 160;
        addWall(level.walls, start, first);
        addWall(level.walls, last, start + along * roomSize);
        Mover door{.name = "door",
                   .slide = along * 64,
                   .seconds = 0.25,
                   .when = MoverTrigger::Touch,
                   .wait = 1,
                   .needs = way->needs,
                   .spends = way->spends};
        const auto addDoor = [&](Vec2 from, Vec2 to) {
            addWall(level.walls, from, to);
            door.walls = {level.walls.back().id};
            level.movers.push_back(door);
        };
        if (way->kind == Way::Kind::Sliding) {
            addDoor(first, last);
        } else if (way->kind == Way::Kind::Swinging) {
            door.slide = {};
            door.pivot = first;
            door.turn = way->from < way->to ? 90 : -90;
            addDoor(first, last);
        } else if (way->kind == Way::Kind::Double) {
            // Neither leaf alone leaves room for the player.
            addWall(level.walls, first, first + along * 8);
            addWall(level.walls, last, last - along * 8);
            addDoor(start + along * 128, last - along * 8);
            door.slide = -door.slide;
            addDoor(first + along * 8, start + along * 128);
        } else if (way->kind == Way::Kind::OneWay) {
            const bool frontFacesGoal = dot(leftOf(along), cornerOf(way->to) - cornerOf(way->from)) > 0;
            addWall(level.walls, frontFacesGoal ? first : last, frontFacesGoal ? last : first);
            level.walls.back().oneWay = true;
        } else if (way->kind == Way::Kind::Fence) {
            addWall(level.walls, first, last);
            level.walls.back().passes = {"player"};
        }
    }
};

/// A tree of rooms, with a door in each way and in one more, that takes all its keys to finish.
inline Dungeon keep(int side, int kindsOfKey, unsigned seed) {
    Random random(seed);
    Dungeon dungeon{.columns = side, .rows = side, .pillars = 12};
    std::vector<int> order{0};
    std::set<int> known{0};
    const int rooms = side * side;
    const int roomsPerKey = rooms / (kindsOfKey + 1);
    for (std::vector<int> trail{0}; !trail.empty();) {
        const int room = trail.back();
        std::vector<int> free{room - side, room + side, room % side > 0 ? room - 1 : -1,
                              room % side + 1 < side ? room + 1 : -1};
        std::erase_if(free, [&](int other) { return other < 0 || other >= rooms || known.contains(other); });
        if (free.empty()) {
            trail.pop_back();
            continue;
        }
        const int next = free[random.below(free.size())];
        const int stage = std::min(static_cast<int>(order.size()) / roomsPerKey, kindsOfKey);
        dungeon.ways.push_back(
            {room, next, Dungeon::Way::Kind::Sliding, stage == 0 ? "" : "key " + std::to_string(stage)});
        order.push_back(next);
        known.insert(next);
        trail.push_back(next);
    }
    for (int key = 1; key <= kindsOfKey; ++key)
        dungeon.keys.emplace_back(order[key * roomsPerKey - 1 - (key * 5) % roomsPerKey],
                                  "key " + std::to_string(key));
    dungeon.exit = order.back();
    return dungeon;
}

} // namespace carom::generated
