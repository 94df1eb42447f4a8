#pragma once

// What the names that games give to things usually mean.

#include "formats/roles/plan.h"

#include <QStringList>

namespace carom {

struct Meaning {
    /// How sure a name is to mean a wall. Only the surest that a file has count.
    enum class Evidence { None, Ground, Wall, Collision };

    ImportRole role = ImportRole::Automatic;
    Evidence evidence = Evidence::None;
    bool isScenery = false;
    bool suggestsSideView = false;
    bool isPainted = false; ///< It is a layer of tiles.
};

/// In lower case, parted at capitals, digits and punctuation.
QStringList wordsOf(const QString& name);
Meaning meaningOf(const QString& name);
/// Of a property and its value, such as `walkable` and `false`. Absent if it is not worth offering.
std::optional<Meaning> meaningOf(const QString& property, const QString& value);
/// Whether a property of this name says where in the game an exit leads.
bool namesAnotherLevel(const QString& property);

} // namespace carom
