#include "formats/tiled/map/area.h"

#include "formats/tiled/map/dialect.h"
#include "formats/tiled/map/layer_data.h"

namespace carom::tiled {
namespace {

Box areaOfCells(const LayerCells::Block& block, const Projection& projection) {
    Box area;
    for (const std::int64_t corner : {0, 1, 2, 3}) {
        const Vec2 anchor = projection.anchorOf(block.left + corner % 2 * (block.columns - 1),
                                                block.top + corner / 2 * (block.rows - 1));
        for (const Vec2 point : projection.cellCorners())
            area.include(anchor + point);
    }
    return block.columns > 0 && block.rows > 0 ? area : Box();
}

Box areaOfChunks(const Node& parent, const Projection& projection) {
    Box area;
    for (const auto& [node, kind] : layersOf(parent)) {
        if (kind == LayerKind::Group)
            area.include(areaOfChunks(node, projection));
        if (kind != LayerKind::Tiles)
            continue;
        LevelBuilder unused(0);
        const LayerCells cells(node, true, unused);
        for (const LayerCells::Block& block : cells.blocks())
            area.include(areaOfCells(block, projection));
    }
    return area;
}

} // namespace

Box areaOf(const Node& map, const Projection& projection) {
    if (map["infinite"].flag())
        return areaOfChunks(map, projection);
    return areaOfCells({.columns = static_cast<std::int64_t>(map["width"].numberIn(0, 1e9, 0)),
                        .rows = static_cast<std::int64_t>(map["height"].numberIn(0, 1e9, 0))},
                       projection);
}

} // namespace carom::tiled
