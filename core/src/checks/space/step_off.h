#pragma once

// A one-way wall does not push out a player that starts in it. The player walks off it, to either side.

#include "checks/space/floor_plan.h"

namespace carom {

bool overlapsOneWayWall(const FloorPlan& plan, Vec2 centre, double radius);

/// Places clear of every wall to which `world` lets the player go straight from `start`, nearest first.
/// Only some directions are tried, so one that it can get to may be missing.
std::vector<Vec2> placesToStepOff(const FloorPlan& plan, const World& world, Vec2 start, double radius,
                                  Pace& pace);

/// The first few of `places` that walls part from each other.
std::vector<Vec2> oneOnEachSide(const SegmentTree& walls, std::span<const Vec2> places);

} // namespace carom
