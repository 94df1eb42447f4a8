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
