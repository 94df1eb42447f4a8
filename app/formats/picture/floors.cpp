#include "formats/picture/floors.h"

#include "looks/heights.h"

#include <carom/fields.h>
#include <carom/text.h>

namespace carom {

std::vector<HeightLabel> drawFloors(const Level& level, const Theme& theme, double leastLabelled,
                                    PictureSink& sink, Pace& pace) {
    std::vector<Floor> floors;
    std::ranges::copy_if(level.floors, std::back_inserter(floors),
                         [&](const Floor& floor) { return layerAt(level.layers, floor.layer).visible; });
    if (floors.empty())
        return {};
    std::ranges::stable_sort(floors, {}, &Floor::id);
    const FloorMap map(floors, [&pace](double /*share*/) {
        pace.poll();
        return true;
    });
    std::map<ThingId, double> rises; // By floor.
    for (const Mover& mover : level.movers) {
        for (const ThingId floor : mover.floors)
            rises[floor] += riseOf(mover, 1);
    }

    std::vector<HeightLabel> labels;
    for (FloorIndex index = 0; const Floor& floor : floors) {
        pace.tick();
        std::string number = numberText(floor.height);
        sink.beginGroup("Floor at " + number, shadeOfHeight(floor.height, theme));
        sink.addArea({&floor.points, 1}, 1);
        if (rises.contains(floor.id))
            number += " ↕ " + numberText(floor.height + rises[floor.id]);
        const Vec2 size = boundsOf(floor.points).size();
        if (const Vec2 middle = pointInside(floor.points);
            map.floorAt(middle) == index++ && std::min(size.x, size.y) >= leastLabelled)
            labels.push_back({middle, std::move(number)});
    }
    const auto isLifted = [&](FloorIndex floor) {
        return floor != noFloor && rises.contains(floors[floor].id);
    };
    for (const BorderMark::Kind kind : {BorderMark::Kind::Drop, BorderMark::Kind::TooLow}) {
        const bool isDrop = kind == BorderMark::Kind::Drop;
        sink.beginGroup(isDrop ? "Drops" : "No headroom", isDrop ? theme.warning : theme.later);
        for (const Border& border : level.player ? map.borders() : std::span<const Border>()) {
            pace.tick();
            if (const auto mark = markOf(border, map, *level.player);
                mark && mark->kind == kind && !isLifted(border.front) && !isLifted(border.back))
                sink.addLine(mark->line);
        }
    }
    sink.beginGroup("Lifts", theme.mover);
    for (const Floor& floor : floors) {
        for (std::size_t side = 0; side < floor.points.size() && rises.contains(floor.id); ++side)
            sink.addLine(sideOf(floor.points, side), true);
    }
    return labels;
}

} // namespace carom
