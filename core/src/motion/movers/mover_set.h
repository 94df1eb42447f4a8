#pragma once

#include "base/box_tree.h"
#include "collision/index/grid.h"

namespace carom {

/// A place in the level's list of movers.
using MoverIndex = int;
inline constexpr MoverIndex noMover = -1;

/// A level's movers, and their walls at rest. It never changes.
class MoverSet {
public:
    /// A wall that `all` lacks, or that an earlier mover has, is passed over.
    MoverSet(std::vector<Mover> movers, const Grid& all);

    std::span<const Mover> all() const { return movers_; }
    MoverIndex ownerOf(WallId wall) const { return owners_.find(wall) - 1; }
    /// Of the movers' walls alone.
    const Grid& grid() const { return grid_; }
    /// Holds every place that its walls can come to.
    const Box& rangeOf(MoverIndex mover) const { return ranges_[mover]; }
    /// Visits the movers whose ranges overlap the area.
    template <typename Visit>
    void forEachNear(const Box& area, Visit visit) const {
        tree_.forEachOver(area, visit);
    }

private:
    std::vector<Wall> claimWalls(const Grid& all);

    std::vector<Mover> movers_;
    HashTable<MoverIndex> owners_; ///< Counted from 1, since the table cannot hold 0.
    std::vector<Box> ranges_;
    Grid grid_;
    BoxTree tree_;
};

} // namespace carom
