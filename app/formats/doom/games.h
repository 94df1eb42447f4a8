#pragma once

// What each game's numbers for things stand for, as the engines' sources have them.

#include "formats/doom/doom_map.h"
#include "formats/doom/numbers.h"

namespace carom::doom {

struct ThingSort {
    enum class Kind { Key, Monster, Item };

    Kind kind;
    const char* name;
    Numbers numbers;
    double radius = 20;
    double speed = 0; ///< Units a second.
};

/// Null for scenery, and for a number that the game lacks.
const ThingSort* sortOf(WadGame game, int number);
/// Every key, in the order of ZDoom's lock numbers.
std::vector<std::string> keysOf(WadGame game);

/// The games that the map's things, lines and floors fit best, the likeliest first. Never empty.
std::vector<WadGame> gamesFitting(const DoomMap& map);
/// Whether `other` would find a key in the map where `game` finds none.
bool findsOtherKeys(const DoomMap& map, WadGame game, WadGame other);

} // namespace carom::doom
