#pragma once

// A Doom map, whichever of its three forms it came in.

#include "formats/reading/level_builder.h"

namespace carom::doom {

/// Positions have y turned to run down.
struct Linedef {
    Vec2 from;
    Vec2 to;
    bool blocksPlayer = false;
    int special = 0;       ///< In Hexen's numbers. 0 in a map of Doom's own form.
    int firstArgument = 0; ///< Of the special.
};

struct MapThing {
    Vec2 position;
    int type = 0;
    int angle = 0;
    int firstArgument = 0;
};

struct DoomMap {
    std::vector<Linedef> lines;
    std::vector<MapThing> things;
    bool hexenSpecials = false; ///< False in Doom's own form, which has no polyobjects.
};

/// Moves each polyobject from the room that stores it to where the game puts it. Returns their number.
std::size_t placePolyobjects(DoomMap& map, Pace& pace);

} // namespace carom::doom
