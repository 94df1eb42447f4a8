#include "checks/stand_in.h"

#include "play/stage.h"

#include <carom/types.h>

namespace carom {
namespace {

/// How far a corner of the box lies beyond the largest circle that fits into that corner.
double cornerReachOf(const Level& level) {
    if (!level.player)
        return 0;
    const BoxShape box = boxShapeOf(*level.player);
    return length(Vec2{1, 1} * (box.radius - box.corner)) - (box.radius - box.corner);
}

} // namespace

std::optional<Level> standInFor(const Level& level) {
    if (!level.player || !isBoxed(*level.player))
        return std::nullopt;
    const BoxShape box = boxShapeOf(*level.player);
    Level standIn = level;
    standIn.player->radius = box.radius;
    // A marker is seen from the box's centre, so the circle must reach it from there.
    const TypeIndex types(level.types);
    for (Marker& marker : standIn.markers)
        marker.radius = touchRadiusOf(marker, types.find(marker.type)) + (box.outerRadius() - box.radius);
    const double reach = cornerReachOf(level);
    for (Zone& zone : standIn.zones) {
        if (const Box area = boundsOf(zone.points).grown(reach); reach > 0 && !teleports(zone) && !area.isEmpty())
            zone.points = {area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}};
    }
    return standIn;
}

bool cornerMayTeleport(const Level& level) {
    return cornerReachOf(level) > 0 &&
           std::ranges::any_of(level.zones, [](const Zone& zone) { return zone.teleport.has_value(); });
}

} // namespace carom
