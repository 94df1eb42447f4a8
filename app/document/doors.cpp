#include "document/doors.h"

#include "document/picking.h"
#include "edits/joining.h"
#include "edits/merging.h"
#include "edits/movers.h"
#include "edits/numbers.h"
#include "edits/transforming.h"
#include "looks/ground.h"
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

/// Whether no wall crosses it or lies along it.
bool isClearSpan(const World& world, const Segment& span) {
    const Vec2 inset = (span.to - span.from) / 1000;
    const Query walls(world);
    return !walls.castRay(span.from + inset, span.to - span.from - inset * 2) &&
           !walls.nearestWall((span.from + span.to) / 2, length(inset));
}

bool canHoldDoor(const Document& document, WallId wall) {
    return document.content().moverOf(wall) == 0 && isOnEditableLayer(document.level(), document.wall(wall));
}

/// The shortest open line between two corners that passes the point, and that some wall is in line with.
std::optional<DoorSite> doorwayAt(const Document& document, Vec2 point, double reach) {
    constexpr std::size_t maxCorners = 48;
    const double widest = 4 * usualDoorWidth(document.level());
    std::vector<Vec2> corners;
    for (const WallId id : wallsIn(document.world(), Box::around(point, widest))) {
        if (const Wall& wall = document.wall(id); isOnVisibleLayer(document.level(), wall))
            corners.insert(corners.end(), {wall.from, wall.to});
    }
    sortUnique(corners);
    std::ranges::stable_sort(corners, {}, [&](Vec2 corner) { return distance(corner, point); });
    corners.resize(std::min(corners.size(), maxCorners));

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
            if (isClearSpan(document.world(), span) &&
                !Query(document.world()).nearestWall(nearest, width / 1000) &&
                wallBeyond(document.content(), span) + wallBeyond(document.content(), {to, from}) > 0) {
                best = {span};
                least = cost;
            }
        }
    }
    return best;
}

/// Square across a corridor, between two walls that face each other.
std::optional<DoorSite> crossingAt(const Document& document, Vec2 point) {
    const double usual = usualDoorWidth(document.level());
    const Query walls(document.world());
    const auto side = walls.nearestWall(point, 8 * usual);
    const auto other = side ? walls.castRay(side->point, side->normal * (16 * usual)) : std::nullopt;
    if (!other || dot(side->normal, other->normal) > -0.98 || !canHoldDoor(document, side->wall) ||
        !canHoldDoor(document, other->wall))
        return std::nullopt;
    // A wide space is a room, unless it is much longer still.
    const double width = distance(side->point, other->point);
    const Vec2 middle = (side->point + other->point) / 2;
    const auto widthsFree = [&](double way) {
        return 2 * walls.castRay(middle, leftOf(side->normal) * (2 * way * width)).value_or(Hit{.t = 1}).t;
    };
    if (width > 2 * usual && widthsFree(1) + widthsFree(-1) < 3)
        return std::nullopt;
    const auto [from, to] = std::minmax(side->point, other->point, PointOrder());
    return DoorSite{{from, to}};
}

/// Exactly along the line, if that runs through the open from wall to wall.
std::optional<DoorSite> siteBetweenWalls(const Document& document, const RoomMap& rooms,
                                         const Segment& line) {
    const auto [from, to] = std::minmax(line.from, line.to, PointOrder());
    const auto isHeld = [&](Vec2 end) {
        const auto post = Query(document.world()).nearestWall(end, weldDistance);
        return post && canHoldDoor(document, post->wall);
    };
    const bool fits = distance(from, to) > weldDistance && isHeld(from) && isHeld(to) &&
                      isClearSpan(document.world(), {from, to}) && !rooms.isSolidAt((from + to) / 2);
    return fits ? std::optional(DoorSite{{from, to}}) : std::nullopt;
}

/// Between the first walls that lie within `reach` of the point, each way.
std::optional<DoorSite> siteThrough(const Document& document, const RoomMap& rooms, Vec2 point, Vec2 reach) {
    const Query walls(document.world());
    const std::optional<Hit> first = walls.castRay(point, -reach);
    const std::optional<Hit> last = walls.castRay(point, reach);
    return first && last ? siteBetweenWalls(document, rooms, {first->point, last->point}) : std::nullopt;
}

