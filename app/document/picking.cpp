#include "document/picking.h"

#include "document/numbers.h"

#include <carom/inspect.h>

#include <unordered_set>

namespace carom::editor {
namespace {

/// More selected bodies than this get no handles, which would only hide them.
constexpr std::size_t mostBodiesWithHandles = 8;

bool isPickable(const Document& document, const Wall& wall) {
    return isEditable(document.level().layers[wall.layer]);
}

template <typename Visit>
void forEachPickableWall(const Document& document, const Box& area, Visit visit) {
    for (const WallId id : wallsIn(document.world(), area)) {
        if (const Wall& wall = document.wall(id); isPickable(document, wall))
            visit(wall);
    }
}

/// Keeps the nearest of the picks offered that is within its reach.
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
    bool found() const { return best.kind != Pick::Kind::Nothing; }

    Pick best;

private:
    Vec2 pointer_;
    double gap_ = Box::infinity;
};

void offerBodies(const Level& level, NearestPick& nearest, double reach) {
    if (level.player)
        nearest.offer({Pick::Kind::Player, 0, 0, level.player->position},
                      std::max(reach, level.player->radius));
    for (std::size_t i = 0; i < level.balls.size(); ++i)
        nearest.offer({Pick::Kind::Ball, 0, i, level.balls[i].position},
                      std::max(reach, level.balls[i].radius));
    for (std::size_t i = 0; i < level.markers.size(); ++i)
        nearest.offer({Pick::Kind::Marker, 0, i, level.markers[i].position}, reach * 1.4);
}

void addBodiesIn(const Level& level, const Box& box, Selection& selection) {
    selection.player = level.player && box.contains(level.player->position);
    for (std::size_t i = 0; i < level.balls.size(); ++i) {
        if (box.contains(level.balls[i].position))
            selection.balls.push_back(i);
    }
    for (std::size_t i = 0; i < level.markers.size(); ++i) {
        if (box.contains(level.markers[i].position))
            selection.markers.push_back(i);
    }
}

} // namespace

Selection Pick::selection() const {
    switch (kind) {
    case Kind::Wall:
        return {.walls = {wall}};
    case Kind::Corner:
        return {.corners = {point}};
    case Kind::Player:
    case Kind::PlayerRadius:
        return {.player = true};
    case Kind::Ball:
    case Kind::BallRadius:
    case Kind::BallVelocity:
        return {.balls = {index}};
    case Kind::Marker:
        return {.markers = {index}};
    case Kind::Nothing:
        break;
    }
    return {};
}

std::vector<WallId> wallsAt(const Document& document, Vec2 corner) {
    std::vector<WallId> walls;
    forEachPickableWall(document, Box::around(corner, weldDistance), [&](const Wall& wall) {
        if (wall.from == corner || wall.to == corner)
            walls.push_back(wall.id);
    });
    return walls;
}

std::vector<Pick> bodyHandles(const Document& document, double pixel) {
    const Selection& selection = document.selection();
    std::vector<Pick> handles;
    if (selection.count() > mostBodiesWithHandles)
        return handles;
    // Handles keep this far from the centre, so that a small body can still be dragged.
    const double clearance = 2 * pickPixels * pixel;
    if (const std::optional<Player>& player = document.level().player; selection.player)
        handles.push_back({Pick::Kind::PlayerRadius, 0, 0,
                           player->position + Vec2{std::max(player->radius, clearance), 0}});
    for (const std::size_t index : selection.balls) {
        const Ball& ball = document.level().balls[index];
        const Vec2 heading = ball.velocity == Vec2{} ? Vec2{1, 0} : normalized(ball.velocity);
        const double rim = std::max(ball.radius, clearance);
        const double arrow = std::max(length(ball.velocity) * arrowSeconds, clearance);
        handles.push_back({Pick::Kind::BallRadius, 0, index, ball.position - heading * rim});
        handles.push_back({Pick::Kind::BallVelocity, 0, index, ball.position + heading * arrow});
    }
    return handles;
}

