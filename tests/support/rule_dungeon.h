#pragma once

// A dungeon whose doors are worked by rules.

#include "support/dungeon.h"
#include "support/rule_scenes.h"

namespace carom::generated {

inline std::string linkToDoor(std::size_t mover) {
    return "mover:" + std::to_string(mover + 1);
}

/// In a corner of the room, where the player can keep clear of it. There are three such corners.
inline Zone plateIn(const Dungeon& dungeon, int room, int corner, Rules rules) {
    const Vec2 place = std::array{Vec2{30, 30}, Vec2{226, 30}, Vec2{226, 226}}.at(corner);
    return zoneOver(Box::around(dungeon.cornerOf(room) + place, 6), std::move(rules));
}

/// A keep in which every fifth door is opened by a switch in the room before it, and whose exit wants two
/// coins from each room.
inline Level withSwitchesAndCoins(const Dungeon& keep, ActionKind switches, double seconds = 0) {
    Level level = keep.level();
    const int rooms = keep.columns * keep.rows;
    for (std::size_t index = 0; index < level.movers.size(); index += 5) {
        Mover& door = level.movers[index];
        door.id = index + 1;
        door.when = MoverTrigger::Rule;
        const Vec2 place = level.walls[door.walls[0] - 1].from;
        const auto way = std::ranges::min_element(keep.ways, {}, [&](const Dungeon::Way& one) {
            return distance((keep.cornerOf(one.from) + keep.cornerOf(one.to)) / 2 + Vec2{128, 128}, place);
        });
        const Rules rules{onTouch({acting(switches, linkToDoor(index), seconds)})};
        level.zones.push_back(plateIn(keep, way->from, static_cast<int>(index / 5 % 2), rules));
        // A door that shuts again needs a plate for the way back.
        if (seconds > 0)
            level.zones.push_back(plateIn(keep, way->to, 2, rules));
    }
    level.types = {
        {.name = "coin", .size = 16, .rules = {onTouch({adding("coin"), acting(ActionKind::Hide)})}}};
    Marker& exit = level.markers.back();
    exit.exit = false;
    exit.rules = {onTouch({acting(ActionKind::Finish)}, {{"coin", 2 * rooms}})};
    for (int room = 0; room < rooms; ++room) {
        for (const Vec2 place : {Vec2{50, 128}, Vec2{128, 206}})
            level.markers.push_back({.position = keep.cornerOf(room) + place, .type = "coin"});
    }
    return level;
}

} // namespace carom::generated
