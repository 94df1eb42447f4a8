#include "edits/joining.h"

#include "edits/groups.h"
#include "edits/numbers.h"

namespace carom::editor {
namespace {

bool isSamePoint(Vec2 a, Vec2 b) {
    return distance(a, b) <= weldDistance;
}

bool hasSameEnds(const Wall& a, const Wall& b) {
    return (a.from == b.from && a.to == b.to) || (a.from == b.to && a.to == b.from);
}

/// Whether `wall` has just come to lie on `other`, and adds nothing to it.
bool hasBecomeRedundant(const Draft& draft, const Wall& wall, const Wall& other) {
    const Wall* old = draft.original().find<Wall>(wall.id);
    const Wall* oldOther = draft.original().find<Wall>(other.id);
    if (wall.id == other.id || !hasSameEnds(wall, other) || (old && oldOther && hasSameEnds(*old, *oldOther)))
        return false;
    return addsNothingTo(wall, other) && draft.moverOf(wall.id) == draft.moverOf(other.id);
}

void snapEndsTo(Draft& draft, Vec2 corner) {
    for (Wall wall : draft.editableWallsIn(Box::around(corner, weldDistance))) {
        if (!draft.hasChanged(wall.id))
            continue;
        for (Vec2* end : {&wall.from, &wall.to}) {
            if (isSamePoint(*end, corner))
                *end = corner;
        }
        draft.set(wall);
    }
}

/// Removes the walls at `corner` that the draft has collapsed or laid on top of another.
void removeDegenerateWalls(Draft& draft, Vec2 corner) {
    const std::vector<Wall> walls = editableWallsAt(draft, corner);
    for (auto wall = walls.rbegin(); wall != walls.rend(); ++wall) {
        if (!draft.hasChanged(wall->id) || isInClosedCopy(draft, wall->id))
            continue;
        const Wall* old = draft.original().find<Wall>(wall->id);
        const bool collapsed = wall->from == wall->to && (!old || old->from != old->to);
        const bool doubled = std::ranges::any_of(walls, [&](const Wall& other) {
            return draft.find<Wall>(other.id) && hasBecomeRedundant(draft, *wall, other);
        });
        if (collapsed || doubled)
            draft.remove<Wall>(wall->id);
    }
}

} // namespace

Vec2 existingCorner(const Draft& draft, Vec2 point) {
    Vec2 corner = point;
    for (const Wall& wall : draft.editableWallsIn(Box::around(point, weldDistance))) {
        for (const Vec2 end : {wall.from, wall.to}) {
            if (!isSamePoint(end, point))
                continue;
            // Moved walls join unmoved ones, never the other way round.
            if (!draft.hasChanged(wall.id))
                return end;
            if (corner == point)
                corner = end;
        }
    }
    return corner;
}

void splitWallsThrough(Draft& draft, Vec2 point, bool inCopiesToo) {
    for (const Wall& wall : draft.editableWallsIn(Box::around(point, weldDistance))) {
        if (liesInside(segmentOf(wall), point) && (inCopiesToo || !isInClosedCopy(draft, wall.id)))
            splitWall(draft, wall.id, point);
    }
}

std::vector<Vec2> jointsAlong(const Draft& draft, const Segment& added, std::span<const Vec2> more) {
    std::vector<Vec2> inner;
    for (const Wall& wall : draft.editableWallsIn(boundsOf(added).grown(weldDistance))) {
        const Segment other = segmentOf(wall);
        const bool touches =
            distance(added, wall.from) <= weldDistance || distance(added, wall.to) <= weldDistance;
        if (touches)
            inner.insert(inner.end(), {wall.from, wall.to});
        else if (const std::optional<Vec2> crossing = crossingOf(added, other))
            inner.push_back(*crossing);
    }
    std::erase_if(inner, [&](Vec2 point) { return !liesInside(added, point); });
    for (const Vec2 point : more) {
        if (liesInside(added, point) &&
            std::ranges::none_of(inner, [&](Vec2 joint) { return isSamePoint(joint, point); }))
            inner.push_back(point);
    }
    std::ranges::sort(inner, {}, [&](Vec2 point) { return distance(added.from, point); });
    inner.erase(std::unique(inner.begin(), inner.end(), isSamePoint), inner.end());
    inner.insert(inner.begin(), added.from);
    inner.push_back(added.to);
    return inner;
}

WallId addUnlessPresent(Draft& draft, const Wall& added) {
    const auto isTwin = [&](const Wall& wall) {
        return hasSameEnds(wall, added) && wall.layer == added.layer && !wall.oneWay &&
               draft.moverOf(wall.id) == 0;
    };
    return std::ranges::none_of(editableWallsAt(draft, added.from), isTwin) ? draft.add(added) : 0;
}

bool liesInside(const Segment& segment, Vec2 point) {
    return distance(segment, point) <= weldDistance && !isSamePoint(segment.from, point) &&
           !isSamePoint(segment.to, point);
}

std::vector<WallId> addJoined(Draft& draft, Wall wall, bool splitsWalls) {
    const Segment added{existingCorner(draft, wall.from), existingCorner(draft, wall.to)};
    if (isSamePoint(added.from, added.to))
        return {};
    std::vector<Vec2> joints{added.from, added.to};
    if (splitsWalls) {
        joints = jointsAlong(draft, added);
        for (const Vec2 joint : joints)
            splitWallsThrough(draft, joint);
    }
    std::vector<WallId> ids;
    for (std::size_t k = 1; k < joints.size(); ++k) {
        std::tie(wall.from, wall.to) = std::pair(joints[k - 1], joints[k]);
        if (const WallId id = addUnlessPresent(draft, wall))
            ids.push_back(id);
    }
    return ids;
}

std::vector<WallId> addChain(Draft& draft, std::span<const Vec2> points, const ChainStyle& style) {
    std::vector<WallId> ids;
    for (std::size_t i = 1; i < points.size(); ++i)
        std::ranges::copy(
            addJoined(draft,
                      {.from = points[i - 1], .to = points[i], .layer = style.layer, .smooth = style.smooth},
                      style.splitsWalls),
            std::back_inserter(ids));
    return ids;
}

WallId splitWall(Draft& draft, WallId id, Vec2 point) {
    Wall first = *draft.find<Wall>(id);
    Wall second = first;
    first.to = second.from = point;
    draft.set(std::move(first));
    return draft.addPiece(std::move(second));
}

void weld(Draft& draft, std::span<const Vec2> corners) {
    std::vector<Vec2> joints;
    std::map<Vec2, Vec2, PointOrder> shifted;
    for (const Vec2 corner : corners) {
        draft.pace().tick();
        const Vec2 joint = existingCorner(draft, corner);
        joints.push_back(joint);
        snapEndsTo(draft, joint);
        splitWallsThrough(draft, joint);
        if (joint != corner)
            shifted[corner] = joint;
    }
    for (const Vec2 joint : joints)
        removeDegenerateWalls(draft, joint);
    if (shifted.empty())
        return;
    for (Vec2& corner : draft.selection.corners)
        corner = shifted.contains(corner) ? shifted[corner] : corner;
    sortUnique(draft.selection.corners);
}

} // namespace carom::editor
