#pragma once

// What the levels of a campaign have in common: types, prefabs and the character.

#include "edits/things.h"

namespace carom::editor {

/// Gives `live` each field in which `after` differs from `before`.
void followPlayer(const Player& before, const Player& after, Player& live);
/// A player that the draft has just placed becomes this character.
void adoptCharacter(Draft& draft, const Player& character);
/// Lets `editing` change things on hidden and locked layers too.
void editAllLayers(Draft& draft, const std::function<void(Draft&)>& editing);

/// What an edit of one level means for the others.
class SharedChange {
public:
    /// Both must outlive it. `name` is the level's.
    SharedChange(const Level& before, const Level& after, std::string name);

    /// Far quicker than `applyTo`, which may still find nothing to do.
    bool concerns(const Level& other) const;
    void applyTo(Draft& draft) const;

private:
    using Renames = std::map<std::string, std::string>;

    void compareTypes();
    void comparePrefabs();
    bool changesCharacter() const;
    void applyTypes(Draft& draft) const;
    void applyCharacter(Draft& draft) const;
    void applyPrefabs(Draft& draft) const;

    const Level& before_;
    const Level& after_;
    std::string name_;
    std::vector<std::pair<std::string, const ThingType*>> changedTypes_; ///< By their old names.
    std::vector<const ThingType*> newTypes_;
    std::vector<std::string> removedTypes_;
    Renames markerNames_; ///< At which exits may arrive.
    Renames prefabNames_;
    std::optional<std::pair<EditableLevel, EditableLevel>> versions_; ///< If it has prefabs.
    std::vector<ThingId> editedCopies_;
};

/// Calls `change` on each marker and zone that leads to the level.
void changeExitsTo(Draft& draft, const std::string& level,
                   const std::function<void(std::string& leadsTo, std::string& arrivesAt)>& change);
bool leadsTo(const Level& level, const std::string& name);

} // namespace carom::editor
