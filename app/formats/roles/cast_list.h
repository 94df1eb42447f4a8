#pragma once

#include "formats/reading/level_builder.h"
#include "formats/roles/foreign.h"
#include "formats/roles/plan.h"

namespace carom {

/// Makes typed markers and zones, doors and a player of the foreign things that are no walls.
class CastList {
public:
    struct Door {
        ForeignThing thing;
        std::string needs;
    };

    void add(ForeignThing thing, ImportRole role) { parts_.push_back({std::move(thing), role}); }
    std::size_t size() const { return parts_.size(); }
    /// The first player's. Other things of that role become markers. It must be asked before `giveTo`.
    std::optional<Box> takePlayer();
    /// `radius` is the player's, which sets the size of things that have none. Doors need walls, and are
    /// handed back.
    std::vector<Door> giveTo(LevelBuilder& builder, double radius, Pace& pace);

private:
    struct Part {
        ForeignThing thing;
        ImportRole role = ImportRole::Marker;
        ThingId id = 0;

        bool isZone() const;
    };

    void resolveReferences();
    std::vector<ThingType> typesOf(double radius) const;

    std::vector<Part> parts_;
};

} // namespace carom
