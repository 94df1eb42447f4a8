#pragma once

#include "formats/formats.h"
#include "formats/reading/tree.h"

namespace carom::tiled {

/// Takes a parsed map in either of Tiled's forms.
Imported importMap(const Tree& tree, const QString& path, const ReadOptions& options);

} // namespace carom::tiled
