#pragma once

#include "checks/space/escape/passage.h"
#include "paths/bends.h"

#include <carom/pace.h>

#include <unordered_map>

namespace carom {

/// The points at which a walk may turn, numbered: its start, and then the bends round each corner that
/// has been asked about.
class Waypoints {
public:
    using Index = FloorPlan::Index;
    struct Range {
        Index first = 0;
        Index last = 0; ///< Just past the end.
    };

    /// The barrier and the pace must outlive it.
    Waypoints(const Barrier& barrier, Vec2 start, Pace& pace) : barrier_(barrier), pace_(pace) {
        waypoints_.push_back({start, 0, Passage::Possible});
    }

    std::size_t size() const { return waypoints_.size(); }
    Vec2 operator[](Index waypoint) const { return waypoints_[waypoint].position; }
    Range around(Index corner);
    /// The waypoints round the same corner, with this one. Not for the start.
    Range beside(Index waypoint) { return around(waypoints_[waypoint].corner); }
    Passage passageOf(Index waypoint);

private:
    std::vector<Bend> bendsRound(const FloorPlan::Corner& corner) const;

    struct Entry {
        Vec2 position;
        Index corner = 0;
        std::optional<Passage> passage;
    };

    const Barrier& barrier_;
    Pace& pace_;
    std::vector<Entry> waypoints_;
    std::unordered_map<Index, Range> ofCorner_;
};

} // namespace carom
