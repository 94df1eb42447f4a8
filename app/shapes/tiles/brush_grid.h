#pragma once

// The cells of the snap grid, and the shapes that the brush makes of them.

#include "shapes/tiles/solid_map.h"

#include <set>

namespace carom::editor {

using Tiles = std::set<Cell>;

/// Clockwise on screen.
Ring ringAround(const Box& box);

class BrushGrid {
public:
    /// The map must outlive it.
    BrushGrid(double size, const SolidMap& solids) : size_(size), solids_(solids) {}

    Cell tileAt(Vec2 point) const;
    /// Holds both tiles, and those between them.
    Box boundsOf(Cell first, Cell last) const;
    Box boundsOf(Cell tile) const { return boundsOf(tile, tile); }
    /// The tiles that the box overlaps.
    Box tilesUnder(const Box& box) const;
    /// In its middle.
    bool isSolid(Cell tile) const { return solids_.isSolidAt(middleOf(tile)); }

    /// Adds the tiles that a line passes through.
    void addAlong(Tiles& tiles, const Segment& line) const;
    /// One rectangle for each run of tiles in a column.
    Rings piecesOf(const Tiles& tiles) const;
    /// The tiles that are joined to `start`, and as solid or open as it is. Open ones that lead to the sky or
    /// to the player are filled like water, only up to the row of `start`. Empty if there are too many.
    Tiles flood(Cell start, const World& walls, std::optional<Vec2> player) const;

    /// The solid half of a rectangle of tiles, and then the open half. It rises the way of the drag, or
    /// towards the solid beside it, and hangs from a ceiling where it has no floor.
    std::pair<Ring, Ring> slope(Cell first, Cell last) const;
    /// The half of the tile that lies against a floor, or else a ceiling or a wall.
    Box spikesIn(Cell tile) const;
    /// The tops of a row's tiles, from left to right, where they are in the open.
    std::vector<Segment> ledgesAlong(Cell first, std::int32_t lastColumn) const;

private:
    Vec2 middleOf(Cell tile) const;
    Tiles floodBelow(std::int32_t topRow, Cell start, const World& walls) const;

    double size_;
    const SolidMap& solids_;
};

} // namespace carom::editor
