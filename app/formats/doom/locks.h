#pragma once

#include "formats/doom/specials.h"

namespace carom::doom {

/// Turns a map's locks into the one key that a mover can need.
class Locks {
public:
    /// The builder must outlive it.
    Locks(const DoomMap& map, WadGame game, LevelBuilder& builder);

    /// A key that the level's rules give once the player has any one of these, or else all of them.
    std::string jointKeyOf(const std::vector<std::string>& keys, bool needsAll);
    /// The one key that a door with this lock needs. Empty for none.
    std::string keyFor(const Lock& lock);
    void countLooseLock();

private:
    WadGame game_;
    LevelBuilder& builder_;
    std::map<std::string, std::set<int>> keys_; ///< Those in the map, each with the numbers of its things.
    std::set<std::string> jointKeys_;
};

} // namespace carom::doom
