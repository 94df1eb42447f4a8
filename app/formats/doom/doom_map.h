#pragma once

// A Doom map, whichever of its three forms it came in.

#include "formats/reading/level_builder.h"

#include <carom/pace.h>

#include <array>

namespace carom::doom {

/// Units, as the game has them.
inline constexpr double playerHeight = 56;
inline constexpr double playerRadius = 16;
inline constexpr double highestStep = 24;

/// Positions have y turned to run down.
struct Linedef {
    /// What sets its special off, where the map says that apart from the special.
    enum class Activation { Unknown, Cross, Use, Other };

    Vec2 from;
    Vec2 to;
    bool blocksPlayer = false;
    int special = 0;
    std::array<int, 5> arguments{}; ///< In Doom's own form, the first is the tag.
    int frontSide = -1;             ///< Indices of sidedefs.
    int backSide = -1;
    int id = 0;
    int lockNumber = 0;
    Activation activation = Activation::Unknown;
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
    QByteArray ceilingTexture;
    int light = 255;
};

struct DoomMap {
    std::vector<Linedef> lines;
    std::vector<MapThing> things;
    std::vector<int> sectorOfSide;
    std::vector<Sector> sectors;
    bool hexenSpecials = false; ///< False in Doom's own form, which has no polyobjects.
    bool hasScripts = false;
    std::map<QByteArray, std::string>
        flatColors;              ///< The mean colours of the floor textures that the file has.
    std::optional<WadGame> game; ///< Only if the file says.
};

/// Moves each polyobject from the room that stores it to where the game puts it. Returns their number.
std::size_t placePolyobjects(DoomMap& map, Pace& pace);
/// Adds its walls, floors, lifts, doors, switches, teleporters and exits. Each kind has a layer.
void addGeometry(const DoomMap& map, WadGame game, LevelBuilder& builder, Pace& pace);
/// Adds its player, keys, monsters and items.
void addThings(const DoomMap& map, WadGame game, LevelBuilder& builder);

} // namespace carom::doom
