#include "canvas/items/items.h"
#include "looks/looks.h"

#include <carom/types.h>

namespace carom::editor {

void paintZones(Sketch& sketch, const PaintContext& context) {
    constexpr std::size_t maxInDetail = 300;
    constexpr std::size_t maxInView = 20'000;
    const Level& level = context.document.level();
    const TypeIndex types(level.types);
    const Situation& situation = context.playtest.game().situation();
    std::size_t painted = 0;
    std::vector<Segment> outlines;
    for (const Zone& zone : level.zones) {
        const Box bounds = boundsOf(zone.points);
        const Layer& layer = layerAt(level.layers, zone.layer);
        if (!layer.visible || !sketch.camera.visible().overlaps(bounds))
            continue;
        if (++painted > maxInDetail) {
            for (std::size_t side = 0; side < zone.points.size() && painted < maxInView; ++side)
                outlines.push_back(sideOf(zone.points, side));
            continue;
        }
        const Appearance look = appearanceOf(zone, types.find(zone.type), sketch.theme);
        const bool isSelected = context.document.selection().has({kindOf<Zone>(), zone.id});
        const bool isEntered = std::ranges::binary_search(
            situation.stays, Stay{playerBody, static_cast<std::uint64_t>(&zone - level.zones.data())});
        const bool isSpent = !context.playtest.game().isShown(zone);
        const QColor color = faded(look.color, layer.locked || isSpent ? 0.4 : 1);
        sketch.polygon(zone.points, isSelected ? solid(sketch.theme.selected, 1.5) : dashed(color, 1.25),
                       faded(color, isEntered ? 0.35 : 0.13));

        const Vec2 middle =
            encloses(zone.points, bounds.centre()) ? bounds.centre() : closestPoint(zone, bounds.centre());
        const double room = std::min(bounds.size().x, bounds.size().y) * sketch.camera.zoom;
        if (!look.icon.isEmpty() && room > 12)
            sketch.icon(middle, std::min(room - 2, 26.0), look.icon, color, look.image);
        if (isSelected || (look.icon.isEmpty() && room > 24))
            sketch.caption(bounds.min, zone.name, color, {0, -24}, {kindOf<Zone>(), zone.id});
    }
    sketch.lines(outlines, solid(faded(sketch.theme.zone, 0.6)));
}

} // namespace carom::editor
