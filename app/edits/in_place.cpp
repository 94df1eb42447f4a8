#include "edits/in_place.h"

#include "edits/following.h"
#include "edits/joining.h"
#include "edits/numbers.h"
#include "edits/transforming.h"
#include "formats/base/translate.h"

#include <QObject>

namespace carom::editor {
namespace {

/// False unless exactly two walls meet there.
bool dissolve(Draft& draft, Vec2 corner) {
    const std::vector<Wall> walls = editableWallsAt(draft, corner);
    if (walls.size() != 2)
        return false;
    const bool sameWay = (walls[0].to == corner) == (walls[1].from == corner);
    const FieldInfo* setting = differingSetting(walls[0], walls[1], sameWay);
    if (setting || draft.moverOf(walls[0].id) != draft.moverOf(walls[1].id))
        refuse(draft, QObject::tr(
                          "Walls %1 and %2 cannot become one, as they differ in “%3”. Make them alike first.")
                          .arg(walls[0].id)
                          .arg(walls[1].id)
                          .arg(translated(setting ? setting->label : infoOf(kindOf<Mover>()).label)));
    Wall kept = walls[0];
    const Vec2 farEnd = otherEnd(walls[1], corner);
    (kept.to == corner ? kept.to : kept.from) = farEnd;
    draft.remove<Wall>(walls[1].id);
    draft.set(kept);
    // What is left of a triangle would lie on its third side.
    weld(draft, std::array{farEnd});
    return true;
}

/// The selected walls, each after the one that leads into it, as far as loops allow.
std::vector<const Wall*> inChainOrder(const Draft& draft) {
    std::multimap<Vec2, const Wall*, PointOrder> waiting;
    std::vector<Vec2> arrivals;
    for (const WallId id : draft.selection.walls()) {
        waiting.emplace(draft.find<Wall>(id)->from, draft.find<Wall>(id));
        arrivals.push_back(draft.find<Wall>(id)->to);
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

/// Whether applying the change again would leave the wall as it is.
bool isSettled(const Wall& wall, const std::function<void(Wall&)>& change) {
    Wall again = wall;
    change(again);
    return distance(again.from, wall.from) <= weldDistance && distance(again.to, wall.to) <= weldDistance;
}

void deleteCorners(Draft& draft, const std::vector<Vec2>& corners) {
    for (const Vec2 corner : corners) {
        if (dissolve(draft, corner))
            continue;
        for (const Wall& wall : editableWallsAt(draft, corner))
            draft.remove<Wall>(wall.id);
    }
}

} // namespace

void deleteSelection(Draft& draft) {
    const Selection selection = std::exchange(draft.selection, {});
    // Beside whole walls, corners are only the fringe of a box selection.
    if (selection.walls().empty())
        deleteCorners(draft, selection.corners);
    forEachSelected(draft.original(), selection,
                    [&]<typename T>(const T& thing) { draft.remove<T>(thing.id); });
}

void dissolveCorners(Draft& draft) {
    const Selection& selection = draft.selection;
    std::vector<Vec2> corners = cornersOf(draft.original(), selection);
    std::erase_if(corners, [&](Vec2 corner) {
        draft.pace().tick();
        const auto isSelected = [&](const Wall& wall) { return selection.hasWall(wall.id); };
        return !selection.hasCorner(corner) &&
               !std::ranges::all_of(editableWallsAt(draft, corner), isSelected);
    });
    for (const Vec2& corner : corners) {
        draft.pace().reach(&corner - corners.data(), corners.size());
        dissolve(draft, corner);
    }
}

void splitInHalf(Draft& draft) {
    Selection halves;
    for (const WallId id : draft.selection.walls()) {
        if (const Wall& wall = *draft.find<Wall>(id); distance(wall.from, wall.to) > 2 * weldDistance)
            halves.walls().push_back(splitWall(draft, id, (wall.from + wall.to) / 2));
    }
    std::ranges::sort(halves.walls());
    draft.selection.add(halves);
}

void reshapeSelectedWalls(Draft& draft, const std::function<void(Wall&)>& change) {
    std::map<Vec2, Vec2, PointOrder> destinations;
    std::vector<Wall> posts; // Walls of no length, whose one corner cannot go to two places.
    for (const Wall* selected : inChainOrder(draft)) {
        Wall wall = *selected;
        if (wall.from == wall.to) {
            change(posts.emplace_back(wall));
            continue;
        }
        // An end that no wall has placed yet goes along with the other, so the wall keeps its direction.
        Vec2& from = destinations.try_emplace(wall.from, wall.from).first->second;
        Vec2& to = destinations.try_emplace(wall.to, wall.to + (from - wall.from)).first->second;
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
    const auto destinationOf = [&](Vec2 corner) {
        return destinations.contains(corner) ? destinations[corner] : corner;
    };
    if (draft.selection.detached)
        changeSelected<Wall>(draft, [&](Wall& wall) {
            std::tie(wall.from, wall.to) = std::pair(destinationOf(wall.from), destinationOf(wall.to));
        });
    else
        moveCorners(draft, corners, destinationOf);
    for (Wall& post : posts)
        draft.set(std::move(post));
    if (!std::ranges::all_of(draft.selection.walls(),
                             [&](WallId id) { return isSettled(*draft.find<Wall>(id), change); }))
        refuse(draft,
               QObject::tr("These walls are joined, and cannot all have that value. Select fewer of them."));
    carryPolygons(draft);
    if (!draft.selection.detached)
        weld(draft, landings);
}

} // namespace carom::editor
