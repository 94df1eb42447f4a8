#pragma once

#include "formats/merging/shape_pile.h"
#include "formats/reading/level_builder.h"

#include <carom/pace.h>

#include <deque>
#include <map>

namespace carom {

/// Merges any number of shapes into their outline, in time that grows with their number, and in memory that
/// follows the outline.
///
/// The plane is cut into windows. Each merges the shapes that reach into it, whole, and keeps the part of the
/// result that lies inside it. Edges that were cut at a seam between windows are joined again at the end.
class ShapeMerger {
public:
    /// `window` is in units. Shapes of one style need no `blend`.
    ShapeMerger(Vec2 window, LevelBuilder& builder, Pace& pace, StyleBlend blend = {});

    /// A loop, or with two points a line. One merger takes only one of the two. Loops that share a `grid`
    /// other than 0 must at most touch, and are quicker to merge.
    void add(std::span<const FixedPoint> points, FixedPoint offset = {}, std::uint32_t style = 0,
             std::uint32_t grid = 0);
    /// Lets go of the shapes above `y`. No later shape may reach there.
    void mergeAbove(double y);
    /// By line, and then along it. Empty if the builder only counts walls.
    std::vector<StyledEdge> finish();

private:
    /// Where a piece meets a seam. The two pieces of one edge agree in all but the rounding of `along`.
    struct SeamPoint {
        bool level = false;    ///< The seam runs along x.
        bool rising = false;   ///< The edge crosses it towards higher coordinates.
        std::int64_t seam = 0; ///< The index of the window after it.
        double along = 0;      ///< Units.
        std::size_t piece = 0; ///< Index into `pieces_`.
        auto side() const { return std::tuple(level, rising, seam); }
    };
    using WindowIndex = std::pair<std::int64_t, std::int64_t>; ///< Row and column.

    Box boundsOf(WindowIndex window) const;
    void merge(WindowIndex window, const ShapePile& pile);
    std::vector<std::size_t> successors();

    Vec2 window_;
    LevelBuilder& builder_;
    Pace& pace_;
    StyleBlend blend_;
    std::map<WindowIndex, ShapePile> piles_;
    std::deque<StyledEdge> pieces_; ///< The parts of edges, each inside one window.
    std::vector<SeamPoint> entries_;
    std::vector<SeamPoint> exits_;
};

} // namespace carom
