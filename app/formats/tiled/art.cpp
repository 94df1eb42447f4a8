#include "formats/tiled/art.h"

#include "formats/tiled/map/shapes.h"

namespace carom::tiled {

FramedTile::FramedTile(const TileUse& original) : tile{original.tile->size}, use(original) {
    tile.shapes = {{{{0, 0}, {tile.size.x, 0}, tile.size, {0, tile.size.y}}}};
    use.tile = &tile;
}

/// Null if there is none that can be read.
const QImage* MapArt::imageOf(const Node& owner) {
    const Node source = owner["image"]["source"].orElse(owner["image"]);
    const QImage* image = source.text().empty() ? nullptr : &painter_.imageAt(source.filePath());
    return image && !image->isNull() ? image : nullptr;
}

const MapArt::Picture& MapArt::pictureOf(const TileUse& use) {
    const auto [known, isNew] = pictures_.try_emplace({use.tileset, use.index});
    if (!isNew)
        return known->second;
    const auto pixels = [](const Node& node) { return static_cast<int>(node.numberIn(0, 1e4, 0)); };
    const QSize size(static_cast<int>(use.tile->size.x), static_cast<int>(use.tile->size.y));
    if (const QImage* own = imageOf(use.tile->node))
        return known->second = {own, {{pixels(use.tile->node["x"]), pixels(use.tile->node["y"])}, size}};
    const QImage* sheet = imageOf(use.tileset->node);
    const int margin = pixels(use.tileset->node["margin"]);
    const int spacing = pixels(use.tileset->node["spacing"]);
    const QSize pitch = size + QSize(spacing, spacing);
    const int columns = sheet && !size.isEmpty() ? (sheet->width() - margin + spacing) / pitch.width() : 0;
    if (columns > 0 && use.index / columns * pitch.height() < sheet->height())
        known->second = {sheet,
                         {{margin + static_cast<int>(use.index % columns) * pitch.width(),
                           margin + static_cast<int>(use.index / columns) * pitch.height()},
                          size}};
    return known->second;
}

void MapArt::addCell(const TileUse& use, Vec2 cellSize, Vec2 anchor, double opacity) {
    addTile(use, shapesOf(FramedTile(use).use, use.tileset->fitsCell ? cellSize : use.tile->size)[0].points,
            anchor, opacity);
}

void MapArt::addTile(const TileUse& use, std::span<const Vec2> frame, Vec2 offset, double opacity) {
    if (!wantsTile(use, opacity))
        return;
    const auto [right, down, corner] =
        std::tuple(frame[1] - frame[0], frame[3] - frame[0], frame[0] + offset);
    const auto& [image, part] = pictureOf(use);
    painter_.paint(*image, part, {right.x, right.y, down.x, down.y, corner.x, corner.y}, opacity);
}

bool MapArt::addImage(const Node& layer, Vec2 offset, double opacity) {
    const QImage* image = painter_.isWanted() && opacity > 0 ? imageOf(layer) : nullptr;
    if (image)
        painter_.paint(*image, image->rect(),
                       QTransform(image->width(), 0, 0, image->height(), offset.x, offset.y), opacity);
    return image != nullptr;
}

} // namespace carom::tiled
