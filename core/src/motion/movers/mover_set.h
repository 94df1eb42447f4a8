#pragma once

#include "base/box_tree.h"
#include "collision/index/grid.h"
#include "floors/floor_set.h"

namespace carom {

/// A level's movers, and their walls at rest. It never changes.
class MoverSet {
public:
    /// A wall that `all` lacks, or that an earlier mover has, is passed over. `floors` may be null, and must
    /// outlive it. A door lets bodies through once it has risen by `headroom`.
    MoverSet(std::vector<Mover> movers, const Grid& all, const FloorSet* floors = nullptr,
             double headroom = 0);

    std::span<const Mover> all() const { return movers_; }
    MoverIndex ownerOf(WallId wall) const { return owners_.find(wall) - 1; }
    /// Whether some walls of movers block only at some heights.
    bool hasRises() const { return hasRises_; }
    /// False for a wall of a door that has risen, and for a ledge that a lift has made passable.
    bool blocks(WallId wall, const FloorSet::Progresses& progresses) const;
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
    const FloorSet* floors_;
    double headroom_;
    bool hasRises_;
};

} // namespace carom
