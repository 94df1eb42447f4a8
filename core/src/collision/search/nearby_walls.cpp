#include "collision/search/nearby_walls.h"

#include "collision/search/area_search.h"

namespace carom {

void NearbyWalls::follow(const Obstacles& walls, const Box& area) {
    const bool isCurrent = walls.grid.revision() == revision_;
    if (isCurrent && inner_.area.holds(area))
        return;
    inner_.area = area.grown(std::max(area.size().x, area.size().y) / 4);
    if (!isCurrent || !outer_.area.holds(inner_.area))
        gather(walls, inner_.area);
    inner_.entries.clear();
    for (const Entry& entry : outer_.entries) {
        if (entry.bounds.overlaps(inner_.area))
            inner_.entries.push_back(entry);
    }
}

void NearbyWalls::gather(const Obstacles& walls, const Box& area) {
    constexpr std::size_t mostWalls = 32;
    revision_ = walls.grid.revision();
    for (const double margin : {1.0, 0.1}) {
        outer_.area = area.grown(margin * std::max(area.size().x, area.size().y));
        found_.clear();
        appendSomeWallsInBox(walls, outer_.area.grown(tolerance::storage), mostWalls, found_);
        isComplete_ = found_.size() <= mostWalls;
        if (isComplete_)
            break;
    }
    outer_.entries.clear();
    for (const Solid* wall : found_)
        outer_.entries.push_back({boundsOf(wall->segment).grown(tolerance::storage), wall});
}

} // namespace carom
