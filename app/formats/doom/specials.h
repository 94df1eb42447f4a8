#pragma once

// What each game's specials of lines and sectors do, as the engines' sources have them.

#include "formats/doom/doom_map.h"

namespace carom::doom {

struct Lock {
    std::vector<std::string> keys; ///< Any of them opens it. None: there is no lock.
    bool needsAll = false;
    /// Of Doom's two things of a colour, the card and the skull, the number of the only one that counts.
    int onlyThing = 0;
};

/// Where a floor goes.
struct FloorMove {
    enum class Target {
        Unknown, ///< Anywhere between its neighbours.
        Own,     ///< Its own height, and the amount.
        Lowest,  ///< Of the floors beside it,
        Highest,
        NextLower,
        NextHigher,
        LowestCeiling, ///< or their ceilings.
    };
    Target target = Target::Unknown;
    double amount = 0;    ///< Added to the target. Of stairs, the height of a step.
    bool returns = false; ///< It is a lift.
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const FloorMove&) const = default;
};

/// What a line does, whichever numbers its map has for that.
struct LineAction {
    enum class Kind {
        None, ///< Nothing that opens a way for the player.
        Door, ///< Opens a door, or moves a ceiling.
        Stairs,
        Donut,
        Move, ///< Moves a floor.
        Teleport,
        LineTeleport, ///< To the other line whose id is the tag.
        Exit,
    };

    Kind kind = Kind::None;
    int tag = 0;           ///< Of its sectors. With none, it works on the one behind it.
    bool isWalked = false; ///< It works when it is crossed, and not when it is pressed.
    Lock lock;
    int thingId = 0;         ///< Of a teleporter's destination.
    bool isReversed = false; ///< A line teleporter leads to the back of the other line.
    bool isOnce = false;     ///< A teleporter works only the first time.
    bool isShot = false;
    bool isSecret = false; ///< An exit leads to the secret map.
    FloorMove move;
};

LineAction actionOf(const Linedef& line, WadGame game, bool hexenSpecials);
/// Whether the game knows this special of Doom's form at all.
bool hasSpecial(WadGame game, int special);
/// Whether a player in the sector finishes the map.
bool endsMap(const Sector& sector, WadGame game, bool hexenSpecials);
/// What a player in the sector loses of its 100 health, about each second.
int damageIn(const Sector& sector, WadGame game, bool hexenSpecials);
/// Whether a timer or a boss's death moves it.
bool movesByItself(const Sector& sector, bool hexenSpecials);

} // namespace carom::doom
