#pragma once

#include "formats/roles/stamps.h"

#include <carom/pace.h>

namespace carom {

/// Makes the walls of an import. Solids that touch or overlap become one outline, whose fronts face the open.
/// Tiles are kept as runs until all layers are read, and then merged from the top of the map down.
///
/// With `topsOnly`, a shape becomes one-way walls along its top. One whose own style is one-way keeps all its
/// sides.
class WallBuilder {
public:
    using TileId = std::uint32_t;

    WallBuilder(LevelBuilder& builder, Pace& pace) : builder_(builder), pace_(pace), maker_(builder) {}

    /// Every side becomes a wall, whatever it meets.
    void addAsDrawn(ForeignShape shape, bool topsOnly = false);
    /// A shape with an inside is a solid, and any other is kept as it was drawn.
    void addObject(ForeignShape shape, bool topsOnly);
    TileId defineTile(std::vector<ForeignShape> shapes, bool topsOnly, const TileGrid& grid);
    void placeTiles(TileId tile, Vec2 anchor, std::size_t count);
    bool hasWalls() const { return !runs_.empty() || !solids_.empty() || builder_.wallCount() > 0; }

    /// Gives the walls to the level. A solid that holds the whole map or all of `player` is the outline of a
    /// room. Returns whether the map's edge is a wall, which is proposed if `edgeIsWall` is absent.
    bool finish(const ForeignFrame& frame, std::optional<bool> edgeIsWall, const std::optional<Box>& player);

private:
    struct Solid {
        ForeignShape shape;
        bool topsOnly = false;
    };
    struct Run {
        FixedPoint start;
        TileId stamp = 0;
        std::uint32_t count = 1;
    };

    TileId keep(Stamp stamp);
    double topOf(const Run& run) const;
    Vec2 windowFor(Vec2 cellSize) const;
    /// False if that gave no wall.
    bool merge(Vec2 cellSize, const std::optional<Stamp>& border);
    bool addEdges(std::span<const StyledEdge> edges, bool topsOnly, const Box& kept);

    LevelBuilder& builder_;
    Pace& pace_;
    StampMaker maker_;
    std::vector<Solid> solids_;
    std::vector<Stamp> stamps_;
    /// By style and grid. Tiles that look different but collide alike then make one run.
    std::map<std::pair<std::uint32_t, std::uint32_t>, TileId> fullTiles_;
    std::deque<Run> runs_;
    std::size_t runsMerged_ = 0;
};

} // namespace carom
