#include "edits/transforming.h"

#include "edits/corridors.h"
#include "edits/following.h"
#include "edits/groups.h"
#include "edits/joining.h"
#include "edits/movers.h"
#include "edits/numbers.h"
#include "edits/riders.h"

#include <carom/inspect.h>

namespace carom::editor {
namespace {

/// Whether a wall that stays behind passes through the point. The selected ones all move alike, so nothing
/// else can be met there.
bool meetsUnselectedWall(const Draft& draft, Vec2 point) {
    return !std::ranges::all_of(wallsIn(draft.original().world(), Box::around(point, weldDistance)),
                                [&](WallId id) { return draft.selection.hasWall(id); });
}

/// Whether the walls seen from the point are nearly all in the part. The rest may be seen through doorways.
bool isSurroundedBy(const EditableLevel& level, const Selection& part, Vec2 point, double reach) {
    int hits = 0;
    for (int ray = 0; ray < 8; ++ray) {
        const std::optional<Hit> hit = level.world().castRay(point, directionOf(22.5 + 45 * ray) * reach);
        hits += hit && part.hasWall(hit->wall) ? 1 : 0;
    }
    return hits >= 6;
}

/// A teleporter that stays behind still leads to the same spot of a room that is moved.
void carryDestinations(Draft& draft, const Selection& part, const Transform& transform) {
    const EditableLevel& level = draft.original();
    if (part.walls().size() < 3 || (level.level().zones.empty() && level.level().markers.empty()) ||
        draft.selection.detached)
        return;
    const Box moved = selectionBounds(level, part);
    const auto isInPart = [&](Vec2 place) {
        return moved.contains(place) && isSurroundedBy(level, part, place, length(moved.size()));
    };
    const auto carry = [&](const auto& old) {
        if (!mayBeCarried(draft, old))
            return;
        auto thing = old;
        forEachValue<Vec2>(thing, FieldRole::Destination, [&](const FieldInfo&, Vec2& place) {
            place = isInPart(place) ? transform(place) : place;
        });
        if (thing != old)
            draft.set(std::move(thing));
    };
    for (const Zone& zone : level.level().zones) {
        if (zone.teleport || !zone.rules.empty())
            carry(zone);
    }
    for (const Marker& marker : level.level().markers) {
        if (!marker.rules.empty())
            carry(marker);
    }
}

/// Joined walls do not follow.
void transformThings(Draft& draft, const Selection& part, const Transform& transform) {
    const EditableLevel& level = draft.original();
    const std::vector<const Mover*> movers = selectedMovers(level, part);
    const bool mayLeadAway =
        !part.of(kindOf<Zone>()).empty() || !part.of(kindOf<Marker>()).empty() || !movers.empty();
    const Box moved = mayLeadAway ? selectionBounds(level, part) : Box{};
    std::size_t done = 0;
    const std::size_t total = draft.selection.count();
    forEachSelected(level, part, [&](auto thing) {
        draft.pace().reach(part.count() == total ? done++ : 0, total);
        transform.applyTo(thing);
        transform.carryDestination(thing, moved);
        draft.set(std::move(thing));
    });
    for (const Mover* old : movers) {
        if (!std::ranges::all_of(old->walls, [&](WallId wall) { return part.hasWall(wall); }))
            continue;
        Mover mover = transformed(*old, transform);
        transform.carryDestination(mover, moved);
        draft.set(std::move(mover));
    }
    Selection riders = ridersOf(level, part, draft.within);
    riders.remove(draft.selection);
    forEachSelected(level, riders, [&](auto rider) {
        transform.applyTo(rider);
        draft.set(std::move(rider));
    });
    for (const Group* whole : wholeGroups(level, part, draft.within)) {
        Group group = *whole;
        transform.applyTo(group);
        draft.set(std::move(group));
    }
}

} // namespace

Transform Transform::mirroring(const Segment& axis) {
    const Vec2 along = axis.to - axis.from;
    const double square = dot(along, along);
    const double cosine = (along.x * along.x - along.y * along.y) / square; // Of twice the axis's angle.
    const double sine = 2 * along.x * along.y / square;
    return {axis.from, axis.from, {cosine, sine}, {sine, -cosine}};
}

Transform Transform::inverse() const {
    const double area = cross(xAxis, yAxis);
    return {target, pivot, Vec2{yAxis.y, -xAxis.y} / area + Vec2{}, Vec2{-yAxis.x, xAxis.x} / area + Vec2{}};
}

Transform Transform::rotating(Vec2 pivot, double degrees) {
    const Vec2 direction = directionOf(degrees);
    return {pivot, pivot, direction, -leftOf(direction)};
}

Vec2 Transform::operator()(Vec2 point) const {
    const Vec2 moved = target + turned(point - pivot);
    // A coordinate that stays must not pick up rounding.
    const bool keepsX = target.x == pivot.x && xAxis.x == 1 && yAxis.x == 0;
    const bool keepsY = target.y == pivot.y && yAxis.y == 1 && xAxis.y == 0;
    return {keepsX ? point.x : moved.x, keepsY ? point.y : moved.y};
}

double Transform::facingAfter(double degrees) const {
    return roundedTo(angleOf(turned(directionOf(degrees))), 1.0 / 1024);
}

Mover transformed(Mover mover, const Transform& transform) {
    const bool hasPivot = mover.turn != 0 || mover.pivot != Vec2{};
    transform.applyTo(mover);
    if (!hasPivot)
        mover.pivot = {};
    // The mirror image of a left flipper is a right one.
    if (transform.mirrors() && transform.xAxis.x < 0 && (mover.button == "left" || mover.button == "right"))
        mover.button = mover.button == "left" ? "right" : "left";
    return mover;
}

void moveCorners(Draft& draft, const std::vector<Vec2>& corners,
                 const std::function<Vec2(Vec2)>& destination) {
    Box bounds;
    for (const Vec2 corner : corners)
        bounds.include(corner);
    const auto moves = [&](Vec2 end) {
        return bounds.contains(end) && std::binary_search(corners.begin(), corners.end(), end, PointOrder());
    };

    std::vector<Wall> walls;
    if (corners.size() > 2 * largeSelection) {
        const Level& level = draft.original().level();
        std::ranges::copy_if(level.walls, std::back_inserter(walls), [&](const Wall& wall) {
            return isOnEditableLayer(level, wall) && (moves(wall.from) || moves(wall.to));
        });
    } else {
        for (const Vec2 corner : corners)
            std::ranges::move(editableWallsAt(draft, corner), std::back_inserter(walls));
    }
    for (Wall& wall : walls) {
        if (isInClosedCopy(draft, wall.id) && !draft.selection.hasWall(wall.id))
            continue;
        for (Vec2* end : {&wall.from, &wall.to}) {
            if (moves(*end))
                *end = destination(*end);
        }
        draft.set(std::move(wall));
    }
    for (Vec2& corner : draft.selection.corners) {
        if (moves(corner))
            corner = destination(corner);
    }
    sortUnique(draft.selection.corners);
}

std::vector<Vec2> cornersOf(const EditableLevel& level, const Selection& selection) {
    std::vector<Vec2> corners = selection.corners;
    for (const WallId id : selection.walls()) {
        const Wall& wall = *level.find<Wall>(id);
        corners.insert(corners.end(), {wall.from, wall.to});
    }
    sortUnique(corners);
    return corners;
}

void transformParts(Draft& draft, const std::vector<TransformedPart>& parts) {
    const EditableLevel& level = draft.original();
    const bool hasNeighbours =
        !draft.selection.detached && draft.selection.walls().size() < level.level().walls.size();
    std::vector<std::pair<Vec2, const Transform*>> moves;
    for (const auto& [part, transform] : parts) {
        for (const Vec2 corner : hasNeighbours ? cornersOf(level, part) : part.corners)
            moves.emplace_back(corner, &transform);
    }
    const auto cornerOf = &decltype(moves)::value_type::first;
    if (parts.size() > 1)
        std::ranges::stable_sort(moves, PointOrder(), cornerOf);
    std::vector<Vec2> corners(moves.size());
    std::ranges::transform(moves, corners.begin(), cornerOf);
    moveCorners(draft, corners, [&](Vec2 corner) {
        return (*std::ranges::lower_bound(moves, corner, PointOrder(), cornerOf)->second)(corner);
    });
    for (const auto& [part, transform] : parts)
        transformThings(draft, part, transform);
    if (hasNeighbours)
        keepCorridorsStraight(draft);
    carryPolygons(draft);
    for (const auto& [part, transform] : parts)
        carryDestinations(draft, part, transform);
}

void transformPartsAndWeld(Draft& draft, const std::vector<TransformedPart>& parts) {
    const Selection before{.corners = draft.selection.corners};
    transformParts(draft, parts);
    const bool isLarge = draft.selection.count() > largeSelection;
    if (isLarge && draft.selection.walls().size() == draft.original().level().walls.size())
        return;
    std::vector<Vec2> landings = draft.selection.corners;
    std::erase_if(landings, [&](Vec2 corner) { return before.hasCorner(corner); });
    for (const WallId id : draft.selection.walls()) {
        for (const auto end : {&Wall::from, &Wall::to}) {
            if (const Wall* wall = draft.find<Wall>(id);
                wall && wall->*end != draft.original().find<Wall>(id)->*end)
                landings.push_back(wall->*end);
        }
    }
    sortUnique(landings);
    if (isLarge)
        std::erase_if(landings, [&](Vec2 corner) { return !meetsUnselectedWall(draft, corner); });
    weld(draft, landings);
}

void transformSelection(Draft& draft, const Transform& transform) {
    transformParts(draft, {{draft.selection, transform}});
}

void transformAndWeld(Draft& draft, const Transform& transform) {
    if (draft.selection.detached && !transform.onlyMoves())
        return transformSelection(draft, transform);
    transformPartsAndWeld(draft, {{draft.selection, transform}});
    draft.selection.detached = false;
}

} // namespace carom::editor
