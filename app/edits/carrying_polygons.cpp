#include "edits/following.h"
#include "edits/groups.h"
#include "edits/transforming.h"

#include <carom/inspect.h>

namespace carom::editor {
namespace {

/// A point of a zone or a floor keeps its distance from a wall that it lies along.
struct WallContact {
    Vec2 normal;
    double push = 0;           ///< How far the wall has moved along that normal, at this point.
    std::optional<Vec2> shift; ///< Of a wall that has moved whole.
};

std::vector<WallContact> wallContactsOf(const Draft& draft, const std::vector<Vec2>& points,
                                        std::size_t index, double reach) {
    const Vec2 point = points[index];
    std::vector<WallContact> contacts;
    for (const WallId id : wallsIn(draft.original().world(), Box::around(point, reach))) {
        const Wall& old = *draft.original().find<Wall>(id);
        const Wall* wall = draft.find<Wall>(id);
        const Vec2 along = normalized(old.to - old.from);
        const auto liesAlong = [&](std::size_t side) {
            const auto [from, to] = sideOf(points, side);
            const auto [start, end] = std::minmax({dot(from - old.from, along), dot(to - old.from, along)});
            return std::abs(dot(normalized(to - from), along)) > 0.99 && end > weldDistance &&
                   start < distance(old.from, old.to) - weldDistance;
        };
        // A wall that was turned far round, or mirrored, takes nothing along.
        if (!wall || draft.moverOf(id) != 0 || dot(normalized(wall->to - wall->from), along) < 0.7 ||
            !(liesAlong(index) || liesAlong((index + points.size() - 1) % points.size())))
            continue;
        const Vec2 normal = leftOf(along);
        const Vec2 foot = closestPoint(segmentOf(old), point);
        const Vec2 shift = wall->from - old.from;
        const bool movesWhole = shift != Vec2{} && distance(wall->to - old.to, shift) <= weldDistance;
        const double push =
            cross(wall->from - foot, wall->to - wall->from) / cross(normal, wall->to - wall->from);
        contacts.push_back({normal, std::abs(push) > weldDistance ? push : 0,
                            movesWhole ? std::optional(shift) : std::nullopt});
    }
    return contacts;
}

/// The move that keeps the distance from the wall that has moved most, and from one across that.
Vec2 moveKeeping(const std::vector<WallContact>& contacts) {
    if (contacts.empty())
        return {};
    const WallContact first =
        std::ranges::max(contacts, {}, [](const WallContact& contact) { return std::abs(contact.push); });
    for (const WallContact& second : contacts) {
        if (const double sine = cross(first.normal, second.normal); std::abs(sine) > 0.3)
            return (leftOf(second.normal) * first.push - leftOf(first.normal) * second.push) / sine;
    }
    return first.normal * first.push;
}

/// Where the corner at this point has gone, if there is one.
std::optional<Vec2> cornerAfter(const Draft& draft, Vec2 point) {
    std::optional<Vec2> after;
    for (const WallId id : wallsIn(draft.original().world(), Box::around(point, weldDistance))) {
        const Wall& old = *draft.original().find<Wall>(id);
        const Wall* wall = draft.find<Wall>(id);
        for (const auto end : {&Wall::from, &Wall::to}) {
            if (wall && distance(old.*end, point) <= weldDistance && after.value_or(point) == point)
                after = wall->*end == old.*end ? point : wall->*end;
        }
    }
    return after;
}

/// The ends of the changed walls round a polygon, as they were.
std::vector<Vec2> oldCornersAt(const Draft& draft, std::span<const Vec2> points) {
    std::vector<Vec2> corners;
    for (const WallId id : wallsIn(draft.original().world(), boundsOf(points).grown(weldDistance))) {
        if (const Wall& old = *draft.original().find<Wall>(id); draft.hasChanged(id))
            corners.insert(corners.end(), {old.from, old.to});
    }
    return corners;
}

template <typename T>
void carryPolygon(Draft& draft, const T& old, double reach) {
    // A floor must leave no gap along a wall, so it holds on to the corners on its outline and bends with
    // them.
    constexpr bool holdsCorners = std::is_same_v<T, Floor>;
    const std::vector<Vec2> points =
        holdsCorners ? withCornersOn(old.points, oldCornersAt(draft, old.points)) : old.points;
    T thing = old;
    thing.points.clear();
    std::vector<WallContact> all;
    std::vector<Vec2> extras;
    for (std::size_t i = 0; i < points.size(); ++i) {
        std::vector<WallContact> contacts = wallContactsOf(draft, points, i, reach);
        const std::optional<Vec2> corner = holdsCorners ? cornerAfter(draft, points[i]) : std::nullopt;
        const bool isOwn = std::ranges::any_of(
            old.points, [&](Vec2 own) { return distance(own, points[i]) <= weldDistance; });
        thing.points.push_back(corner.value_or(points[i] + moveKeeping(contacts)));
        if (!isOwn)
            extras.push_back(thing.points.back());
        else if (corner)
            contacts.insert(contacts.end(),
                            {{{1, 0}, corner->x - points[i].x}, {{0, 1}, corner->y - points[i].y}});
        all.insert(all.end(), contacts.begin(), contacts.end());
    }
    if (holdsCorners)
        dropStraightPoints(thing.points, [&](Vec2 point) { return std::ranges::count(extras, point) > 0; });
    const auto carrier =
        std::ranges::find_if(all, [](const WallContact& one) { return one.shift.has_value(); });
    const auto allows = [&](const WallContact& contact) {
        return std::abs(dot(*carrier->shift, contact.normal) - contact.push) <= 10 * weldDistance;
    };
    if (carrier != all.end() && std::ranges::all_of(all, allows)) {
        thing = old;
        Transform::moving({}, *carrier->shift).applyTo(thing);
    }
    // One that would be squashed flat, or turned inside out, stays, unless its whole room is mirrored.
    const auto hasMoved = [&](Vec2 point) { return cornerAfter(draft, point).value_or(point) != point; };
    const double likeness = signedAreaOf(thing.points) * signedAreaOf(old.points);
    if (thing != old &&
        (likeness > 0 || (holdsCorners && likeness < 0 && std::ranges::all_of(old.points, hasMoved))))
        draft.set(std::move(thing));
}

} // namespace

void carryPolygons(Draft& draft) {
    const Level& level = draft.original().level();
    if ((level.zones.empty() && level.floors.empty()) || draft.selection.detached)
        return;
    // The player's radius: a zone that is this near to a wall leaves no way past.
    const double reach = usualDoorWidth(level) / 4 + weldDistance;
    const Box changed = oldBoundsOfChangedWalls(draft).grown(reach);
    for (const Zone& zone : level.zones) {
        if (changed.overlaps(boundsOf(zone.points)) && mayBeCarried(draft, zone))
            carryPolygon(draft, zone, reach);
    }
    for (const Floor* floor : floorsAtChangedWalls(draft)) {
        if (mayFollowWalls(draft, *floor))
            carryPolygon(draft, *floor, weldDistance);
    }
}

} // namespace carom::editor
