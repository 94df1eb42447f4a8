#pragma once

#include "formats/reading/tree.h"

#include <carom/vec2.h>

#include <QTransform>

namespace carom::tiled {

Vec2 mapped(const QTransform& transform, Vec2 point);
/// `rows` is the map's height in cells.
QTransform isometricTransform(Vec2 cellSize, double rows);

/// How a map's cells and objects appear on screen.
class Projection {
public:
    enum class Orientation { Orthogonal, Isometric, Oblique, Staggered, Hexagonal, Unknown };

    explicit Projection(const Node& map);

    bool is(Orientation orientation) const { return orientation_ == orientation; }
    /// Tiles need this, and objects do not.
    void requireKnown(const Node& map) const;
    Vec2 cellSize() const { return cellSize_; }
    /// From the coordinates of objects.
    const QTransform& toScreen() const { return toScreen_; }

    /// Where the bottom left corner of a cell's tile is drawn.
    Vec2 anchorOf(std::int64_t column, std::int64_t row) const;
    /// The corners of a cell, from its anchor. It is convex.
    const std::vector<Vec2>& cellCorners() const { return cellCorners_; }
    /// From one anchor of a row to the next. Absent where every other column is shifted.
    std::optional<Vec2> columnStep() const {
        return shift_.y == 0 ? std::optional(columnStep_) : std::nullopt;
    }

private:
    void stagger(const Node& map);

    Orientation orientation_ = Orientation::Unknown;
    Vec2 cellSize_;
    QTransform toScreen_;
    Vec2 firstAnchor_;
    Vec2 columnStep_;
    Vec2 rowStep_;
    std::vector<Vec2> cellCorners_;
    Vec2 shift_; ///< Of every other column, if it has a y, or else of every other row.
    bool shiftsEven_ = false;
};

} // namespace carom::tiled
