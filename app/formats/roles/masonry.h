#pragma once

#include "formats/merging/shape_merger.h"
#include "formats/roles/foreign.h"

namespace carom {

/// Makes the walls of an import by roles. Closed shapes that touch or overlap become one outline, whose
/// fronts face the open.
class Masonry {
public:
    Masonry(LevelBuilder& builder, Pace& pace) : builder_(builder), pace_(pace) {}

    /// `style` is a wall with no place yet. Of a one-way shape only the top is kept.
    void add(const ForeignShape& shape, Wall style);
    /// The same for a box.
    void addCells(const Box& cells, const Wall& style);
    /// Every side becomes a wall, whatever it meets.
    void addAsDrawn(const ForeignShape& shape, Wall style);
    /// Makes a solid frame round the map.
    void enclose(const Box& map, double thickness, const Wall& style);
    bool hasWalls() const { return !blocks_.empty() || builder_.wallCount() > 0; }
    void finish(Vec2 cellSize);

private:
    struct Block {
        std::size_t end = 0; ///< Of its points.
        std::uint32_t style = 0;
    };

    std::uint32_t numberOf(const Wall& style);
    void keep(std::span<const Vec2> loop, const Wall& style);
    void merge(bool oneWay, Vec2 window);
    bool isOutsideOfFrame(const Wall& wall) const;

    LevelBuilder& builder_;
    Pace& pace_;
    std::vector<Wall> styles_;
    std::map<Wall, std::uint32_t, StyleOrder> numbers_;
    std::vector<FixedPoint> points_;
    std::vector<Block> blocks_;
    Box frame_;
};

} // namespace carom
