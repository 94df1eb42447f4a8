#pragma once

#include "checks/proof/area_map.h"

#include <carom/query.h>

namespace carom::proof {

/// Finds a walk between two points. It aims straight for the goal, and tries the ends of whatever is in the
/// way.
class Wayfinder {
public:
    /// Whether one of the extra walls is in the way of a leg that starts at that point.
    using Counts = std::function<bool(std::size_t extra, Vec2 start)>;

    /// It refers to the map. Besides the fixed walls it knows `extras`, of which it needs ends and `oneWay`.
    Wayfinder(const AreaMap& map, const std::vector<Wall>& extras, Pace& pace);

    /// The points after `start`. None if it finds no way within its limit.
    std::vector<Vec2> route(Vec2 start, Vec2 goal, const Counts& counts);

private:
    class Search;

    /// Where a walk may turn to get round a wall.
    const std::vector<Vec2>& turnsRound(WallId wall);
    std::vector<Vec2> turnsRoundFixed(FloorPlan::Index wall);
    std::vector<Vec2> turnsRoundExtra(const Wall& wall) const;

    const AreaMap& map_;
    const FloorPlan& plan_;
    Pace& pace_;
    World world_; ///< The fixed walls in the plan's order and then the extras, with ids from 1.
    std::unordered_map<WallId, std::vector<Vec2>> turnsOfWall_;
    std::unordered_map<FloorPlan::Index, std::vector<Vec2>> turnsOfCorner_;
};

} // namespace carom::proof
