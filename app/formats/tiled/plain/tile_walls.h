#pragma once

#include "formats/merging/shape_merger.h"
#include "formats/tiled/map/layer_data.h"
#include "formats/tiled/plain/stamps.h"

#include <unordered_map>

namespace carom::tiled {

/// Merges the collision shapes of a tile layer into their outline. It takes the layer's runs twice: first to
/// learn how far its shapes reach, and then to merge them as they pass.
class TileWalls {
public:
    /// With `solid`, every tile fills its cell, whatever shapes it has.
    TileWalls(const LayerTarget& target, bool solid, Pace& pace)
        : target_(target), maker_(target, solid), pace_(pace) {}

    void survey(const TileRun& run, const TileUse& use);
    /// Passes over a run whose tile was not surveyed.
    void add(const TileRun& run);
    /// Gives the walls to the level.
    void finish();

private:
    struct StampUse {
        Stamp stamp;
        std::int64_t cells = 0;
    };

    void makeMergers();
    void mergeBefore(std::int64_t row);

    const LayerTarget& target_;
    StampMaker maker_;
    Pace& pace_;
    std::unordered_map<std::uint64_t, StampUse> stamps_; ///< By global tile id.
    std::deque<ShapeMerger> mergers_;                    ///< By group.
    double rowsReachedBack_ = 0;                         ///< The most by any stamp, from its anchor.
    std::optional<std::int64_t> openRow_;
};

} // namespace carom::tiled
