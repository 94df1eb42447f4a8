#pragma once

#include "formats/roles/foreign.h"
#include "formats/roles/role_table.h"

namespace carom {

/// A map cell by cell, as the first reading found it: enough to try out what is solid. Of a large map it has
/// only the top left part.
class MapSketch {
public:
    using Cell = std::uint32_t;
    /// All tiles, or all objects, that have the same sources.
    struct Sort {
        std::vector<RoleTable::Id> sources;
        bool isTile = false;
        std::vector<Cell> cells;
    };
    struct Object {
        std::size_t sort = 0;
        Box bounds;
        bool isPicture = false;
        bool isBare = false; ///< A shape with no name and no class.
    };

    /// The first call fixes the cells. With no edge there are none.
    void begin(const ForeignFrame& frame);
    std::size_t sortOf(RoleTable::Sources sources, bool isTile);
    void addTiles(std::size_t sort, const Box& run);
    void addObject(const ForeignThing& thing, RoleTable::Sources sources);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    std::size_t size() const { return static_cast<std::size_t>(columns_) * rows_; }
    Vec2 cellSize() const { return cellSize_; }
    std::optional<Cell> cellAt(Vec2 point) const;
    Vec2 middleOf(Cell cell) const;
    /// In the order in which they are painted.
    const std::vector<Sort>& sorts() const { return sorts_; }
    const std::vector<Object>& objects() const { return objects_; }

private:
    /// Visits the cells whose middles are in the box, while the budget lasts.
    void forEachCellIn(const Box& box, const std::function<void(Cell)>& visit);

    Vec2 origin_;
    Vec2 cellSize_;
    int columns_ = 0;
    int rows_ = 0;
    std::size_t work_ = 0;
    std::vector<Sort> sorts_;
    std::map<std::pair<std::vector<RoleTable::Id>, bool>, std::size_t> numbers_;
    std::vector<Object> objects_;
};

} // namespace carom
