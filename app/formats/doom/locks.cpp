#include "formats/doom/locks.h"

#include "formats/doom/games.h"

namespace carom::doom {

Locks::Locks(const DoomMap& map, WadGame game, LevelBuilder& builder) : game_(game), builder_(builder) {
    for (const MapThing& thing : map.things) {
        if (const ThingSort* sort = sortOf(game, thing.type);
            sort && sort->kind == ThingSort::Kind::Key && thing.isInGame)
            keys_[sort->name].insert(thing.type);
    }
}

std::string Locks::jointKeyOf(const std::vector<std::string>& keys, bool needsAll) {
    std::string joint;
    for (const std::string& key : keys)
        joint += (joint.empty() ? "" : needsAll ? " and " : " or ") + key;
    if (keys.size() < 2 || !jointKeys_.insert(joint).second)
        return joint;
    Rules& rules = builder_.level().rules;
    for (const std::string& key : keys) {
        if (!needsAll || key == keys.front())
            rules.push_back({.then = {{.kind = ActionKind::Set, .counter = joint}}});
        rules.back().atLeast[key] = 1;
    }
    return joint;
}

std::string Locks::keyFor(const Lock& lock) {
    std::vector<std::string> present;
    std::ranges::copy_if(lock.keys, std::back_inserter(present), [&](const std::string& key) {
        return keys_.contains(key) && (lock.onlyThing == 0 || keys_[key].contains(lock.onlyThing));
    });
    if (lock.keys.empty() || (present.size() == 1 && (lock.keys.size() == 1 || !lock.needsAll)))
        return lock.keys.empty() ? "" : present[0];
    // Only in the games that have hubs can a key come from another map.
    const bool keysTravel = game_ == WadGame::Hexen || game_ == WadGame::Strife;
    const auto missing = std::ranges::find_if(
        lock.keys, [&](const std::string& key) { return std::ranges::count(present, key) == 0; });
    if (!keysTravel && missing != lock.keys.end() && (present.empty() || lock.needsAll)) {
        const std::string key = *missing + (!keys_.contains(*missing) ? ""
                                            : lock.onlyThing < 38     ? " card"
                                                                      : " skull");
        builder_.mention(CAROM_TEXT("core", "Keys that doors need, and that are not in this map: %1."), key);
        return key;
    }
    if (missing != lock.keys.end() && keysTravel)
        countLooseLock();
    return lock.needsAll || missing == lock.keys.end() || !keysTravel ? jointKeyOf(present, lock.needsAll)
                                                                      : "";
}

void Locks::countLooseLock() {
    builder_.count(CAROM_TEXT("core", "Locks that open more easily than in the game, since they are on no "
                                      "plain door or their keys may come from another map: %1."));
}

} // namespace carom::doom
