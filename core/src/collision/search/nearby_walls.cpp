#include "collision/search/nearby_walls.h"

#include "collision/search/area_search.h"

namespace carom {

void NearbyWalls::gather(const Grid& grid, const Box& area) {
    constexpr std::size_t mostWalls = 24;
    revision_ = grid.revision();
    bounds_.clear();
    // The wider the area, the longer it serves.
    for (const double margin : {1.5, 0.25}) {
        area_ = area.grown(margin * std::max(area.size().x, area.size().y));
        walls_.clear();
        appendSomeWallsInBox(grid, area_.grown(tolerance::storage), mostWalls, walls_);
        isComplete_ = walls_.size() <= mostWalls;
        if (isComplete_)
            break;
    }
    for (const Solid* wall : walls_)
        bounds_.push_back(boundsOf(wall->segment).grown(tolerance::storage));
}

} // namespace carom
