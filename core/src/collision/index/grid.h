#pragma once

#include "base/hash_table.h"
#include "collision/geometry/solid.h"
#include "collision/index/cell_table.h"
#include "collision/index/slot_index.h"

#include <carom/world.h>

namespace carom {

/// A world's walls, and the cells that list them.
class Grid {
public:
    Grid(std::span<const Wall> walls, std::optional<double> cellSize);

    bool add(const Wall& wall);
    bool move(WallId id, Vec2 from, Vec2 to);
    bool remove(WallId id);

    /// Null if there is no such wall.
    const Solid* find(WallId id) const;
    WallMaterial materialOf(const Solid& wall) const {
        return wall.hasMaterial ? materials_.find(wall.id) : WallMaterial{};
    }
    bool hasMaterials() const { return materials_.size() > 0; }
    bool hasFences() const { return fences_ > 0; }
    /// The wall must exist.
    bool lets(WallId wall, BodyType bodyType) const {
        return hasFences() && materialOf(*find(wall)).lets(bodyType);
    }
    /// As it was drawn or last moved, with only what a collision needs.
    Wall wallOf(const Solid& solid) const;
    /// By slot. Free slots have id 0.
    std::span<const Solid> solids() const { return solids_; }
    std::size_t wallCount() const { return solids_.size() - freeSlots_.size(); }

    const CellTable& cells() const { return cells_; }
    double cellSize() const { return cellSize_; }
    double cellsPerUnit() const { return cellsPerUnit_; }
    /// Holds every wall, in cells. Edits only ever widen it.
    const Box& extent() const { return extent_; }
    std::size_t bytes() const;
    /// It changes with each edit, and no two grids ever have the same.
    std::uint64_t revision() const { return revision_; }
    /// The places that walls have come to or left since that revision. Absent if it is another grid's, or so
    /// old that much of the level may have changed.
    std::optional<std::span<const Segment>> editsSince(std::uint64_t revision) const;

private:
    /// Gives a valid new wall a slot, and lists it in no cell yet. Any other gets `noSlot`.
    Slot store(const Wall& wall, WallId id);
    void noteEdit(Slot slot);
    void admit(Slot slot);
    template <typename List>
    void list(Slot slot, List addListing);
    void unlist(Slot slot);
    void relistAll(double cellSize);

    LargeVector<Solid> solids_;
    std::vector<Slot> freeSlots_;
    SlotIndex slotsById_;
    HashTable<WallMaterial> materials_;
    std::size_t fences_ = 0; ///< Walls that let something through.
    CellTable cells_;
    double cellSize_ = 0;
    double cellsPerUnit_ = 0;
    Box extent_;
    double span_ = 0; ///< The listed walls' widths and heights, summed.
    std::uint64_t revision_ = 0;
    std::size_t rechooseAt_ = 0; ///< The count of walls at which an automatic cell size is chosen anew.
    std::vector<Segment> edits_; ///< One for each of the latest revisions.
};

inline const Grid& gridOf(const World& world) {
    return *world.grid_;
}

} // namespace carom
