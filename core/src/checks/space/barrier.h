#pragma once

#include "checks/space/gaps.h"
#include "checks/space/parity_sets.h"

#include <carom/pace.h>

namespace carom {

/// What holds a circle back: the walls, linked wherever they cross or leave a gap too narrow for it.
/// The circle is held in exactly when a cycle of walls and links winds round it, which is when the
/// cycle crosses a ray from its centre an odd number of times.
class Barrier {
public:
    /// A gap is tight from the first to the second of these widths, in radii.
    static constexpr double narrowestTightGap = 1;
    static constexpr double widestTightGap = 2.2;

    /// The plan must outlive it.
    Barrier(const FloorPlan& plan, Vec2 start, double radius, Pace& pace);

    const FloorPlan& plan() const { return plan_; }
    Vec2 start() const { return start_; }
    double radius() const { return radius_; }
    double clearance() const { return clearanceOf(radius_); }

    bool holdsStart() const { return holdsStart_; }
    /// A crossing is a link of no width.
    const std::vector<Gap>& links() const { return links_; }
    /// False if there were too many links to keep. `holdsStart` and `pieceOf` are exact even then.
    bool hasAllLinks() const { return hasAllLinks_; }
    bool hasCrossings() const { return hasCrossings_; }
    /// The gaps about as wide as the circle, whether it passes or not.
    const std::vector<Gap>& tightGaps() const { return tightGaps_; }
    /// Equal for walls that are joined or linked, directly or through others.
    FloorPlan::Index pieceOf(FloorPlan::Index wall) const { return pieces_.rootOf(plan_.cornersOf(wall)[0]); }
    /// Whether the ring that a wall across `gap` would close goes round the start. Nothing if it closes none.
    std::optional<bool> wouldRingStart(const Gap& gap) const;

private:
    bool crossesRay(Vec2 from, Vec2 to) const;
    bool isOdd(const Gap& gap) const;
    bool join(FloorPlan::Index cornerA, FloorPlan::Index cornerB, bool odd);
    void link(const Gap& gap);

    const FloorPlan& plan_;
    Vec2 start_;
    double radius_;
    ParitySets pieces_;
    std::vector<Gap> links_;
    std::vector<Gap> tightGaps_;
    bool holdsStart_ = false;
    bool hasAllLinks_ = true;
    bool hasCrossings_ = false;
};

/// The x at which a segment meets the row `y`. An end on the row counts as above it, so that a chain
/// through such an end crosses once.
inline std::optional<double> crossingOfRow(const Segment& segment, double y) {
    const auto [from, to] = segment;
    if ((from.y > y) == (to.y > y))
        return std::nullopt;
    return from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y));
}

} // namespace carom
