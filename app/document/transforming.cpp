#include "document/transforming.h"

#include "document/joining.h"
#include "document/numbers.h"

namespace carom::editor {
namespace {

void transformBodies(Draft& draft, const Transform& transform) {
    if (draft.selection.player)
        draft.player->position = transform(draft.player->position);
    for (const std::size_t index : draft.selection.markers)
        draft.markers()[index].position = transform(draft.markers()[index].position);
    for (const std::size_t index : draft.selection.balls) {
        Ball& ball = draft.balls()[index];
        ball.position = transform(ball.position);
        // A ball turns with its room, and keeps its speed.
        if (const Vec2 heading = transform.turned(ball.velocity); heading != Vec2{})
            ball.velocity = heading * (length(ball.velocity) / length(heading));
    }
}

void transformWalls(Draft& draft, const Transform& transform) {
    const bool mirrors = cross(transform.xAxis, transform.yAxis) < 0;
    for (const WallId id : draft.selection.walls) {
        Wall wall = *findWall(draft.original().walls, id);
        wall.from = transform(wall.from);
        wall.to = transform(wall.to);
        // The front is on the left, so its mirror image needs the other direction.
        if (mirrors && wall.oneWay)
            std::swap(wall.from, wall.to);
        draft.setWall(std::move(wall));
    }
}

} // namespace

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
        const Level& level = draft.original();
        std::ranges::copy_if(level.walls, std::back_inserter(walls), [&](const Wall& wall) {
            return isEditable(level.layers[wall.layer]) && (moves(wall.from) || moves(wall.to));
        });
    } else {
        for (const Vec2 corner : corners)
            std::ranges::move(draft.editableWallsAt(corner), std::back_inserter(walls));
    }
    for (Wall& wall : walls) {
        for (Vec2* end : {&wall.from, &wall.to}) {
            if (moves(*end))
                *end = destination(*end);
        }
        draft.setWall(std::move(wall));
    }
    for (Vec2& corner : draft.selection.corners) {
        if (moves(corner))
            corner = destination(corner);
    }
    sortUnique(draft.selection.corners);
}

std::vector<Vec2> cornersOf(const Level& level, const Selection& selection) {
    std::vector<Vec2> corners = selection.corners;
    for (const WallId id : selection.walls) {
        const Wall& wall = *findWall(level.walls, id);
        corners.insert(corners.end(), {wall.from, wall.to});
    }
    sortUnique(corners);
    return corners;
}

void transformSelection(Draft& draft, const Transform& transform) {
    const Selection& selection = draft.selection;
    const bool hasNeighbours = !selection.detached && selection.walls.size() < draft.original().walls.size();
    moveCorners(draft,
                hasNeighbours ? cornersOf(draft.original(), selection) : std::vector(selection.corners),
                transform);
    transformWalls(draft, transform);
    transformBodies(draft, transform);
}

void transformAndWeld(Draft& draft, const Transform& transform) {
    std::vector<Vec2> landings;
    if (draft.selection.count() <= largeSelection) {
        for (const Vec2 corner : cornersOf(draft.original(), draft.selection)) {
            if (transform(corner) != corner)
                landings.push_back(transform(corner));
        }
    }
    transformSelection(draft, transform);
    weld(draft, landings);
    draft.selection.detached = false;
}

} // namespace carom::editor
