#include "checks/space/escape/stops.h"

#include "checks/space/escape/waypoints.h"

namespace carom {

Stops::Range Stops::around(Index corner) {
    const auto [entry, isNew] = ofCorner_.try_emplace(corner);
    if (isNew) {
        entry->second.first = static_cast<Index>(size());
        for (const Vec2 point :
             waypointsAround(barrier_, barrier_.plan().corners()[corner], (*this)[0], pace_))
            stops_.push_back({point, corner});
        entry->second.last = static_cast<Index>(size());
    }
    return entry->second;
}

Passage Stops::passageOf(Index stop) {
    auto& [position, corner, passage] = stops_[stop];
    if (!passage)
        passage = passageAt(barrier_, barrier_.plan().corners()[corner], position, pace_);
    return *passage;
}

} // namespace carom
