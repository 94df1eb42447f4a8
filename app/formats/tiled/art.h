#pragma once

#include "formats/roles/tile_painter.h"
#include "formats/tiled/map/model.h"

namespace carom::tiled {

/// A tile whose one shape is the frame of its image, from the top left corner on.
struct FramedTile {
    explicit FramedTile(const TileUse& original);
    FramedTile(const FramedTile&) = delete;
    FramedTile& operator=(const FramedTile&) = delete;
    ~FramedTile() = default;

    Tile tile;
    TileUse use;
};

/// Paints a Tiled map with those of its images that are at hand.
class MapArt {
public:
    MapArt(const Box& map, bool isWanted) : painter_(map, isWanted) {}

    bool wantsTile(const TileUse& use, double opacity) {
        return painter_.isWanted() && opacity > 0 && pictureOf(use).image;
    }
    void addCell(const TileUse& use, Vec2 cellSize, Vec2 anchor, double opacity);
    /// `frame` is where the shape of its FramedTile has come to lie.
    void addTile(const TileUse& use, std::span<const Vec2> frame, Vec2 offset, double opacity);
    /// False if it was not painted.
    bool addImage(const Node& layer, Vec2 offset, double opacity);
    std::optional<ImportedArt> finish() { return painter_.finish(); }

private:
    struct Picture {
        const QImage* image = nullptr;
        QRect part;
    };

    const Picture& pictureOf(const TileUse& use);
    const QImage* imageOf(const Node& owner);

    TilePainter painter_;
    std::map<std::pair<const Tileset*, std::int64_t>, Picture> pictures_;
};

} // namespace carom::tiled
