#include "edits/following.h"
#include "edits/groups.h"
#include "edits/joining.h"
#include "edits/movers.h"

#include <carom/inspect.h>

namespace carom::editor {
namespace {

/// The doorway that a straight door now stands in, if that differs from the door. An end moves only if the
/// draft has taken its wall away and put another in line with the door.
std::optional<Segment> doorwayRound(const Draft& draft, const Segment& old, const Segment& door) {
    constexpr double maxGrowth = 4; // In its own widths, at each end.
    const auto isHeld = [&](Vec2 end) {
        return std::ranges::any_of(draft.editableWallsIn(Box::around(end, weldDistance)),
                                   [&](const Wall& wall) { return draft.moverOf(wall.id) == 0; });
    };
    const auto wasHeld = [&](Vec2 end) {
        return std::ranges::any_of(wallsIn(draft.original().world(), Box::around(end, weldDistance)),
                                   [&](WallId id) { return draft.original().moverOf(id) == 0; });
    };
    const double width = distance(door.from, door.to);
    const Vec2 along = normalized(door.to - door.from);
    // Where the line from `start` first meets a still wall, if the draft has put that there.
    const auto jambFrom = [&](Vec2 start, Vec2 way) -> std::optional<Vec2> {
        const Segment ray{start, start + way * ((maxGrowth + 1) * width)};
        const std::vector<Vec2> joints = jointsAlong(draft, ray);
        for (const Vec2 joint : std::span(joints).subspan(1, joints.size() - 2)) {
            for (const Wall& wall : draft.editableWallsIn(Box::around(joint, weldDistance))) {
                if (draft.moverOf(wall.id) == 0)
                    return draft.hasChanged(wall.id) ? std::optional(joint) : std::nullopt;
            }
        }
        return std::nullopt;
    };
    const bool fromIsLoose = wasHeld(old.from) && !isHeld(door.from);
    const bool toIsLoose = wasHeld(old.to) && !isHeld(door.to);
    const Vec2 start = fromIsLoose && toIsLoose ? (door.from + door.to) / 2
                       : fromIsLoose            ? door.to
                                                : door.from;
    const Segment doorway{fromIsLoose ? jambFrom(start, -along).value_or(door.from) : door.from,
                          toIsLoose ? jambFrom(start, along).value_or(door.to) : door.to};
    return doorway != door ? std::optional(doorway) : std::nullopt;
}

/// For a door that was one wall. `walls` are the pieces that it has now, with that one first.
void fillDoorway(Draft& draft, const Segment& old, std::vector<Wall>& walls) {
    const Segment door = spanOf(walls, walls[0]);
    const auto isInLine = [&](const Wall& piece) {
        return distance(door, piece.from) <= weldDistance && distance(door, piece.to) <= weldDistance;
    };
    const std::optional<Segment> doorway =
        std::ranges::all_of(walls, isInLine) ? doorwayRound(draft, old, door) : std::nullopt;
    if (!doorway)
        return;
    for (; walls.size() > 1; walls.pop_back())
        draft.remove<Wall>(walls.back().id);
    walls[0].from = existingCorner(draft, doorway->from);
    walls[0].to = existingCorner(draft, doorway->to);
    draft.set(walls[0]);
    splitWallsThrough(draft, walls[0].from);
    splitWallsThrough(draft, walls[0].to);
}

/// A door that slid along itself, by about its width, goes on doing so. A ferry slides much farther.
void fitSlide(Mover& mover, Vec2 oldSlide, const Segment& old, const Segment& span) {
    const Vec2 before = old.to - old.from;
    const Vec2 now = span.to - span.from;
    const double widths = dot(oldSlide, before) / dot(before, before);
    const Vec2 slide = now * std::copysign(widths, dot(now, mover.slide)) + Vec2{};
    if (std::abs(widths) <= 2 && distance(before * widths, oldSlide) <= 1e-3 &&
        distance(slide, mover.slide) > 1e-3)
        mover.slide = slide;
}

void fitPivot(Mover& mover, Vec2 oldPivot, const std::vector<Wall>& oldWalls,
              const std::vector<Wall>& walls) {
    const auto endsAt = [](Vec2 point) {
        return [point](const Wall& wall) {
            return std::min(distance(wall.from, point), distance(wall.to, point)) <= weldDistance;
        };
    };
    const auto hinged = std::ranges::find_if(oldWalls, endsAt(oldPivot));
    if (hinged == oldWalls.end() || std::ranges::any_of(walls, endsAt(mover.pivot)))
        return;
    if (const auto wall = std::ranges::find(walls, hinged->id, &Wall::id); wall != walls.end())
        mover.pivot = distance(hinged->from, oldPivot) <= weldDistance ? wall->from : wall->to;
}

void fitMover(Draft& draft, const Mover& old, const std::vector<WallId>& newPieces) {
    std::vector<Wall> oldWalls;
    std::vector<Wall> walls;
    for (const WallId id : old.walls) {
        oldWalls.push_back(*draft.original().find<Wall>(id));
        if (const Wall* wall = draft.find<Wall>(id))
            walls.push_back(*wall);
    }
    const auto isOpen = [&](const Wall& wall) { return isEditable(layerAt(draft.layers(), wall.layer)); };
    const Wall longest = longestOf(oldWalls);
    if (!draft.find<Wall>(longest.id) || !std::ranges::all_of(walls, isOpen))
        return;
    for (const WallId id : newPieces)
        walls.push_back(*draft.find<Wall>(id));
    if (isCalledDoor(old) && old.walls.size() == 1 && !draft.selection.hasWall(longest.id) &&
        !isInClosedCopy(draft, longest.id))
        fillDoorway(draft, segmentOf(longest), walls);

    Mover mover = *draft.find<Mover>(old.id);
    if (isCalledDoor(old))
        fitSlide(mover, old.slide, spanOf(oldWalls, longest), spanOf(walls, *draft.find<Wall>(longest.id)));
    if (mover.turn != 0)
        fitPivot(mover, old.pivot, oldWalls, walls);
    if (mover != *draft.find<Mover>(old.id))
        draft.set(std::move(mover));
}

} // namespace

void fitMovers(Draft& draft) {
    const EditableLevel& level = draft.original();
    if (level.level().movers.empty())
        return;
    const Box changed = oldBoundsOfChangedWalls(draft).grown(weldDistance);
    if (changed.isEmpty())
        return;
    std::map<ThingId, std::vector<WallId>> newPieces;
    for (const WallId id : draft.changedIds<Wall>()) {
        if (draft.moverOf(id) != 0 && !level.find<Wall>(id) && draft.find<Wall>(id))
            newPieces[draft.moverOf(id)].push_back(id);
    }
    for (const Mover& mover : level.level().movers) {
        draft.pace().tick();
        const auto isNear = [&](WallId id) {
            return changed.overlaps(boundsOf(segmentOf(*level.find<Wall>(id))));
        };
        if (draft.find<Mover>(mover.id) && std::ranges::any_of(mover.walls, isNear))
            fitMover(draft, mover, newPieces[mover.id]);
    }
}

} // namespace carom::editor
