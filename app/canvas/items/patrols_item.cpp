#include "canvas/items/items.h"
#include "document/enemies.h"
#include "looks/looks.h"

#include <carom/types.h>

namespace carom::editor {

void paintPatrols(Sketch& sketch, const PaintContext& context) {
    constexpr std::size_t maxLegs = 2000;
    const Level& level = context.document.level();
    const TypeIndex types(level.types);
    std::size_t legs = 0;
    for (const Marker& marker : level.markers) {
        if (!marker.enemy || marker.enemyPatrol.empty() || !isOnVisibleLayer(level, marker))
            continue;
        const std::vector<Vec2> round = patrolPointsOf(marker);
        if (!boundsOf(round).overlaps(sketch.camera.visible()) || (legs += round.size()) > maxLegs)
            continue;
        const bool isLit = context.paintedSelection().has({kindOf<Marker>(), marker.id});
        const QColor color =
            faded(appearanceOf(marker, types.find(marker.type), sketch.theme).color, isLit ? 1 : 0.55);
        // A patrol of one point comes back along the same line.
        for (std::size_t index = 0; index < (round.size() == 2 ? 1 : round.size()); ++index) {
            const Segment leg = sideOf(round, index);
            const Vec2 middle = (leg.from + leg.to) / 2;
            sketch.line(leg, dashed(color, isLit ? 1.5 : 1));
            sketch.arrow({middle, middle + normalized(leg.to - leg.from) * sketch.camera.pixel()},
                         solid(color, 1.5));
        }
        for (const Vec2 stop : marker.enemyPatrol)
            sketch.knob(stop, 3, Qt::NoPen, color, true);
    }
}

} // namespace carom::editor
