#pragma once

#include "checks/space/escape/passage.h"

#include <unordered_map>

namespace carom {

/// The points at which a walk may turn, numbered: its start, and then the waypoints of each corner that
/// has been asked about.
class Stops {
public:
    using Index = FloorPlan::Index;
    struct Range {
        Index first = 0;
        Index last = 0; ///< Just past the end.
    };

    /// It refers to `barrier` and `pace`.
    Stops(const Barrier& barrier, Vec2 start, Pace& pace) : barrier_(barrier), pace_(pace) {
        stops_.push_back({start, 0, Passage::Possible});
    }

    std::size_t size() const { return stops_.size(); }
    Vec2 operator[](Index stop) const { return stops_[stop].position; }
    Range around(Index corner);
    /// The stops round the same corner, with this one. Not for the start.
    Range beside(Index stop) { return around(stops_[stop].corner); }
    Passage passageOf(Index stop);

private:
    struct Entry {
        Vec2 position;
        Index corner = 0;
        std::optional<Passage> passage;
    };

    const Barrier& barrier_;
    Pace& pace_;
    std::vector<Entry> stops_;
    std::unordered_map<Index, Range> ofCorner_;
};

} // namespace carom
