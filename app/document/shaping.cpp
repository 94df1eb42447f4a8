#include "document/shaping.h"

#include "document/joining.h"
#include "document/numbers.h"
#include "document/transforming.h"

namespace carom::editor {
namespace {

template <typename T>
void eraseIndices(std::vector<T>& items, const std::vector<std::size_t>& indices) {
    std::vector<T> kept;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!std::ranges::binary_search(indices, i))
            kept.push_back(std::move(items[i]));
    }
    items = std::move(kept);
}

/// False unless exactly two walls meet there.
bool dissolve(Draft& draft, Vec2 corner) {
    const std::vector<Wall> walls = draft.editableWallsAt(corner);
    if (walls.size() != 2)
        return false;
    Wall kept = walls[0];
    const Vec2 farEnd = walls[1].from == corner ? walls[1].to : walls[1].from;
    (kept.to == corner ? kept.to : kept.from) = farEnd;
    draft.removeWall(walls[1].id);
    draft.setWall(kept);
    // What is left of a triangle would lie on its third side.
    weld(draft, std::array{farEnd});
    return true;
}

/// The selected walls, each after the one that leads into it, as far as loops allow.
std::vector<const Wall*> inChainOrder(const Draft& draft) {
    std::multimap<Vec2, const Wall*, PointOrder> waiting;
    std::vector<Vec2> arrivals;
    for (const WallId id : draft.selection.walls) {
        waiting.emplace(draft.wall(id)->from, draft.wall(id));
        arrivals.push_back(draft.wall(id)->to);
    }
    sortUnique(arrivals);
    std::vector<Vec2> starts;
    for (const auto& [from, wall] : waiting) {
        if (!std::ranges::binary_search(arrivals, from, PointOrder()))
            starts.push_back(from);
    }
    std::vector<const Wall*> ordered;
    while (!waiting.empty()) {
        const auto next = starts.empty() ? waiting.begin() : waiting.find(starts.back());
        if (next == waiting.end()) {
            starts.pop_back();
            continue;
        }
        ordered.push_back(waiting.extract(next).mapped());
        starts.push_back(ordered.back()->to);
    }
    return ordered;
}

void deleteCorners(Draft& draft, const std::vector<Vec2>& corners) {
    for (const Vec2 corner : corners) {
        if (dissolve(draft, corner))
            continue;
        for (const Wall& wall : draft.editableWallsAt(corner))
            draft.removeWall(wall.id);
    }
}

} // namespace

void deleteSelection(Draft& draft) {
    const Selection selection = std::exchange(draft.selection, {});
    // Beside whole walls, corners are only the fringe of a box selection.
    if (selection.walls.empty())
        deleteCorners(draft, selection.corners);
    for (const WallId id : selection.walls)
        draft.removeWall(id);
    if (!selection.balls.empty())
        eraseIndices(draft.balls(), selection.balls);
    if (!selection.markers.empty())
        eraseIndices(draft.markers(), selection.markers);
    if (selection.player)
        draft.player.reset();
}

void dissolveCorners(Draft& draft) {
    const Selection& selection = draft.selection;
    std::vector<Vec2> corners = cornersOf(draft.original(), selection);
    std::erase_if(corners, [&](Vec2 corner) {
        const auto isSelected = [&](const Wall& wall) { return selection.hasWall(wall.id); };
        return !selection.hasCorner(corner) &&
               !std::ranges::all_of(draft.editableWallsAt(corner), isSelected);
    });
    for (const Vec2 corner : corners)
        dissolve(draft, corner);
}

void splitInHalf(Draft& draft) {
    Selection halves;
    for (const WallId id : draft.selection.walls) {
        if (const Wall& wall = *draft.wall(id); distance(wall.from, wall.to) > 2 * weldDistance)
            halves.walls.push_back(splitWall(draft, id, (wall.from + wall.to) / 2));
    }
    std::ranges::sort(halves.walls);
    draft.selection.add(halves);
}

void cutDoorways(Draft& draft, double width, std::optional<Vec2> place) {
    for (const WallId id : std::exchange(draft.selection, {}).walls) {
        Wall before = *draft.wall(id);
        Wall after = before;
        const double size = distance(before.from, before.to);
        if (size < width)
            continue;
        const Vec2 along = normalized(before.to - before.from);
        const double middle = place ? dot(*place - before.from, along) : size / 2;
        const double start = std::clamp(middle - width / 2, 0.0, size - width);
        before.to = before.from + along * start;
        after.from = before.to + along * width;

        if (start > weldDistance)
            draft.setWall(before);
        else
            draft.removeWall(id);
        if (size - width - start > weldDistance)
            draft.addWall(after);
    }
}

void changeSelectedWalls(Draft& draft, const std::function<void(Wall&)>& change) {
    for (const WallId id : draft.selection.walls) {
        Wall wall = *draft.wall(id);
        change(wall);
        draft.setWall(std::move(wall));
    }
}

void reshapeSelectedWalls(Draft& draft, const std::function<void(Wall&)>& change) {
    if (draft.selection.detached) {
        changeSelectedWalls(draft, change);
        return;
    }
    std::map<Vec2, Vec2, PointOrder> destinations;
    std::vector<Wall> posts; // Both their ends are one corner, which cannot go to two places.
    for (const Wall* selected : inChainOrder(draft)) {
        Wall wall = *selected;
        if (wall.from == wall.to) {
            change(posts.emplace_back(wall));
            continue;
        }
        Vec2& from = destinations.try_emplace(wall.from, wall.from).first->second;
        Vec2& to = destinations.try_emplace(wall.to, wall.to).first->second;
        wall.from = from;
        wall.to = to;
        change(wall);
        from = wall.from;
        to = wall.to;
    }
    std::vector<Vec2> corners;
    std::vector<Vec2> landings;
    for (const auto& [corner, destination] : destinations) {
        if (corner != destination) {
            corners.push_back(corner);
            landings.push_back(destination);
        }
    }
    moveCorners(draft, corners, [&](Vec2 corner) { return destinations.at(corner); });
    for (Wall& post : posts)
        draft.setWall(std::move(post));
    if (landings.size() <= largeSelection)
        weld(draft, landings);
}

} // namespace carom::editor
