#pragma once

#include "formats/reading/level_builder.h"
#include "formats/reading/tree.h"

namespace carom::tiled {

/// Cells side by side in one row, all with the same tile.
struct TileRun {
    std::int64_t column = 0;
    std::int64_t row = 0;
    std::int64_t length = 0;
    std::uint64_t globalId = 0; ///< With its flags. 0 for empty cells.
};

/// Decodes a tile layer a piece at a time, so that a vast one never lies in memory.
void forEachRun(const Node& layer, bool infinite, LevelBuilder& builder,
                const std::function<void(const TileRun&)>& visit);

} // namespace carom::tiled
