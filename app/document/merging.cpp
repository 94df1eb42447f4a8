#include "document/merging.h"

#include "document/movers.h"
#include "document/transforming.h"

#include <QObject>

namespace carom::editor {
namespace {

/// The index of the layer with this name, which is shown, or else added open for editing.
std::uint32_t shownLayerLike(std::vector<Layer>& layers, const Layer& wanted) {
    auto found = std::ranges::find(layers, wanted.name, &Layer::name);
    if (found == layers.end())
        found = layers.insert(found, {wanted.name, wanted.color});
    found->visible = found->visible || !found->locked;
    return found - layers.begin();
}

template <typename T>
void append(std::vector<T>& things, const T& thing) {
    things.push_back(thing);
}

template <typename T>
void append(std::optional<T>& only, const T& thing) {
    only = thing;
}

} // namespace

Level partOf(const EditableLevel& level, const Selection& selection) {
    Level part;
    part.layers = level.level().layers;
    forEachSelected(level, selection, [&]<typename T>(const T& thing) { append(listOf<T>(part), thing); });
    for (const Mover* mover : selectedMovers(level, selection))
        std::erase_if(part.movers.emplace_back(*mover).walls,
                      [&](WallId wall) { return !selection.hasWall(wall); });
    return part;
}

std::size_t thingCount(const Level& level) {
    std::size_t count = 0;
    forEachKind([&]<typename T>() { count += thingsOf<T>(level).size(); });
    return count;
}

void merge(Draft& draft, const Level& other, Vec2 offset, std::uint32_t currentLayer) {
    // What arrives may land on existing corners, and must be free to move on from them.
    Selection added{.detached = true};
    std::vector<std::optional<std::uint32_t>> layerFor(other.layers.size());
    const std::size_t total = thingCount(other);
    std::unordered_map<WallId, WallId> newIds; // Of the movers' walls.
    for (const Mover& mover : other.movers) {
        for (const WallId wall : mover.walls)
            newIds.emplace(wall, 0);
    }
    forEachKind([&]<typename T>() {
        if (std::is_same_v<T, Mover> ||
            (infoOf(kindOf<T>()).most == 1 && !thingsOf<T>(draft.original().level()).empty()))
            return;
        for (T thing : thingsOf<T>(other)) {
            draft.pace().reach(added.count(), total);
            if (thing.layer != noLayer) {
                std::optional<std::uint32_t>& layer = layerFor[thing.layer];
                if (!layer)
                    layer = shownLayerLike(draft.settings().layers, other.layers[thing.layer]);
                thing.layer = draft.layers()[*layer].locked ? currentLayer : *layer;
            }
            Transform::moving({}, offset).applyTo(thing);
            const auto newId = std::is_same_v<T, Wall> ? newIds.find(thing.id) : newIds.end();
            added.of(kindOf<T>()).push_back(draft.add(std::move(thing)));
            if (newId != newIds.end())
                newId->second = added.walls().back();
        }
        std::ranges::sort(added.of(kindOf<T>()));
    });
    for (Mover mover : other.movers) {
        for (WallId& wall : mover.walls)
            wall = newIds[wall];
        draft.add(transformed(std::move(mover), Transform::moving({}, offset)));
    }
    if (added.isEmpty() && other.player)
        refuse(draft, QObject::tr("A level has only one player."));
    draft.selection = std::move(added);
}

} // namespace carom::editor
