#pragma once

#include <carom/checks.h>
#include <carom/editing.h>

#include <map>

namespace carom {

/// The corners that a set of fixes moves and adds. Several may concern one wall, and each problem names the
/// walls as they were, so the corners are gathered first and reach the draft together.
class CornerPlan {
public:
    /// The draft must outlive it.
    explicit CornerPlan(Draft& draft) : draft_(draft) {}

    /// Moves an end, which is at `from` in the level. Ends that go to `from` then follow it.
    void moveEnd(WallId id, Vec2 from, Vec2 to);
    /// Puts a corner into the wall, unless it has one there. Returns that corner.
    Vec2 split(WallId id, Vec2 point);
    void carryOut();

private:
    Vec2 destinationOf(Vec2 point) const;

    Draft& draft_;
    std::map<WallId, std::vector<Vec2>> innerCorners_; ///< For each wall that changes.
    std::vector<Vec2> newCorners_;
    std::map<Vec2, Vec2, PointOrder> movedEnds_;
};

/// Adds a wall across the problem's gap, joined to the two walls that it names.
void closeGap(const Problem& problem, Draft& draft, CornerPlan& corners);

} // namespace carom
