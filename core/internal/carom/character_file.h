#pragma once

// A platformer's player in a file of its own, for other levels. Link carom::authoring.

#include <carom/level.h>

namespace carom {

/// All that decides how a player feels.
struct SavedCharacter {
    Player player; ///< Its place, layer, id and least window are the level's, and are not saved.
    Vec2 gravity;
    double tile = 32; ///< The size of the tiles that its lengths are meant for.
    bool operator==(const SavedCharacter&) const = default;
};

/// The same character among tiles of another size.
SavedCharacter fittedTo(SavedCharacter character, double tile);

std::string characterText(const SavedCharacter& character);
Result<SavedCharacter> parseCharacter(std::string_view text);

} // namespace carom
