#pragma once

#include "formats/formats.h"
#include "formats/reading/tree.h"

namespace carom::tiled {

/// For a map that Carom did not write. `options` has a plan.
Imported importMapByRoles(const Node& map, const QString& path, const ReadOptions& options);

} // namespace carom::tiled
