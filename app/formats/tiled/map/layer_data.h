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
    double share = 0;           ///< Of the layer's cells, how many came before this row.
};

/// The cells of a tile layer, which are decoded a piece at a time, so that a vast layer never lies in memory.
class LayerCells {
public:
    LayerCells(const Node& layer, bool infinite, LevelBuilder& builder);
    /// From the top down.
    void forEachRun(const std::function<void(const TileRun&)>& visit) const;

    /// The whole layer, or one chunk of it.
    struct Block {
        Node node;
        std::int64_t left = 0;
        std::int64_t top = 0;
        std::int64_t columns = 0;
        std::int64_t rows = 0;
    };
    const std::vector<Block>& blocks() const { return blocks_; }

private:
    Node holder_; ///< Of the encoding and the chunks: <data> in XML, and the layer in JSON.
    std::vector<Block> blocks_;
    std::int64_t cells_ = 0;
};

} // namespace carom::tiled
