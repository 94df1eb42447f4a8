#pragma once

#include "formats/formats.h"
#include "support/generated.h"

#include <carom/paths.h>

#include <cstdio>

namespace carom::bench {

/// The blocking lines of Freedoom 2's MAP12, as plain walls. Without it, that is printed.
inline std::optional<Level> doomLevel() {
    Result<Imported> doom =
        readLevelFile("/usr/share/games/doom/freedoom2.wad", {.map = "MAP12", .layers = {"Walls", "Fences"}});
    if (!doom)
        std::printf("No MAP12 (install freedoom): %s\n", describe(doom.error()).c_str());
    for (Wall& wall : doom ? std::span(doom->level.walls) : std::span<Wall>())
        wall = {wall.id, wall.from, wall.to};
    return doom ? std::optional(std::move(doom->level)) : std::nullopt;
}

/// Places that the player can walk to, each 40 from all the others.
inline std::vector<Vec2> walkablePlaces(const Level& level, std::size_t count) {
    const World world(level);
    const Box area = boundsOf(level.walls);
    PathFinder finder(world);
    generated::Random random(7);
    std::vector<Vec2> places{level.player->position};
    while (places.size() <= count) {
        const Vec2 place = random.within(area);
        if (std::ranges::all_of(places, [&](Vec2 other) { return distance(place, other) > 40; }) &&
            finder.find(place, places[0], level.player->radius))
            places.push_back(place);
    }
    return {places.begin() + 1, places.end()};
}

} // namespace carom::bench
