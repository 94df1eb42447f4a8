#include "document/picking.h"

#include "edits/floors.h"
#include "edits/groups.h"
#include "edits/numbers.h"
#include "edits/player_body.h"
#include "looks/heights.h"
#include "looks/looks.h"
#include "shapes/curves.h"
#include "shapes/polygons.h"

#include <carom/inspect.h>
#include <carom/types.h>

#include <unordered_set>

namespace carom::editor {
namespace {

template <typename Visit>
void forEachPickableWall(const Document& document, const Box& area, Visit visit) {
    for (const WallId id : wallsIn(document.world(), area)) {
        if (const Wall& wall = document.wall(id); isOnEditableLayer(document.level(), wall))
            visit(wall);
    }
}

/// Keeps the nearest of the offered picks, among those within their reach.
class NearestPick {
public:
    explicit NearestPick(Vec2 pointer) : pointer_(pointer) {}

    void offer(const Pick& pick, double reach) {
        const double gap = distance(pick.point, pointer_);
        if (gap <= reach && gap <= gap_) {
            gap_ = gap;
            best = pick;
        }
    }
    bool found() const { return !best.isNothing(); }

    Pick best;

private:
    Vec2 pointer_;
    double gap_ = Box::infinity;
};

/// Calls `visit(pick)` for each pickable thing that stands at one place, as all but walls and movers do.
template <typename Visit>
void forEachPlacedThing(const Document& document, Visit visit) {
    const TypeIndex types(document.level().types);
    forEachKind([&]<typename T>() {
        if (!standsAlone<T>)
            return;
        const auto place = memberFor<Vec2, T>(FieldRole::Place);
        const auto radius = memberFor<double, T>(FieldRole::Radius);
        for (const T& thing : thingsOf<T>(document.level())) {
            Pick pick{{kindOf<T>(), thing.id}, Pick::Part::Whole, thing.*place, radius ? thing.*radius : 0};
            if constexpr (std::is_same_v<T, Marker>)
                pick.radius = extentOf(thing, types.find(thing.type));
            if constexpr (std::is_same_v<T, Player>)
                pick.box = isBoxed(thing) ? std::optional(roundedBoxOf(thing)) : std::nullopt;
            if (isOnEditableLayer(document.level(), thing))
                visit(pick);
        }
    });
}

/// A large polygon is picked only by its outline or its middle, unless it is selected, so that a box
/// selection can start inside it.
template <typename T>
Pick pickOfPolygon(const Document& document, const T& polygon, Vec2 point, double pixel) {
    constexpr double largePixels = 240;
    const double reach = pickPixels * pixel;
    const Box bounds = boundsOf(polygon.points);
    if (!bounds.grown(reach).contains(point) || !isOnEditableLayer(document.level(), polygon))
        return {};
    const ThingRef thing{kindOf<T>(), polygon.id};
    const bool hasGrip = length(bounds.size()) < largePixels * pixel || document.selection().has(thing) ||
                         distance(bounds.centre(), point) < 3 * reach;
    bool isHit = hasGrip && encloses(polygon.points, point);
    for (std::size_t side = 0; side < polygon.points.size() && !isHit; ++side)
        isHit = distance(sideOf(polygon.points, side), point) <= reach;
    if (!isHit)
        return {};
    return {thing, Pick::Part::Whole,
            std::ranges::min(polygon.points, {}, [&](Vec2 corner) { return distance(corner, point); })};
}

/// The smallest zone at the point, or else the floor. A click on a room's own floor means the room.
Pick polygonAt(const Document& document, Vec2 point, double pixel) {
    Pick best;
    double least = Box::infinity;
    for (const Zone& zone : document.level().zones) {
        const double size = length(boundsOf(zone.points).size());
        if (const Pick pick = size > least ? Pick() : pickOfPolygon(document, zone, point, pixel);
            !pick.isNothing())
            std::tie(best, least) = std::pair(pick, size);
    }
    const Floor* floor = best.isNothing() ? floorAt(document.content(), point) : nullptr;
    if (!floor)
        return best;
    const Selection& selection = document.selection();
    const bool isHeld = selection.walls().empty() && selection.has({kindOf<Floor>(), floor->id});
    return isHeld || !fillsARoom(document.content(), *floor) ? pickOfPolygon(document, *floor, point, pixel)
                                                             : Pick();
}

} // namespace

Selection Pick::selection() const {
    if (isNothing() || thing.kind == kindOf<Mover>())
        return {};
    return part == Part::Corner ? Selection{.corners = {point}} : Selection::ofThings(thing.kind, {thing.id});
}

std::vector<WallId> wallsAt(const Document& document, Vec2 corner) {
    std::vector<WallId> walls;
    forEachPickableWall(document, Box::around(corner, weldDistance), [&](const Wall& wall) {
        if (wall.from == corner || wall.to == corner)
            walls.push_back(wall.id);
    });
    return walls;
}

Pick pickAt(const Document& document, Vec2 point, double pixel) {
    NearestPick handle(point);
    for (const Pick& pick : thingHandles(document, pixel))
        handle.offer(pick, pickPixels * pixel);
    return handle.found() ? handle.best : thingAt(document, point, pixel);
}

Pick thingAt(const Document& document, Vec2 point, double pixel) {
    const double reach = pickPixels * pixel;
    NearestPick body(point);
    NearestPick corner(point);
    NearestPick side(point);
    // A thing with no radius is drawn, and picked, a little larger than a corner.
    forEachPlacedThing(document, [&](const Pick& pick) {
        if (pick.box)
            body.offer(pick, holds(*pick.box, point - pick.point) ? Box::infinity : reach);
        else
            body.offer(pick, pick.radius > 0 ? std::max(reach, pick.radius) : 1.4 * reach);
    });
    forEachPickableWall(document, Box::around(point, reach), [&](const Wall& wall) {
        side.offer({{kindOf<Wall>(), wall.id}, Pick::Part::Whole, closestPoint(segmentOf(wall), point)},
                   reach);
        // The middle of a short wall belongs to the wall.
        const double cornerReach = std::clamp(distance(wall.from, wall.to) / 3, reach / 2, reach);
        for (const Vec2 end : {wall.from, wall.to})
            corner.offer({{kindOf<Wall>(), wall.id}, Pick::Part::Corner, end},
                         document.selection().hasCorner(end) ? 1.5 * reach : cornerReach);
    });
    // A large body must not hide the walls under it.
    if (body.found() && (!side.found() || distance(body.best.point, point) <= 2 * reach))
        return body.best;
    return corner.found() ? corner.best : side.found() ? side.best : polygonAt(document, point, pixel);
}

Selection selectionInBox(const Document& document, const Box& box) {
    Selection selection;
    std::vector<Vec2> endsOfWholeWalls;
    forEachPickableWall(document, box, [&](const Wall& wall) {
        if (box.contains(wall.from) && box.contains(wall.to)) {
            selection.walls().push_back(wall.id);
            endsOfWholeWalls.insert(endsOfWholeWalls.end(), {wall.from, wall.to});
        } else if (box.contains(wall.from) || box.contains(wall.to)) {
            selection.corners.push_back(box.contains(wall.from) ? wall.from : wall.to);
        }
    });
    sortUnique(selection.corners);
    sortUnique(endsOfWholeWalls);
    selection.remove({.corners = std::move(endsOfWholeWalls)});
    forEachPlacedThing(document, [&](const Pick& pick) {
        if (box.contains(pick.point))
            selection.of(pick.thing.kind).push_back(pick.thing.id);
    });
    for (const Zone& zone : document.level().zones) {
        if (const Box bounds = boundsOf(zone.points);
            box.contains(bounds.min) && box.contains(bounds.max) && isOnEditableLayer(document.level(), zone))
            selection.of(kindOf<Zone>()).push_back(zone.id);
    }
    for (const ThingId id : document.content().floorsIn(box)) {
        if (const Floor& floor = *document.content().find<Floor>(id);
            box.holds(boundsOf(floor.points)) && isOnEditableLayer(document.level(), floor))
            selection.of(kindOf<Floor>()).push_back(id);
    }
    return selection;
}

Selection roomAt(const Document& document, Vec2 point) {
    if (document.rooms().isUpToDate() && document.rooms().latest().groundAt(point) == Ground::Void)
        return {};
    const AreaTest room({roomAround(document.level(), document.world(), point)});
    if (room.bounds().isEmpty())
        return {};
    Selection selection = selectionInBox(document, room.bounds().grown(weldDistance));
    selection.corners.clear();
    // A zone that was drawn a little over the walls is the room's too.
    const Box roomy = room.bounds().grown(usualDoorWidth(document.level()) / 2);
    selection.of(kindOf<Zone>()) = selectionInBox(document, roomy).of(kindOf<Zone>());
    forEachKind([&]<typename T>() {
        std::erase_if(selection.of(kindOf<T>()), [&](ThingId id) {
            const T& thing = *document.content().find<T>(id);
            if constexpr (std::is_same_v<T, Floor>)
                return !room.covers(pointInside(thing.points));
            else
                return !room.covers(boundsOfPlaces(thing).centre());
        });
    });
    return withWholeGroups(document.content(), std::move(selection), document.within());
}

Selection wholeOf(const Document& document, const Pick& pick) {
    const EditableLevel& level = document.content();
    if (pick.isNothing() || pick.isHandle())
        return pick.part == Pick::Part::Control ? document.selection() : pick.selection();
    if (const ThingId group = closedGroupOf(level, pick.thing, document.within()))
        return membersOf(level, group);
    const Selection curve =
        selectionOf<Wall>(pick.wall() == 0 ? std::vector<WallId>() : wallsOfCurveThrough(level, pick.wall()));
    const std::vector<WallId> joined =
        pick.part == Pick::Part::Corner ? wallsAt(document, pick.point) : std::vector<WallId>();
    // A curve's end, and a corner where another wall joins it, stay corners.
    const bool isJoint =
        joined.size() == 1 || !std::ranges::all_of(joined, [&](WallId id) { return curve.hasWall(id); });
    return curve.isEmpty() || isJoint ? pick.selection() : curve;
}

Selection connectedTo(const Document& document, const std::vector<WallId>& walls) {
    // Asking the grid at every corner would be quadratic where one cell holds thousands of walls.
    using End = std::pair<Vec2, WallId>;
    std::vector<End> ends;
    for (const Wall& wall : document.level().walls) {
        if (isOnEditableLayer(document.level(), wall))
            ends.insert(ends.end(), {{wall.from, wall.id}, {wall.to, wall.id}});
    }
    std::ranges::sort(ends, PointOrder(), &End::first);

    Selection selection = selectionOf<Wall>(walls);
    std::unordered_set<WallId> seen(walls.begin(), walls.end());
    for (std::size_t next = 0; next < selection.walls().size(); ++next) {
        const Wall& wall = document.wall(selection.walls()[next]);
        for (const Vec2 corner : {wall.from, wall.to}) {
            // An id of 0 marks a corner as done.
            auto end = std::ranges::lower_bound(ends, corner, PointOrder(), &End::first);
            for (; end != ends.end() && end->first == corner && end->second != 0; ++end) {
                if (const WallId neighbour = std::exchange(end->second, 0); seen.insert(neighbour).second)
                    selection.walls().push_back(neighbour);
            }
        }
    }
    std::ranges::sort(selection.walls());
    return selection;
}

Selection everything(const Document& document, std::optional<std::uint32_t> layer) {
    Selection selection;
    forEachKind([&]<typename T>() {
        for (const T& thing : thingsOf<T>(document.level())) {
            if (!gathersOthers<T> && isOnEditableLayer(document.level(), thing) &&
                layer.value_or(thing.layer) == thing.layer)
                selection.of(kindOf<T>()).push_back(thing.id);
        }
    });
    return selection;
}

void dropUnselectable(const Document& document, Selection& selection) {
    forEachKind([&]<typename T>() {
        std::erase_if(selection.of(kindOf<T>()), [&](ThingId id) {
            const T* thing = document.content().find<T>(id);
            return !thing || !isOnEditableLayer(document.level(), *thing);
        });
    });
    std::erase_if(selection.corners, [&](Vec2 corner) { return wallsAt(document, corner).empty(); });
}

std::optional<NearestWall> editableWallNear(const Document& document, Vec2 point, double pixel) {
    const auto isOpen = [&](WallId id) { return isOnEditableLayer(document.level(), document.wall(id)); };
    return Query(document.world(), WallFilter{.accepts = isOpen}).nearestWall(point, 2 * pickPixels * pixel);
}

} // namespace carom::editor
