#pragma once

#include "formats/doom/doom_map.h"

namespace carom::doom {

/// What a line does, whichever numbers its map has for that.
struct LineAction {
    enum class Kind {
        None, ///< Nothing that changes where the player can go.
        Door, ///< Opens a door.
        Stairs,
        Donut,
        Other, ///< Moves a floor or a ceiling, or might.
        Teleport,
        Exit,
    };

    Kind kind = Kind::None;
    int tag = 0;           ///< Of its sectors. With none, it works on the one behind it.
    bool isWalked = false; ///< It works when it is crossed, and not when it is pressed.
    const char* key = "";
    int thingId = 0; ///< Of a teleporter's destination.
};

LineAction actionOf(const Linedef& line, bool hexenSpecials);

} // namespace carom::doom
