#pragma once

// From where the player touches a marker: within its radius, and never through a wall.

#include "checks/space/barrier.h"
#include "checks/space/region.h"

#include <carom/pace.h>

namespace carom {

struct MarkerSpot {
    Vec2 position;
    double radius = 0;
};

/// The segments of the trees that are within `reach` of `path`, and some farther ones.
std::vector<Segment> segmentsNear(std::span<const SegmentTree* const> trees, const Segment& path,
                                  double reach, Pace& pace);

/// Whether the wall would come between the marker and a player at `centre`. A marker on a wall is on both of
/// its sides, and one that the player's own circle covers is behind none.
bool hidesMarker(const Segment& wall, Vec2 marker, Vec2 centre, double playerRadius);
/// Whether the player at `centre` is near enough, and none of the barrier's walls hides the marker.
bool touchesMarker(const Barrier& barrier, const MarkerSpot& marker, Vec2 centre);

/// Places where the player has room among the barrier's walls, and touches the marker. A player that walks up
/// to the marker first touches it on the rim of its radius, or on the edge of a wall's shadow, and there is a
/// place in each stretch of those lines. `others`, which may be null, are further walls that cut the lines
/// and cast shadows.
std::vector<Vec2> placesTouching(const Barrier& barrier, const MarkerSpot& marker, const SegmentTree* others,
                                 Pace& pace);
/// Whether it is touched from anywhere in a region of the barrier, which spreads from those `landings`.
bool mayTouchMarker(const Barrier& barrier, const MarkerSpot& marker, Region::Probe& region,
                    std::span<const Vec2> landings, Pace& pace);

} // namespace carom