/// In a side view, from the ceiling over the point to the floor under it. `snapped` says how far along.
std::optional<DoorSite> gateAt(const Document& document, const RoomMap& rooms, Vec2 point, Vec2 snapped) {
    if (!isSideView(document.level()))
        return std::nullopt;
    const Vec2 down = normalized(document.level().physics.gravity);
    const Vec2 reach = down * (16 * usualDoorWidth(document.level()));
    const std::optional<DoorSite> site =
        siteThrough(document, rooms, snapped + down * dot(point - snapped, down), reach);
    return site ? site : siteThrough(document, rooms, point, reach);
}

double widthOf(const DoorSite& site) {
    return distance(site.span.from, site.span.to);
}

/// The doorway or the corridor that the point is in. `snapped` says how far along a corridor.
std::optional<DoorSite> openingAt(const Document& document, const RoomMap& rooms, Vec2 point, Vec2 snapped,
                                  double reach) {
    std::optional<DoorSite> crossing = crossingAt(document, point);
    if (crossing) {
        const Vec2 along = leftOf(normalized(crossing->span.to - crossing->span.from));
        if (const auto onGrid = crossingAt(document, point + along * dot(snapped - point, along)))
            crossing = onGrid;
        // Neither the inside of a thick wall nor the gap between two rooms is a corridor.
        const auto [from, to] = crossing->span;
        const Ground ground = rooms.groundAt((from + to) / 2);
        if (ground == Ground::Solid ||
            (ground == Ground::Void && rooms.groundAt(from + (from - to) / 1000) == Ground::Floor))
            crossing.reset();
    }
    const std::optional<DoorSite> doorway = doorwayAt(document, point, reach);
    if (!doorway && !crossing)
        return gateAt(document, rooms, point, snapped);
    return doorway && (!crossing || widthOf(*doorway) < 1.25 * widthOf(*crossing)) ? doorway : crossing;
}

/// Whether a door in this stretch of a wall would open the air of a side view to the ground, or to the
/// outside.
bool opensTheGround(const Document& document, const RoomMap& rooms, const Segment& stretch) {
    const Segment back = farFaceBehind(document.content(), rooms, stretch).value_or(stretch);
    const Vec2 middle = (stretch.from + stretch.to) / 2;
    const Vec2 depth = (back.from + back.to) / 2 - middle;
    const Vec2 inwards = (depth == Vec2{} ? leftOf(stretch.to - stretch.from) : depth) / 1000;
    return rooms.groundAt(middle - inwards) != rooms.groundAt(middle + depth + inwards);
}

/// Whether a door in this stretch of a wall would have floor on both its sides.
bool joinsTwoFloors(const Document& document, const RoomMap& rooms, const Segment& stretch) {
    const Vec2 middle = (stretch.from + stretch.to) / 2;
    const Vec2 aside = leftOf(stretch.to - stretch.from) / 1000;
    return (rooms.groundAt(middle + aside) == Ground::Floor &&
            rooms.groundAt(middle - aside) == Ground::Floor) ||
           farFaceBehind(document.content(), rooms, stretch);
}

void setSecret(Draft& draft, WallId id, bool secret) {
    Wall wall = *draft.find<Wall>(id);
    if (isSecret(wall) == secret)
        return;
    std::erase_if(wall.properties, [](const Property& property) { return property.name == secretProperty; });
    if (secret)
        wall.properties.push_back({std::string(secretProperty), true});
    draft.set(std::move(wall));
}

/// A door that is made again keeps its name and its lock.
void hangDoor(Draft& draft, Mover door) {
    if (const Mover* old = draft.find<Mover>(draft.moverOf(door.walls.front()));
        old && isCalledDoor(*old) && old->walls == door.walls) {
        Mover changed = *old;
        std::tie(changed.slide, changed.pivot, changed.turn, changed.rise) =
            std::tie(door.slide, door.pivot, door.turn, door.rise);
        draft.set(std::move(changed));
    } else {
        draft.add(std::move(door));
    }
}

} // namespace

