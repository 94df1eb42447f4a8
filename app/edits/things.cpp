#include "edits/things.h"

#include "edits/numbers.h"

namespace carom::editor {

void sortUnique(std::vector<Vec2>& points) {
    std::sort(points.begin(), points.end(), PointOrder());
    points.erase(std::unique(points.begin(), points.end()), points.end());
}

Selection unionOf(const std::vector<Selection>& parts) {
    Selection all;
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        std::vector<ThingId>& ids = all.things[kind];
        for (const Selection& part : parts)
            ids.insert(ids.end(), part.things[kind].begin(), part.things[kind].end());
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    }
    return all;
}

Box selectionBounds(const EditableLevel& level, const Selection& selection) {
    Box bounds;
    forEachSelected(level, selection, [&](const auto& thing) { bounds.include(boundsOfPlaces(thing)); });
    for (const Vec2 corner : selection.corners)
        bounds.include(corner);
    return bounds;
}

Box oldBoundsOfChangedWalls(const Draft& draft) {
    Box bounds;
    for (const WallId id : draft.changedIds<Wall>()) {
        if (const Wall* old = draft.original().find<Wall>(id))
            bounds.include(boundsOf(segmentOf(*old)));
    }
    return bounds;
}

std::vector<const Floor*> floorsAtChangedWalls(const Draft& draft) {
    const EditableLevel& level = draft.original();
    std::vector<const Floor*> floors;
    for (const WallId id : level.level().floors.empty() ? std::vector<WallId>() : draft.changedIds<Wall>()) {
        const Wall* old = level.find<Wall>(id);
        const Wall* wall = draft.find<Wall>(id);
        if (!old || (wall && segmentOf(*wall) == segmentOf(*old)))
            continue;
        for (const ThingId floor : level.floorsIn(boundsOf(segmentOf(*old)).grown(weldDistance)))
            floors.push_back(level.find<Floor>(floor));
    }
    std::ranges::sort(floors);
    floors.erase(std::unique(floors.begin(), floors.end()), floors.end());
    return floors;
}

double signedAreaOf(std::span<const Vec2> points) {
    double area = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        area += cross(points[i] - points[0], sideOf(points, i).to - points[0]) / 2;
    return area;
}

void dropStraightPoints(std::vector<Vec2>& points, const std::function<bool(Vec2)>& mayGo) {
    for (std::size_t before = 0; before != points.size() && points.size() > 2;) {
        before = points.size();
        std::vector<Vec2> kept;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2 last = kept.empty() ? points.back() : kept.back();
            const Vec2 next = i + 1 < points.size() ? points[i + 1] : kept.empty() ? last : kept.front();
            const bool isStraight =
                std::abs(cross(next - last, points[i] - last)) <= weldDistance * distance(last, next);
            if (points[i] != last && !(isStraight && mayGo(points[i])))
                kept.push_back(points[i]);
        }
        points = std::move(kept);
    }
}

std::vector<Vec2> withCornersOn(std::span<const Vec2> points, std::span<const Vec2> corners) {
    std::vector<Vec2> all;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Segment side = sideOf(points, index);
        const Box bounds = boundsOf(side).grown(weldDistance);
        const std::size_t first = all.size();
        all.push_back(side.from);
        for (const Vec2 corner : corners) {
            if (!bounds.contains(corner) || distance(side, corner) > weldDistance)
                continue;
            if (distance(side.from, corner) <= weldDistance)
                all[first] = corner;
            else if (distance(side.to, corner) > weldDistance)
                all.push_back(corner);
        }
        std::ranges::sort(std::span(all).subspan(first), {},
                          [&](Vec2 point) { return distance(side.from, point); });
    }
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

double usualDoorWidth(const Level& level) {
    const double radius = level.player.value_or(Player{}).radius;
    return 4 * (radius > 0 ? radius : Player{}.radius);
}

bool hasWallBetween(const Draft& draft, Vec2 corner, Vec2 other) {
    return std::ranges::any_of(editableWallsAt(draft, corner),
                               [&](const Wall& wall) { return otherEnd(wall, corner) == other; });
}

std::vector<Wall> editableWallsAt(const Draft& draft, Vec2 corner) {
    std::vector<Wall> found = draft.editableWallsIn(Box::around(corner, weldDistance));
    std::erase_if(found, [&](const Wall& wall) { return wall.from != corner && wall.to != corner; });
    return found;
}

std::string numberedName(const std::string& base, const std::function<bool(const std::string&)>& isTaken) {
    std::string name = base;
    for (int number = 2; isTaken(name); ++number)
        name = base + ' ' + std::to_string(number);
    return name;
}

void refuse(Draft& draft, const QString& reason) {
    draft.refuse({.message = {"%1", {reason.toStdString()}}});
}

} // namespace carom::editor
