#pragma once

#include "formats/reading/level_builder.h"
#include "formats/roles/foreign.h"

#include <carom/pace.h>

namespace carom {

/// Whether a shape of this role becomes a zone, and not a marker.
inline bool takesAnArea(ImportRole role) {
    using enum ImportRole;
    return role == Zone || role == Exit || role == Hazard || role == Ladder || role == Portal;
}

/// A foreign thing that is no wall.
struct Entity {
    ForeignThing thing;
    ImportRole role = ImportRole::Marker;
    ThingId id = 0;
    std::string key;                 ///< That a door needs, or that any other entity gives.
    bool isSwitched = false;         ///< A door that opens as soon as its key is given.
    std::optional<Vec2> destination; ///< Of a portal.
    Counts needs;                    ///< Without which an exit does nothing.

    bool isZone() const;
    bool isMover() const { return role == ImportRole::Door || role == ImportRole::Platform; }
};

/// Makes typed markers and zones, doors and a player of a map's entities.
class EntityList {
public:
    void add(ForeignThing thing, ImportRole role) { entities_.push_back({std::move(thing), role}); }
    std::size_t size() const { return entities_.size(); }
    /// The first player's bounds. Other things of that role become markers. Call it before `giveTo`.
    std::optional<Box> takePlayer();
    /// `radius` is the player's, which sets the size of things that have none. Doors and platforms need
    /// walls, and are handed back.
    std::vector<Entity> giveTo(LevelBuilder& builder, double radius, bool isSideView, Pace& pace);

private:
    void resolveReferences();
    void addTypes(std::vector<ThingType>& types, double radius) const;

    std::vector<Entity> entities_;
};

} // namespace carom
