#pragma once

#include "formats/errors.h"
#include "formats/reading/outline.h"
#include "formats/tiled/layer_data.h"
#include "formats/tiled/model.h"

#include <carom/progress.h>

namespace carom::tiled {

/// Merges the collision shapes of an orthogonal or isometric tile layer into their outline.
class TileWalls {
public:
    /// With `solid`, every tile fills its cell, whatever shapes it has.
    TileWalls(const Projection& projection, bool solid, Pace& pace)
        : projection_(projection), solid_(solid), pace_(pace) {}

    void add(const TileRun& run, const TileUse& use);
    std::vector<Segment> finish();

private:
    /// One tile's shapes, merged, from the bottom left corner of its cell.
    struct Stamp {
        std::vector<Loop> loops;
        std::vector<std::pair<FixedPoint, FixedPoint>> lines;
        bool fillsCell = false;
    };

    Stamp stampOf(const TileUse& use);
    Vec2 cornerAt(std::int64_t column, std::int64_t row) const;

    const Projection& projection_;
    bool solid_;
    Pace& pace_;
    std::unordered_map<std::uint64_t, Stamp> stamps_; ///< By global tile id.
    bool mayOverlap_ = false;                         ///< Some shape reaches out of its cell.
    Outline areas_;
    Outline lines_;
};

} // namespace carom::tiled
