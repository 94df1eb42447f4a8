#include "checks/stand_in.h"

#include "play/stage.h"

#include <carom/types.h>

namespace carom {
namespace {

/// What touching a thing can do to the player's ways.
struct Consequences {
    void include(const Rules& rules) {
        using enum ActionKind;
        for (const Rule& rule : rules) {
            for (const Action& action : rule.then) {
                const ActionKind kind = action.kind;
                const bool onlyBars = (kind == Hurt && action.amount > 0) || kind == Lose;
                const bool onlyOpens = (kind == Add && action.amount > 0) || kind == Open || kind == Finish ||
                                       kind == Checkpoint || kind == Launch || kind == Wake;
                opens = opens || !onlyBars;
                bars = bars || !onlyOpens;
            }
        }
    }

    bool opens = false;
    bool bars = false;
};

} // namespace

std::optional<StandIn> standInFor(const Level& level) {
    if (!level.player || !isBoxed(*level.player))
        return std::nullopt;
    const BoxShape box = boxShapeOf(*level.player);
    const TypeIndex types(level.types);
    std::optional<StandIn> standIn = StandIn{level};
    standIn->level.player.emplace(*level.player).radius = box.radius;
    const auto mayGrow = [&](const auto& thing, Consequences touch) {
        touch.opens = touch.opens || thing.exit || !thing.gives.empty();
        touch.include(thing.rules);
        if (const ThingType* type = types.find(thing.type))
            touch.include(type->rules);
        standIn->mayMissAWay = standIn->mayMissAWay || (touch.opens && touch.bars);
        return !touch.bars;
    };

    // A marker is seen from the box's centre, so the circle must reach it from there.
    for (Marker& marker : standIn->level.markers) {
        if ((!marker.enemy || marker.exit || !marker.gives.empty()) && mayGrow(marker, {}))
            marker.radius = touchRadiusOf(marker, types.find(marker.type)) + (box.outerRadius() - box.radius);
    }
    // The circle can go to any part of the box but its corners.
    const double sharpness = box.radius - box.corner;
    const double cornerReach = length(Vec2{sharpness, sharpness}) - sharpness;
    for (Zone& zone : standIn->level.zones) {
        const Box area = boundsOf(zone.points).grown(cornerReach);
        if (cornerReach > 0 && !area.isEmpty() && mayGrow(zone, {zone.teleport.has_value(), teleports(zone)}))
            zone.points = {area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}};
    }
    return standIn;
}

} // namespace carom
