#include "document/layering.h"

namespace carom::editor {
namespace {

void moveToLayer(Draft& draft, Wall wall, std::uint32_t layer) {
    wall.layer = layer;
    draft.setWall(std::move(wall));
}

} // namespace

void removeLayer(Draft& draft, std::uint32_t layer) {
    if (draft.layers().size() == 1)
        return;
    draft.layers().erase(draft.layers().begin() + layer);
    for (const Wall& wall : draft.original().walls) {
        if (wall.layer == layer)
            draft.removeWall(wall.id);
        else if (wall.layer > layer)
            moveToLayer(draft, wall, wall.layer - 1);
    }
}

void swapLayers(Draft& draft, std::uint32_t first, std::uint32_t second) {
    std::swap(draft.layers()[first], draft.layers()[second]);
    for (const Wall& wall : draft.original().walls) {
        if (wall.layer == first || wall.layer == second)
            moveToLayer(draft, wall, wall.layer == first ? second : first);
    }
}

} // namespace carom::editor
