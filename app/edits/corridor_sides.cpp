#include "edits/corridor_sides.h"

#include "edits/groups.h"

#include <carom/query.h>

#include <set>

namespace carom::editor {
namespace {

/// A door, a one-way wall, a fence or a window. It stands across a corridor, and is not one of its sides.
bool isGate(ThingId mover, const Wall& wall) {
    return mover != 0 || wall.oneWay || !wall.passes.empty();
}

/// Absent unless the draft has moved one end of the wall, along with a selected wall that it has not turned.
std::optional<CorridorSide> corridorSideAlong(const Draft& draft, WallId id) {
    const Wall* old = draft.original().find<Wall>(id);
    const Wall* wall = draft.find<Wall>(id);
    if (!old || !wall || (wall->from == old->from) == (wall->to == old->to) || draft.selection.hasWall(id) ||
        isGate(draft.moverOf(id), *wall))
        return std::nullopt;
    const Vec2 far = wall->from == old->from ? old->from : old->to;
    const Vec2 mouth = otherEnd(*wall, far);
    const Vec2 oldMouth = otherEnd(*old, far);
    const auto keepsDirection = [&](const Wall& other) {
        if (!draft.selection.hasWall(other.id))
            return false;
        const Wall& before = *draft.original().find<Wall>(other.id);
        return dot(normalized(other.to - other.from), normalized(before.to - before.from)) > 0.7;
    };
    const Vec2 along = normalized(far - oldMouth);
    if (std::abs(dot(far - mouth, along)) <= weldDistance ||
        std::ranges::none_of(solidWallsBeyond(draft, id, mouth), keepsDirection))
        return std::nullopt;
    return CorridorSide{oldMouth, along, {mouth, far}, {id}};
}

/// Follows the side for as long as no other wall branches off.
void traceSide(const Draft& draft, CorridorSide& side) {
    constexpr std::size_t maxWalls = 64;
    while (side.walls.size() < maxWalls) {
        const Vec2 corner = side.corners.back();
        const std::vector<Wall> next = solidWallsBeyond(draft, side.walls.back(), corner);
        side.reachesSelection =
            std::ranges::any_of(next, [&](const Wall& wall) { return draft.selection.hasWall(wall.id); });
        if (side.reachesSelection || next.size() != 1 || isInClosedCopy(draft, next[0].id))
            return;
        const Vec2 end = otherEnd(next[0], corner);
        if (side.straight == side.walls.size() && dot(normalized(end - corner), side.along) > 1 - 1e-9)
            ++side.straight;
        side.walls.push_back(next[0].id);
        side.corners.push_back(end);
    }
}

/// For each side that faces another across a corridor, the one to its left.
std::map<WallId, WallId> leftNeighbours(const Draft& draft, const std::map<WallId, CorridorSide>& sides) {
    const EditableLevel& level = draft.original();
    const double widest = std::max(256.0, 4 * usualDoorWidth(level.level()));
    std::map<WallId, WallId> neighbours;
    for (const auto& [id, side] : sides) {
        const WallFilter others{
            {id}, [&level](WallId wall) { return !isGate(level.moverOf(wall), *level.find<Wall>(wall)); }};
        for (const double left : {1, -1}) {
            const Vec2 across = leftOf(side.along) * left;
            const std::optional<Hit> hit =
                Query(level.world(), others).castRay((side.oldMouth + side.corners[1]) / 2, across * widest);
            const auto other = hit ? sides.find(hit->wall) : sides.end();
            // Where both mouths turn into the gap, it is closed, or is the outside between two rooms.
            if (other != sides.end() && dot(side.along, other->second.along) > 1 - 1e-9 &&
                !(mouthTurnsTowards(draft, side, across) && mouthTurnsTowards(draft, other->second, -across)))
                neighbours.insert(left > 0 ? std::pair(id, other->first) : std::pair(other->first, id));
        }
    }
    return neighbours;
}

} // namespace

void forEachLeavingCorridor(Draft& draft, const std::function<void(std::vector<CorridorSide>)>& visit) {
    std::map<WallId, CorridorSide> sides;
    for (const WallId id : draft.changedIds<Wall>()) {
        if (std::optional<CorridorSide> side = corridorSideAlong(draft, id))
            sides.emplace(id, std::move(*side));
    }
    const std::map<WallId, WallId> neighbours = leftNeighbours(draft, sides);
    std::set<WallId> toTheLeft;
    for (const auto& [right, left] : neighbours)
        toTheLeft.insert(left);
    for (const auto& [first, second] : neighbours) {
        if (toTheLeft.contains(first))
            continue;
        draft.pace().tick();
        // Each side is read again, as fitting an earlier corridor may have straightened this one too.
        std::vector<CorridorSide> corridor;
        for (WallId id = first; id != 0; id = neighbours.contains(id) ? neighbours.at(id) : 0) {
            if (std::optional<CorridorSide> side = corridorSideAlong(draft, id))
                traceSide(draft, corridor.emplace_back(std::move(*side)));
        }
        if (corridor.size() > 1)
            visit(std::move(corridor));
    }
}

std::vector<Wall> solidWallsBeyond(const Draft& draft, WallId wall, Vec2 corner) {
    std::vector<Wall> walls = editableWallsAt(draft, corner);
    std::erase_if(
        walls, [&](const Wall& other) { return other.id == wall || isGate(draft.moverOf(other.id), other); });
    return walls;
}

bool mouthTurnsTowards(const Draft& draft, const CorridorSide& side, Vec2 direction) {
    const Vec2 mouth = side.corners[0];
    return std::ranges::any_of(solidWallsBeyond(draft, side.walls[0], mouth), [&](const Wall& wall) {
        return dot(normalized(otherEnd(wall, mouth) - mouth), direction) > 0.1;
    });
}

} // namespace carom::editor
