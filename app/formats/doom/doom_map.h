#pragma once

// A Doom map, whichever of its three forms it came in.

#include "formats/reading/level_builder.h"

#include <array>

namespace carom::doom {

/// Positions have y turned to run down.
struct Linedef {
    Vec2 from;
    Vec2 to;
    bool blocksPlayer = false;
    int special = 0;
    std::array<int, 5> arguments{}; ///< In Doom's own form, the first is the tag.
    int frontSide = -1;             ///< Indices of sidedefs.
    int backSide = -1;
};

struct MapThing {
    Vec2 position;
    int type = 0;
    int angle = 0;
    int firstArgument = 0;
    int id = 0;
    bool isInGame = true; ///< Of one player, at the skill "Ultra-Violence".
};

struct Sector {
    double floor = 0;
    double ceiling = 0;
    QByteArray floorTexture;
    int special = 0;
    int tag = 0;
};

struct DoomMap {
    std::vector<Linedef> lines;
    std::vector<MapThing> things;
    std::vector<int> sectorOfSide;
    std::vector<Sector> sectors;
    bool hexenSpecials = false; ///< False in Doom's own form, which has no polyobjects.
};

/// Moves each polyobject from the room that stores it to where the game puts it. Returns their number.
std::size_t placePolyobjects(DoomMap& map, Pace& pace);
/// Adds its walls, ledges, doors, keys, teleporters, monsters and exits. Each kind has a layer.
void addGame(const DoomMap& map, LevelBuilder& builder, Pace& pace);

} // namespace carom::doom
