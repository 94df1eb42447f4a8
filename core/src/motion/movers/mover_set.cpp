#include "motion/movers/mover_set.h"

namespace carom {

MoverSet::MoverSet(std::vector<Mover> movers, const Grid& all)
    : movers_(std::move(movers)), grid_(claimWalls(all), std::nullopt), tree_(ranges_) {}

std::vector<Wall> MoverSet::claimWalls(const Grid& all) {
    std::vector<Wall> walls;
    for (const Mover& mover : movers_) {
        Box range;
        for (const WallId id : mover.walls) {
            const Solid* wall = all.find(id);
            if (!wall || ownerOf(id) != noMover)
                continue;
            owners_.set(id, static_cast<MoverIndex>(ranges_.size()) + 1);
            walls.push_back(all.wallOf(*wall));
            range.include(sweptBounds(mover, wall->segment).grown(tolerance::overlap));
        }
        ranges_.push_back(range);
    }
    return walls;
}

} // namespace carom
