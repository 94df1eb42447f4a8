#include "edits/things.h"

#include "edits/numbers.h"

namespace carom::editor {

void sortUnique(std::vector<Vec2>& points) {
    std::sort(points.begin(), points.end(), PointOrder());
    points.erase(std::unique(points.begin(), points.end()), points.end());
}

Box selectionBounds(const EditableLevel& level, const Selection& selection) {
    Box bounds;
    forEachSelected(level, selection, [&](const auto& thing) {
        forEachValue<Vec2>(thing, FieldRole::Place,
                           [&](const FieldInfo&, Vec2 place) { bounds.include(place); });
    });
    for (const Vec2 corner : selection.corners)
        bounds.include(corner);
    return bounds;
}

double usualDoorWidth(const Level& level) {
    const double radius = level.player.value_or(Player{}).radius;
    return 4 * (radius > 0 ? radius : Player{}.radius);
}

bool hasWallBetween(const Draft& draft, Vec2 corner, Vec2 other) {
    return std::ranges::any_of(editableWallsAt(draft, corner),
                               [&](const Wall& wall) { return wall.from == other || wall.to == other; });
}

std::vector<Wall> editableWallsAt(const Draft& draft, Vec2 corner) {
    std::vector<Wall> found = draft.editableWallsIn(Box::around(corner, weldDistance));
    std::erase_if(found, [&](const Wall& wall) { return wall.from != corner && wall.to != corner; });
    return found;
}

void refuse(Draft& draft, const QString& reason) {
    draft.refuse({.message = {"%1", {reason.toStdString()}}});
}

} // namespace carom::editor
