#pragma once

#include "formats/formats.h"

namespace carom::doom {

inline constexpr const char* secretExitName = "secret exit";

/// The maps that belong with the one that `options` choose, each with its exits leading to the next. Keys do
/// not travel.
Imported importEpisode(const QString& path, const QStringList& maps, const ReadOptions& options);

} // namespace carom::doom