Pick pickAt(const Document& document, Vec2 point, double pixel) {
    const double reach = pickPixels * pixel;
    NearestPick handle(point);
    for (const Pick& pick : bodyHandles(document, pixel))
        handle.offer(pick, reach);
    if (handle.found())
        return handle.best;

    NearestPick body(point);
    NearestPick corner(point);
    NearestPick side(point);
    offerBodies(document.level(), body, reach);
    forEachPickableWall(document, Box::around(point, reach), [&](const Wall& wall) {
        side.offer({Pick::Kind::Wall, wall.id, 0, closestPoint(segmentOf(wall), point)}, reach);
        // The middle of a short wall belongs to the wall.
        const double cornerReach = std::clamp(distance(wall.from, wall.to) / 3, reach / 2, reach);
        for (const Vec2 end : {wall.from, wall.to})
            corner.offer({Pick::Kind::Corner, wall.id, 0, end},
                         document.selection().hasCorner(end) ? 1.5 * reach : cornerReach);
    });
    // A large body must not hide the walls under it.
    if (body.found() && (!side.found() || distance(body.best.point, point) <= 2 * reach))
        return body.best;
    return corner.found() ? corner.best : side.best;
}

Selection selectionInBox(const Document& document, const Box& box) {
    Selection selection;
    std::vector<Vec2> endsOfWholeWalls;
    forEachPickableWall(document, box, [&](const Wall& wall) {
        if (box.contains(wall.from) && box.contains(wall.to)) {
            selection.walls.push_back(wall.id);
            endsOfWholeWalls.insert(endsOfWholeWalls.end(), {wall.from, wall.to});
        } else if (box.contains(wall.from) || box.contains(wall.to)) {
            selection.corners.push_back(box.contains(wall.from) ? wall.from : wall.to);
        }
    });
    sortUnique(selection.corners);
    sortUnique(endsOfWholeWalls);
    selection.remove({.corners = std::move(endsOfWholeWalls)});
    addBodiesIn(document.level(), box, selection);
    return selection;
}

Selection connectedTo(const Document& document, const std::vector<WallId>& walls) {
    // Asking the grid at every corner would be quadratic where one cell holds thousands of walls.
    using End = std::pair<Vec2, WallId>;
    std::vector<End> ends;
    for (const Wall& wall : document.level().walls) {
        if (isPickable(document, wall))
            ends.insert(ends.end(), {{wall.from, wall.id}, {wall.to, wall.id}});
    }
    std::ranges::sort(ends, PointOrder(), &End::first);

    Selection selection{.walls = walls};
    std::unordered_set<WallId> seen(walls.begin(), walls.end());
    for (std::size_t next = 0; next < selection.walls.size(); ++next) {
        const Wall& wall = document.wall(selection.walls[next]);
        for (const Vec2 corner : {wall.from, wall.to}) {
            // An id of 0 marks a corner as done.
            auto end = std::ranges::lower_bound(ends, corner, PointOrder(), &End::first);
            for (; end != ends.end() && end->first == corner && end->second != 0; ++end) {
                if (const WallId neighbour = std::exchange(end->second, 0); seen.insert(neighbour).second)
                    selection.walls.push_back(neighbour);
            }
        }
    }
    std::ranges::sort(selection.walls);
    return selection;
}

Selection everything(const Document& document) {
    Selection selection;
    for (const Wall& wall : document.level().walls) {
        if (isPickable(document, wall))
            selection.walls.push_back(wall.id);
    }
    addBodiesIn(document.level(), Box::around({}, Box::infinity), selection);
    return selection;
}

void dropUnselectable(const Document& document, Selection& selection) {
    const Level& level = document.level();
    std::erase_if(selection.walls, [&](WallId id) {
        const Wall* wall = findWall(level.walls, id);
        return !wall || !isPickable(document, *wall);
    });
    std::erase_if(selection.corners, [&](Vec2 corner) { return wallsAt(document, corner).empty(); });
    std::erase_if(selection.balls, [&](std::size_t index) { return index >= level.balls.size(); });
    std::erase_if(selection.markers, [&](std::size_t index) { return index >= level.markers.size(); });
    selection.player = selection.player && level.player;
}

} // namespace carom::editor
