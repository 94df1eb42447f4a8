#include "document/selection.h"

#include "document/edit.h"

#include <iterator>

namespace carom::editor {
namespace {

/// Calls `visit` with each list of `a`, the same list of `b`, and their order.
template <typename A, typename Visit>
void forEachList(A& a, const Selection& b, Visit visit) {
    visit(a.walls, b.walls, std::less<>());
    visit(a.corners, b.corners, PointOrder());
    visit(a.balls, b.balls, std::less<>());
    visit(a.markers, b.markers, std::less<>());
}

} // namespace

std::size_t Selection::count() const {
    return walls.size() + corners.size() + balls.size() + markers.size() + (player ? 1 : 0);
}

bool Selection::hasWall(WallId id) const {
    return std::binary_search(walls.begin(), walls.end(), id);
}

bool Selection::hasCorner(Vec2 corner) const {
    return std::binary_search(corners.begin(), corners.end(), corner, PointOrder());
}

bool Selection::includes(const Selection& other) const {
    bool all = player || !other.player;
    forEachList(*this, other, [&](const auto& mine, const auto& theirs, auto order) {
        all = all && std::includes(mine.begin(), mine.end(), theirs.begin(), theirs.end(), order);
    });
    return all;
}

void Selection::add(const Selection& other) {
    player = player || other.player;
    forEachList(*this, other, [](auto& mine, const auto& theirs, auto order) {
        const auto old = std::exchange(mine, {});
        std::set_union(old.begin(), old.end(), theirs.begin(), theirs.end(), std::back_inserter(mine), order);
    });
}

void Selection::remove(const Selection& other) {
    player = player && !other.player;
    forEachList(*this, other, [](auto& mine, const auto& theirs, auto order) {
        std::erase_if(mine, [&](const auto& item) {
            return std::binary_search(theirs.begin(), theirs.end(), item, order);
        });
    });
}

void sortUnique(std::vector<Vec2>& points) {
    std::sort(points.begin(), points.end(), PointOrder());
    points.erase(std::unique(points.begin(), points.end()), points.end());
}

Box selectionBounds(const Level& level, const Selection& selection) {
    Box bounds;
    for (const WallId id : selection.walls) {
        const Wall& wall = *findWall(level.walls, id);
        bounds.include(Box::spanning(wall.from, wall.to));
    }
    for (const Vec2 corner : selection.corners)
        bounds.include(corner);
    for (const std::size_t ball : selection.balls)
        bounds.include(level.balls[ball].position);
    for (const std::size_t marker : selection.markers)
        bounds.include(level.markers[marker].position);
    if (selection.player)
        bounds.include(level.player->position);
    return bounds;
}

} // namespace carom::editor
