#include "document/doors.h"

#include "document/picking.h"
#include "edits/joining.h"
#include "edits/merging.h"
#include "edits/numbers.h"
#include "edits/transforming.h"
#include "shapes/doorways.h"

#include <carom/inspect.h>
#include <carom/query.h>

namespace carom::editor {
namespace {

/// How much wall goes straight on from the end of a span.
double wallBeyond(const EditableLevel& level, const Segment& span) {
    const Vec2 along = normalized(span.to - span.from);
    double longest = 0;
    for (const WallId id : wallsIn(level.world(), Box::around(span.to, weldDistance))) {
        for (const Vec2 end : {level.find<Wall>(id)->from, level.find<Wall>(id)->to}) {
            if (dot(normalized(end - span.to), along) > 0.999)
                longest = std::max(longest, distance(end, span.to));
        }
    }
    return longest;
}

/// The shortest open line between two corners that passes the point, and that some wall is in line with.
std::optional<DoorSite> doorwayAt(const Document& document, Vec2 point, double reach) {
    constexpr std::size_t mostCorners = 48;
    const double widest = 4 * usualDoorWidth(document.level());
    std::vector<Vec2> corners;
    for (const WallId id : wallsIn(document.world(), Box::around(point, widest))) {
        if (const Wall& wall = document.wall(id); document.level().layers[wall.layer].visible)
            corners.insert(corners.end(), {wall.from, wall.to});
    }
    sortUnique(corners);
    std::ranges::stable_sort(corners, {}, [&](Vec2 corner) { return distance(corner, point); });
    corners.resize(std::min(corners.size(), mostCorners));

    std::optional<DoorSite> best;
    double least = widest;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) {
            const auto [from, to] = std::minmax(corners[i], corners[k], PointOrder());
            const Segment span{from, to};
            const Vec2 nearest = closestPoint(span, point);
            const double width = distance(from, to);
            const double cost = width + distance(nearest, point);
            if (cost > least || nearest == from || nearest == to ||
                distance(nearest, point) > std::max(reach, width / 4))
                continue;
            const Vec2 inset = (to - from) / 1000;
            const Query walls(document.world());
            if (!walls.castRay(from + inset, to - from - inset * 2) &&
                !walls.nearestWall(nearest, width / 1000) &&
                wallBeyond(document.content(), span) + wallBeyond(document.content(), {to, from}) > 0) {
                best = {span};
                least = cost;
            }
        }
    }
    return best;
}

/// Square across a passage, between two walls that face each other.
std::optional<DoorSite> passageAt(const Document& document, Vec2 point) {
    const double widest = 2 * usualDoorWidth(document.level());
    const Query walls(document.world());
    const auto side = walls.nearestWall(point, widest / 2);
    const auto other = side ? walls.castRay(side->point, side->normal * widest) : std::nullopt;
    if (!other || dot(side->normal, other->normal) > -0.98)
        return std::nullopt;
    for (const WallId id : {side->wall, other->wall}) {
        if (document.content().moverOf(id) != 0 ||
            !isEditable(document.level().layers[document.wall(id).layer]))
            return std::nullopt;
    }
    const auto [from, to] = std::minmax(side->point, other->point, PointOrder());
    return DoorSite{{from, to}};
}

} // namespace

std::optional<DoorSite> doorSiteAt(const Document& document, Vec2 point, Vec2 snapped, double pixel) {
    const double reach = 2 * pickPixels * pixel;
    const auto nearest = editableWallNear(document, point, pixel);
    const Wall* wall = nearest ? &document.wall(nearest->wall) : nullptr;
    if (!wall || nearest->point == wall->from || nearest->point == wall->to) {
        const std::optional<DoorSite> doorway = doorwayAt(document, point, reach);
        std::optional<DoorSite> passage = passageAt(document, snapped);
        if (!passage) // The snapped point may lie on one of the walls.
            passage = passageAt(document, point);
        const auto widthOf = [](const DoorSite& site) { return distance(site.span.from, site.span.to); };
        return doorway && (!passage || widthOf(*doorway) < 1.25 * widthOf(*passage)) ? doorway : passage;
    }
    if (document.content().moverOf(wall->id) != 0)
        return DoorSite{segmentOf(*wall), wall->id};
    const double width = usualDoorWidth(document.level());
    return DoorSite{distance(wall->from, wall->to) <= 1.5 * width ? segmentOf(*wall)
                                                                  : stretchOf(*wall, snapped, width),
                    wall->id};
}

Mover doorAcross(const EditableLevel& level, const Segment& span, DoorModel model, Vec2 point) {
    Mover door{.name = unusedName(level.level().movers, QObject::tr("door").toStdString()),
               .seconds = 0.4,
               .when = MoverTrigger::Touch};
    door.wait = defaultsFor(door).wait;
    const Segment back{span.to, span.from};
    if (model == DoorModel::Sliding) {
        const double width = distance(span.from, span.to);
        const Segment& way =
            std::min(wallBeyond(level, span), width) >= std::min(wallBeyond(level, back), width) ? span
                                                                                                 : back;
        door.slide = way.to - way.from;
    } else {
        const Segment& arm = distance(span.from, point) <= distance(span.to, point) ? span : back;
        door.pivot = arm.from;
        door.turn = dot(leftOf(arm.to - arm.from), point - arm.from) >= 0 ? 90 : -90;
    }
    return door;
}

void addDoor(Draft& draft, const RoomMap& rooms, const DoorSite& site, DoorModel model, Vec2 point,
             std::uint32_t layer) {
    WallId wall = site.wall;
    if (wall == 0) {
        splitWallsThrough(draft, site.span.from);
        splitWallsThrough(draft, site.span.to);
        wall = draft.add(Wall{.from = site.span.from, .to = site.span.to, .layer = layer});
    } else {
        wall = cutOut(draft, wall, site.span);
        if (draft.moverOf(wall) == 0)
            openBehind(draft, rooms, Wall(*draft.find<Wall>(wall)));
    }
    Mover door = doorAcross(draft.original(), site.span, model, point);
    door.walls = {wall};
    // A door that is made again keeps its name and its lock.
    if (const Mover* old = draft.find<Mover>(draft.moverOf(wall));
        old && isDoor(*old) && old->walls == door.walls) {
        Mover changed = *old;
        std::tie(changed.slide, changed.pivot, changed.turn) = std::tie(door.slide, door.pivot, door.turn);
        draft.set(std::move(changed));
    } else {
        draft.add(std::move(door));
    }
    draft.selection = selectionOf<Wall>({wall});
}

void makeDoor(Draft& draft, DoorModel model) {
    draft.selection = selectionOf<Wall>(std::move(draft.selection.walls()));
    const std::vector<WallId>& walls = draft.selection.walls();
    if (walls.empty())
        return;
    const auto sizeOf = [&](WallId id) {
        return distance(draft.find<Wall>(id)->from, draft.find<Wall>(id)->to);
    };
    const Wall& longest = *draft.find<Wall>(std::ranges::max(walls, {}, sizeOf));
    const Vec2 along = normalized(longest.to - longest.from);
    Segment span = segmentOf(longest);
    for (const Vec2 corner : cornersOf(draft.original(), draft.selection)) {
        span.from = span.from + along * std::min(0.0, dot(corner - span.from, along));
        span.to = span.to + along * std::max(0.0, dot(corner - span.to, along));
    }
    Mover door = doorAcross(draft.original(), span, model, span.from);
    door.walls = walls;
    draft.add(std::move(door));
}

} // namespace carom::editor
