#include "document/merging.h"

namespace carom::editor {
namespace {

/// The index of the layer with this name, which is added if need be, and opened for editing.
std::uint32_t editableLayerLike(std::vector<Layer>& layers, const Layer& wanted) {
    auto found = std::ranges::find(layers, wanted.name, &Layer::name);
    if (found == layers.end())
        found = layers.insert(found, wanted);
    found->visible = true;
    found->locked = false;
    return found - layers.begin();
}

} // namespace

Level partOf(const Level& level, const Selection& selection) {
    Level part;
    part.layers = level.layers;
    for (const WallId id : selection.walls)
        part.walls.push_back(*findWall(level.walls, id));
    for (const std::size_t index : selection.balls)
        part.balls.push_back(level.balls[index]);
    for (const std::size_t index : selection.markers)
        part.markers.push_back(level.markers[index]);
    if (selection.player)
        part.player = level.player;
    return part;
}

void merge(Draft& draft, const Level& other, Vec2 offset) {
    // What arrives may land on existing corners, and must be free to move on from them.
    Selection added{.detached = true};
    std::vector<std::optional<std::uint32_t>> layerFor(other.layers.size());
    for (Wall wall : other.walls) {
        std::optional<std::uint32_t>& layer = layerFor[wall.layer];
        if (!layer)
            layer = editableLayerLike(draft.layers(), other.layers[wall.layer]);
        wall.layer = *layer;
        wall.from = wall.from + offset;
        wall.to = wall.to + offset;
        added.walls.push_back(draft.addWall(std::move(wall)));
    }
    std::ranges::sort(added.walls);
    for (Ball ball : other.balls) {
        ball.position = ball.position + offset;
        added.balls.push_back(draft.balls().size());
        draft.balls().push_back(ball);
    }
    for (Marker marker : other.markers) {
        marker.position = marker.position + offset;
        added.markers.push_back(draft.markers().size());
        draft.markers().push_back(std::move(marker));
    }
    if (other.player && !draft.player) {
        draft.player = other.player;
        draft.player->position = other.player->position + offset;
        added.player = true;
    }
    draft.selection = std::move(added);
}

} // namespace carom::editor
