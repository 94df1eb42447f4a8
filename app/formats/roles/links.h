#pragma once

#include "formats/roles/entities.h"

namespace carom {

/// Works out where portals lead, which way platforms go, and what the exits need. False if a platform or a
/// portal is left without.
bool linkEntities(std::span<Entity> entities, Pace& pace);
/// The map that one of its properties names, without its folder and extension. May be empty.
std::string mapNamedBy(const ForeignThing& thing);

} // namespace carom