std::optional<DoorSite> doorSiteAt(const Document& document, const RoomMap& rooms, Vec2 point, Vec2 snapped,
                                   double pixel) {
    const double reach = pickPixels * pixel;
    const auto nearest = editableWallNear(document, point, pixel);
    if (!nearest)
        return openingAt(document, rooms, point, snapped, 2 * reach);
    const Wall& wall = document.wall(nearest->wall);
    if (document.content().moverOf(wall.id) != 0)
        return DoorSite{segmentOf(wall), wall.id};
    const double width = usualDoorWidth(document.level());
    const DoorSite inWall{distance(wall.from, wall.to) <= 1.5 * width ? segmentOf(wall)
                                                                      : stretchOf(wall, snapped, width),
                          wall.id};
    if (isSideView(document.level()) && opensTheGround(document, rooms, inWall.span)) {
        const Vec2 aside = leftOf(normalized(wall.to - wall.from)) * (width / 100);
        return openingAt(document, rooms,
                         nearest->point + (rooms.isSolidAt(nearest->point + aside) ? -aside : aside), snapped,
                         0);
    }
    if (nearest->point == wall.from || nearest->point == wall.to)
        return openingAt(document, rooms, point, snapped, 2 * reach);

    // From far away all of a corridor is within reach of its walls, and its middle half still means a door
    // across it. So does a click on either side of a wall that leads nowhere, once it is too narrow to aim
    // in.
    const bool leadsNowhere = !joinsTwoFloors(document, rooms, inWall.span);
    for (const double side : {1, -1}) {
        const Vec2 probe =
            nearest->point + nearest->normal * (side * std::max(nearest->distance, width / 100));
        const std::optional<DoorSite> opening = openingAt(document, rooms, probe, snapped, 0);
        const double quarter = opening ? widthOf(*opening) / 4 : 0;
        if (opening && ((side > 0 && nearest->distance > quarter) || (leadsNowhere && quarter < reach)))
            return opening;
    }
    return inWall;
}

std::optional<DoorSite> doorSiteAlong(const Document& document, const RoomMap& rooms, const Segment& drag) {
    const std::optional<DoorSite> exact = siteBetweenWalls(document, rooms, drag);
    const Vec2 way = drag.to - drag.from;
    // A click that slips is no drag. A real one may overshoot the walls, or stop a little short of them.
    if (exact || length(way) < usualDoorWidth(document.level()))
        return exact;
    return siteThrough(document, rooms, drag.from + way / 2, way * 0.75);
}

Mover doorAcross(const EditableLevel& level, const Segment& span, DoorModel model, Vec2 point) {
    const QString name = model == DoorModel::Secret ? QObject::tr("secret door") : QObject::tr("door");
    Mover door{.name = unusedName(level.level().movers, name.toStdString()),
               .seconds = 0.4,
               .when = MoverTrigger::Touch};
    door.wait = defaultsFor(door).wait;
    const Segment back{span.to, span.from};
    if (model == DoorModel::Rising) {
        door.rise = std::max(Wall().height, level.level().player.value_or(Player{}).height);
        door.seconds = 0.8;
    } else if (model != DoorModel::Swinging) {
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
    setSecret(draft, wall, model == DoorModel::Secret);
    Mover door = doorAcross(draft.original(), site.span, model, point);
    door.walls = {wall};
    hangDoor(draft, std::move(door));
    draft.selection = selectionOf<Wall>({wall});
}

void makeDoor(Draft& draft, DoorModel model) {
    draft.selection = selectionOf<Wall>(std::move(draft.selection.walls()));
    std::vector<Wall> walls;
    for (const WallId id : draft.selection.walls())
        walls.push_back(*draft.find<Wall>(id));
    if (walls.empty())
        return;
    const Segment span = spanOf(walls, longestOf(walls));
    Mover door = doorAcross(draft.original(), span, model, span.from);
    door.walls = draft.selection.walls();
    hangDoor(draft, std::move(door));
}

} // namespace carom::editor
