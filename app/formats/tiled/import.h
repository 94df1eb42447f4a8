#pragma once

#include "formats/formats.h"

namespace carom::tiled {

/// Reads a map in either of Tiled's forms.
Imported readMap(const QByteArray& bytes, const QString& path, const ReadOptions& options);

} // namespace carom::tiled
