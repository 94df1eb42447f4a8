#pragma once

#include "formats/roles/foreign.h"
#include "formats/roles/role_table.h"

namespace carom::tiled {

using SourceIds = std::vector<RoleTable::Id>;

/// Enters a map's properties and classes into the table of roles, and works out each one's meaning only once.
class SourceFinder {
public:
    /// `roles` must outlive it.
    explicit SourceFinder(RoleTable& roles) : roles_(roles) {}

    /// Adds those of the properties that are worth offering.
    void addProperties(const Properties& properties, SourceIds& ids);
    /// Adds its class or, where it has none and that says something, its name.
    void addClass(const ForeignThing& thing, bool isTile, SourceIds& ids);
    /// Whether all that the property says is that something is a wall, or is none.
    bool onlySaysWall(const Property& property);

private:
    struct Known {
        std::optional<RoleTable::Id> id;
        ImportRole role = ImportRole::Automatic;
    };

    const Known& find(const Property& property);

    RoleTable& roles_;
    std::map<QString, Known> properties_; ///< By "name=value".
    std::map<std::string, std::optional<RoleTable::Id>> classes_;
};

} // namespace carom::tiled
