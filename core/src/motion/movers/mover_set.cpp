#include "motion/movers/mover_set.h"

namespace carom {

MoverSet::MoverSet(std::vector<Mover> movers, const Grid& all, const FloorSet* floors, double headroom)
    : movers_(std::move(movers)), grid_(claimWalls(all), std::nullopt), tree_(ranges_), floors_(floors),
      headroom_(headroom),
      hasRises_(std::ranges::any_of(movers_, [](const Mover& mover) { return riseOf(mover, 1) != 0; })) {}

bool MoverSet::blocks(WallId wall, const FloorSet::Progresses& progresses) const {
    if (const FloorSet::Ledge* ledge = floors_ ? floors_->ledgeOf(wall) : nullptr)
        return floors_->stops(*ledge, -Box::infinity, progresses);
    const MoverIndex door = ownerOf(wall);
    return !hasRisenClear(movers_[door], progresses(door), headroom_);
}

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
