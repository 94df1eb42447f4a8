#include "edits/following.h"
#include "edits/groups.h"
#include "looks/heights.h"

#include <carom/inspect.h>

#include <deque>

namespace carom::editor {
namespace {

/// Leads the stretches of one floor's outline whose walls are gone along the walls that have replaced them.
class FloorFitter {
public:
    FloorFitter(const Draft& draft, const Floor& floor)
        : draft_(draft), level_(draft.original()), floor_(floor) {}

    /// Empty if the outline stays as it is.
    std::vector<Vec2> run() {
        std::vector<Vec2> points = withCornersOn(floor_.points, cornersNear());
        std::vector<bool> isLost;
        for (std::size_t side = 0; side < points.size(); ++side)
            isLost.push_back(hasLostItsWall((points[side] + sideOf(points, side).to) / 2));
        const auto kept = std::find(isLost.begin(), isLost.end(), false) - isLost.begin();
        if (kept == std::ssize(isLost))
            return loopInPlace();
        // So that no stretch runs over the end of the list.
        std::rotate(points.begin(), points.begin() + kept, points.end());
        std::rotate(isLost.begin(), isLost.begin() + kept, isLost.end());

        std::vector<Vec2> outline;
        bool changes = false;
        for (std::size_t first = 0, end = 0; first < points.size(); first = end) {
            for (end = first + 1; isLost[first] && end < points.size() && isLost[end];)
                ++end;
            const std::vector<Vec2> way =
                isLost[first] ? wayBetween(heirOf(points[first]), heirOf(points[end % points.size()]))
                              : std::vector<Vec2>();
            if (way.empty()) {
                std::ranges::copy(std::span(points).subspan(first, end - first), std::back_inserter(outline));
                continue;
            }
            changes = true;
            outline.insert(outline.end(), way.begin(), way.end() - 1);
            (end < points.size() ? points[end] : outline.front()) = way.back();
        }
        return changes ? outline : std::vector<Vec2>();
    }

private:
    std::vector<Wall> wallsAt(Vec2 point) const {
        return draft_.editableWallsIn(Box::around(point, weldDistance));
    }
    std::vector<WallId> oldWallsAt(Vec2 point) const {
        return wallsIn(level_.world(), Box::around(point, weldDistance));
    }

    /// The ends of the changed walls round the floor, before and after.
    std::vector<Vec2> cornersNear() const {
        const Box bounds = boundsOf(floor_.points).grown(weldDistance);
        std::vector<Vec2> corners;
        for (const WallId id : wallsIn(level_.world(), bounds)) {
            if (const Wall& old = *level_.find<Wall>(id); draft_.hasChanged(id))
                corners.insert(corners.end(), {old.from, old.to});
        }
        for (const Wall& wall : draft_.editableWallsIn(bounds)) {
            if (draft_.hasChanged(wall.id))
                corners.insert(corners.end(), {wall.from, wall.to});
        }
        return corners;
    }

    bool hasLostItsWall(Vec2 point) const {
        const std::vector<WallId> old = oldWallsAt(point);
        return !old.empty() && std::ranges::all_of(old, [&](WallId id) { return draft_.hasChanged(id); }) &&
               wallsAt(point).empty();
    }

    /// The point, or if no wall is left there, the new end of one that ended there.
    Vec2 heirOf(Vec2 point) const {
        for (const WallId id : wallsAt(point).empty() ? oldWallsAt(point) : std::vector<WallId>()) {
            for (const auto end : {&Wall::from, &Wall::to}) {
                if (const Wall* wall = draft_.find<Wall>(id); wall && level_.find<Wall>(id)->*end == point)
                    return wall->*end;
            }
        }
        return point;
    }

    /// With both its ends, along the fewest walls that lie where none was before. Empty if there is none.
    std::vector<Vec2> wayBetween(Vec2 start, Vec2 goal, WallId shunned = 0) const {
        constexpr std::size_t mostCorners = 10'000;
        std::map<Vec2, Vec2, PointOrder> cameFrom{{start, start}};
        for (std::deque<Vec2> open{start}; !open.empty() && cameFrom.size() < mostCorners; open.pop_front()) {
            const Vec2 corner = open.front();
            for (const Wall& wall : wallsAt(corner)) {
                if (!draft_.hasChanged(wall.id) || draft_.moverOf(wall.id) != 0 || wall.id == shunned)
                    continue;
                for (const Vec2 end : {wall.from, wall.to}) {
                    const Vec2 next = distance(Segment{corner, end}, goal) <= weldDistance ? goal : end;
                    if (isNew({corner, next}) && cameFrom.emplace(next, corner).second)
                        open.push_back(next);
                }
            }
            if (start != goal && cameFrom.contains(goal)) {
                std::vector<Vec2> way{goal};
                while (way.back() != start)
                    way.push_back(cameFrom[way.back()]);
                std::ranges::reverse(way);
                return way;
            }
        }
        return {};
    }

    bool isNew(const Segment& piece) const {
        // A new wall may well cross an old one at its middle.
        return std::ranges::any_of(std::array{0.13, 0.5, 0.91}, [&](double share) {
            return oldWallsAt(piece.from + (piece.to - piece.from) * share).empty();
        });
    }

    /// For a floor that has lost all its walls, as that of a round room does when it gets another radius.
    std::vector<Vec2> loopInPlace() const {
        const Vec2 start = floor_.points.front();
        const Wall* nearest = nullptr;
        for (const WallId id : draft_.changedIds<Wall>()) {
            const Wall* wall = draft_.find<Wall>(id);
            if (wall &&
                (!nearest || distance(segmentOf(*wall), start) < distance(segmentOf(*nearest), start)))
                nearest = wall;
        }
        const std::vector<Vec2> loop =
            nearest ? wayBetween(nearest->to, nearest->from, nearest->id) : std::vector<Vec2>();
        const bool isInPlace =
            loop.size() > 2 && (level_.find<Wall>(nearest->id) || encloses(loop, pointInside(floor_.points)));
        return isInPlace ? loop : std::vector<Vec2>();
    }

    const Draft& draft_;
    const EditableLevel& level_;
    const Floor& floor_;
};

} // namespace

void fitFloors(Draft& draft) {
    const std::vector<WallId> changed =
        draft.original().level().floors.empty() ? std::vector<WallId>() : draft.changedIds<Wall>();
    if (std::ranges::none_of(changed, [&](WallId id) { return draft.find<Wall>(id) != nullptr; }))
        return;
    for (const Floor* old : floorsAtChangedWalls(draft)) {
        draft.pace().tick();
        if (!mayFollowWalls(draft, *old))
            continue;
        Floor floor = *old;
        floor.points = FloorFitter(draft, *old).run();
        dropStraightPoints(floor.points, [](Vec2 /*point*/) { return true; });
        if (floor.points.size() > 2)
            draft.set(std::move(floor));
    }
}

} // namespace carom::editor
