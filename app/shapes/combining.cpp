#include "shapes/combining.h"

#include "edits/groups.h"
#include "edits/joining.h"
#include "edits/numbers.h"
#include "shapes/tracing.h"

#include <carom/query.h>

#include <QObject>

#include <set>

namespace carom::editor {
namespace {

/// The selected shapes, by how deep they lie in each other.
struct NestedShapes {
    Rings outer;
    Rings holes;
    std::set<WallId> walls; ///< Of the outer shapes and the holes. Deeper shapes take no part.
};

NestedShapes nestedShapesOf(Draft& draft, double widestDoorway) {
    const std::vector<WallRun> loops =
        loopsAmong(selectedWalls(draft.original(), draft.selection), widestDoorway);
    std::vector<Box> bounds;
    BoxIndex index;
    Rings rings;
    for (const WallRun& loop : loops) {
        bounds.push_back(boundsOf(loop.corners));
        index.add(rings.size(), bounds.back());
        rings.push_back(orientedClockwise({loop.corners.begin(), loop.corners.end() - 1}));
    }
    std::vector<std::vector<std::size_t>> around(rings.size());
    for (std::size_t outer = 0; outer < rings.size(); ++outer) {
        std::optional<AreaTest> area;
        for (const std::size_t inner : index.find(bounds[outer], SIZE_MAX)) {
            draft.pace().tick();
            if (inner == outer || !bounds[outer].contains(bounds[inner].min) ||
                !bounds[outer].contains(bounds[inner].max))
                continue;
            if (!area)
                area.emplace(Rings{rings[outer]});
            if (std::ranges::all_of(rings[inner], [&](Vec2 corner) { return area->holdsInside(corner); }))
                around[inner].push_back(outer);
        }
    }
    NestedShapes shapes;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        if (!std::ranges::all_of(around[i], [&](std::size_t outer) { return around[outer].empty(); }))
            continue;
        (around[i].empty() ? shapes.outer : shapes.holes).push_back(rings[i]);
        shapes.walls.insert(loops[i].walls.begin(), loops[i].walls.end());
    }
    shapes.walls.erase(0);
    return shapes;
}

Rings outcomeOf(const NestedShapes& shapes, Combination how) {
    // If one shape encloses all the others, it is combined with those.
    if (shapes.outer.size() == 1 &&
        (how == Combination::Intersect ||
         combined(shapes.holes, {}, Combination::Unite).size() == shapes.holes.size()))
        return combined(shapes.outer, shapes.holes, how);
    Rings outcome{shapes.outer.front()};
    if (how == Combination::Intersect) {
        for (const Ring& ring : std::span(shapes.outer).subspan(1))
            outcome = combined(outcome, {ring}, how);
    } else {
        outcome = combined(outcome, {shapes.outer.begin() + 1, shapes.outer.end()}, how);
    }
    return combined(outcome, shapes.holes, Combination::Subtract);
}

/// Gives the walls a corner wherever another of them meets them. The pieces join the set.
void splitAtIntersections(Draft& draft, std::set<WallId>& walls) {
    for (const WallId id : std::vector(walls.begin(), walls.end())) {
        const std::vector<Vec2> joints = jointsAlong(draft, segmentOf(*draft.original().find<Wall>(id)));
        for (const Vec2 joint : joints) {
            std::vector<Wall> met = draft.editableWallsIn(Box::around(joint, weldDistance));
            std::erase_if(met, [&](const Wall& wall) { return !walls.contains(wall.id); });
            for (const Wall& wall : met) {
                if (met.size() > 1 && liesInside(segmentOf(wall), joint))
                    walls.insert(splitWall(draft, wall.id, existingCorner(draft, joint)));
            }
        }
    }
}

bool repeatsAnOlderWall(const Draft& draft, const Wall& wall) {
    return std::ranges::any_of(editableWallsAt(draft, wall.from), [&](const Wall& other) {
        return other.id < wall.id && otherEnd(other, wall.from) == wall.to && addsNothingTo(wall, other);
    });
}

/// Gives the settings of the nearest selected wall.
std::function<Wall(Vec2)> nearestSelected(const Draft& draft) {
    std::vector<Wall> bare;
    for (const Wall* wall : selectedWalls(draft.original(), draft.selection))
        bare.push_back({wall->id, wall->from, wall->to});
    return [&level = draft.original(), world = std::make_shared<World>(bare)](Vec2 point) {
        return *level.find<Wall>(Query(*world).nearestWall(point)->wall);
    };
}

} // namespace

void combineSelected(Draft& draft, Combination how) {
    NestedShapes shapes =
        nestedShapesOf(draft, 10 * draft.original().level().player.value_or(Player()).radius);
    if (shapes.outer.size() + shapes.holes.size() < 2)
        return refuse(draft, QObject::tr("Select at least two closed shapes."));
    const Rings outcome = outcomeOf(shapes, how);
    if (outcome.empty())
        return refuse(draft, QObject::tr("Nothing would be left of these shapes."));
    const AreaTest outline(withoutCracks(outcome, how));
    splitAtIntersections(draft, shapes.walls);
    Selection kept;
    for (const WallId id : shapes.walls) {
        const Wall& wall = *draft.find<Wall>(id);
        if (draft.moverOf(id) != 0 ||
            (outline.touches((wall.from + wall.to) / 2) && !repeatsAnOlderWall(draft, wall)))
            kept.walls().push_back(id);
        else
            draft.remove<Wall>(id);
    }
    draft.selection.add(kept);
    draft.selection.detached = false;
    unlinkReshapedCopies(draft);
}

void offsetSelected(Draft& draft, double distance) {
    const NestedShapes shapes = nestedShapesOf(draft, 0);
    if (shapes.outer.empty())
        return refuse(draft, QObject::tr("Select a closed outline. Ctrl+L selects all that is connected."));
    const Rings outline = grownBy(combined(shapes.outer, {}, Combination::Unite), distance);
    if (outline.empty())
        return refuse(draft, QObject::tr("Nothing would be left of these shapes."));
    const auto model = nearestSelected(draft);
    Selection added;
    for (const Ring& ring : outline) {
        for (std::size_t i = ring.size(); i-- > 0;) {
            const Segment side = sideOf(ring, i);
            Wall wall = model((side.from + side.to) / 2);
            const bool isReversed = dot(wall.to - wall.from, side.to - side.from) < 0;
            std::tie(wall.from, wall.to) =
                isReversed ? std::pair(side.to, side.from) : std::pair(side.from, side.to);
            std::ranges::copy(addJoined(draft, std::move(wall), true), std::back_inserter(added.walls()));
        }
    }
    draft.selection = std::move(added);
}

void thickenSelected(Draft& draft, const RoomMap& rooms, double thickness) {
    std::erase_if(draft.selection.walls(), [&](WallId id) { return draft.moverOf(id) != 0; });
    std::vector<std::vector<Vec2>> lines;
    for (WallRun& run : runsAmong(selectedWalls(draft.original(), draft.selection)))
        lines.push_back(std::move(run.corners));
    if (lines.empty())
        return refuse(draft, QObject::tr("Select some walls that stand still."));
    draft.selection = selectionOf<Wall>(carve(
        draft, rooms,
        {.shape = bandAlong(lines, thickness), .ground = Ground::Solid, .model = nearestSelected(draft)}));
}

} // namespace carom::editor
