#pragma once

#include "level/json/shape.h"
#include "level/progress.h"

#include <carom/level.h>

namespace carom {

inline constexpr json::Format levelFormat{"carom", 1};

Result<Level> parseLevel(std::string_view text, const Progress& progress);

/// Takes the next piece of a file. Returns false to stop the writing.
using ByteSink = std::function<bool(std::string_view bytes)>;

/// Writes a `.carom` file in pieces, with walls in the level's order. False if the sink or `progress` stopped
/// it.
bool writeLevel(const Level& level, const ByteSink& sink, const Progress& progress = {});
std::string levelText(const Level& level);

} // namespace carom
