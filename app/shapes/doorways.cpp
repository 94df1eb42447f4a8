#include "shapes/doorways.h"

#include "edits/joining.h"
#include "edits/numbers.h"
#include "shapes/polygons.h"

#include <carom/query.h>

namespace carom::editor {

Segment stretchOf(const Wall& wall, Vec2 middle, double width) {
    const double size = distance(wall.from, wall.to);
    if (size <= width)
        return segmentOf(wall);
    const Vec2 along = (wall.to - wall.from) / size;
    const double start = std::clamp(dot(middle - wall.from, along) - width / 2, 0.0, size - width);
    return {start > weldDistance ? wall.from + along * start : wall.from,
            size - width - start > weldDistance ? wall.from + along * (start + width) : wall.to};
}

WallId cutOut(Draft& draft, WallId wall, const Segment& stretch) {
    if (draft.find<Wall>(wall)->from != stretch.from)
        wall = splitWall(draft, wall, stretch.from);
    if (draft.find<Wall>(wall)->to != stretch.to)
        splitWall(draft, wall, stretch.to);
    return wall;
}

std::optional<Segment> farFaceBehind(const EditableLevel& level, const RoomMap& rooms,
                                     const Segment& stretch) {
    const double deepest = 1.5 * usualDoorWidth(level.level());
    const Vec2 along = normalized(stretch.to - stretch.from);
    const double nudge = 100 * weldDistance;
    const WallFilter still{.accepts = [&level](WallId id) {
        return level.moverOf(id) == 0 && isOnEditableLayer(level.level(), *level.find<Wall>(id));
    }};
    for (const Vec2 inwards : {leftOf(along), -leftOf(along)}) {
        // From just within the gap, where the ray cannot run along a wall.
        const auto farPoint = [&](Vec2 end, Vec2 inset) -> std::optional<Vec2> {
            const Vec2 start = end + (inset + inwards) * nudge;
            const std::optional<Hit> hit = Query(level.world(), still).castRay(start, inwards * deepest);
            if (!hit)
                return std::nullopt;
            const Segment face = segmentOf(*level.find<Wall>(hit->wall));
            const double depth =
                cross(face.from - end, face.to - face.from) / cross(inwards, face.to - face.from);
            const Vec2 point = end + inwards * depth;
            return distance(face, point) <= weldDistance ? point : closestPoint(face, point);
        };
        const Vec2 middle = (stretch.from + stretch.to) / 2;
        const Ground within = rooms.groundAt(middle + inwards * nudge);
        const std::optional<Vec2> from = farPoint(stretch.from, along);
        const std::optional<Vec2> to = farPoint(stretch.to, -along);
        const std::optional<Vec2> between = farPoint(middle, {});
        // Void counts only as the gap between two rooms.
        if (from && to && between &&
            (within == Ground::Solid ||
             (within == Ground::Void && rooms.groundAt(middle - inwards * nudge) == Ground::Floor &&
              rooms.groundAt(*between + inwards * nudge) == Ground::Floor)))
            return Segment{*from, *to};
    }
    return std::nullopt;
}

void openBehind(Draft& draft, const RoomMap& rooms, const Wall& near) {
    const std::optional<Segment> far = farFaceBehind(draft.original(), rooms, segmentOf(near));
    if (!far)
        return;
    const Vec2 from = existingCorner(draft, far->from);
    const Vec2 to = existingCorner(draft, far->to);
    splitWallsThrough(draft, from, true);
    splitWallsThrough(draft, to, true);
    // The far face may be curved or bent, so its pieces are those that can be seen from the gap.
    const Vec2 across = near.to - near.from;
    const Vec2 inwards = normalized(leftOf(across) * dot(leftOf(across), from - near.from));
    const Vec2 depth = inwards * (1.5 * usualDoorWidth(draft.original().level()) + 1);
    const AreaTest strip({{near.from, near.to, near.to + depth, near.from + depth}});
    for (const Wall& wall : draft.editableWallsIn(strip.bounds())) {
        const Vec2 middle = (wall.from + wall.to) / 2;
        const Vec2 back = closestPoint(segmentOf(near), middle) - middle;
        if (strip.holdsInside(middle) && draft.moverOf(wall.id) == 0 &&
            !draft.original().world().castRay(middle + back * 0.001, back * 0.998))
            draft.remove<Wall>(wall.id);
    }
    for (const Segment& side : {Segment{near.from, from}, Segment{to, near.to}}) {
        Wall jamb = near;
        std::tie(jamb.from, jamb.to, jamb.oneWay) = std::tuple(side.from, side.to, false);
        if (!hasWallBetween(draft, jamb.from, jamb.to))
            draft.addPiece(std::move(jamb));
    }
}

void cutDoorway(Draft& draft, const RoomMap& rooms, WallId wall, const Segment& stretch) {
    const Wall gap = *draft.find<Wall>(cutOut(draft, wall, stretch));
    if (draft.moverOf(gap.id) == 0)
        openBehind(draft, rooms, gap);
    draft.remove<Wall>(gap.id);
}

void cutDoorways(Draft& draft, const RoomMap& rooms, double width, std::optional<Vec2> place) {
    const Selection selection = std::exchange(draft.selection, {});
    for (const WallId id : selection.walls()) {
        // A wall that has changed was the far face of an earlier one.
        if (const Wall* wall = draft.find<Wall>(id);
            !draft.hasChanged(id) && distance(wall->from, wall->to) >= width)
            cutDoorway(draft, rooms, id,
                       stretchOf(*wall, place.value_or((wall->from + wall->to) / 2), width));
    }
}

} // namespace carom::editor
