#include "document/edit.h"

namespace carom::editor {
namespace {

bool respondsAlike(const Wall& a, const Wall& b) {
    return a.bounce == b.bounce && a.oneWay == b.oneWay;
}

void applyWalls(const Edit& edit, std::vector<Wall>& walls) {
    std::vector<const Wall*> added;
    for (const Wall& wall : edit.wallsAfter) {
        if (const Wall* old = findWall(walls, wall.id))
            walls[old - walls.data()] = wall;
        else
            added.push_back(&wall);
    }
    if (edit.wallsBefore.size() + added.size() > edit.wallsAfter.size()) {
        const auto first = std::ranges::lower_bound(walls, edit.wallsBefore.front().id, {}, &Wall::id);
        const auto isRemoved = [&](const Wall& wall) {
            return findWall(edit.wallsBefore, wall.id) && !findWall(edit.wallsAfter, wall.id);
        };
        walls.erase(std::remove_if(first, walls.end(), isRemoved), walls.end());
    }
    // Merges from the back, so new walls, which have the highest ids, move nothing.
    std::size_t kept = walls.size();
    walls.resize(kept + added.size());
    for (std::size_t free = walls.size(); !added.empty(); --free) {
        if (kept > 0 && walls[kept - 1].id > added.back()->id) {
            walls[free - 1] = std::move(walls[--kept]);
        } else {
            walls[free - 1] = *added.back();
            added.pop_back();
        }
    }
}

} // namespace

const Wall* findWall(std::span<const Wall> walls, WallId id) {
    if (walls.empty() || id < walls.front().id || id > walls.back().id)
        return nullptr;
    // Ids rise by at least 1, which brackets the index: exactly, when there are no holes.
    const WallId last = walls.size() - 1;
    const auto low = walls.begin() + static_cast<std::ptrdiff_t>(last - std::min(last, walls.back().id - id));
    const auto high = walls.begin() + static_cast<std::ptrdiff_t>(std::min(last, id - walls.front().id));
    const auto found = std::ranges::lower_bound(low, high, id, {}, &Wall::id);
    return found->id == id ? &*found : nullptr;
}

bool Edit::isEmpty() const {
    return wallsBefore.empty() && wallsAfter.empty() && cellSize.isEmpty() && player.isEmpty() &&
           notes.isEmpty() && balls.isEmpty() && markers.isEmpty() && layers.isEmpty() &&
           properties.isEmpty();
}

void Edit::invert() {
    wallsBefore.swap(wallsAfter);
    cellSize.invert();
    player.invert();
    notes.invert();
    balls.invert();
    markers.invert();
    layers.invert();
    properties.invert();
}

void Edit::applyTo(Level& level) const {
    applyWalls(*this, level.walls);
    cellSize.applyTo(level.cellSize);
    player.applyTo(level.player);
    notes.applyTo(level.notes);
    balls.applyTo(level.balls);
    markers.applyTo(level.markers);
    layers.applyTo(level.layers);
    properties.applyTo(level.properties);
}

void Edit::applyTo(World& world) const {
    for (const Wall& old : wallsBefore) {
        const Wall* now = findWall(wallsAfter, old.id);
        if (!now || !respondsAlike(old, *now))
            world.removeWall(old.id);
    }
    for (const Wall& now : wallsAfter) {
        const Wall* old = findWall(wallsBefore, now.id);
        if (!old || !respondsAlike(*old, now))
            world.addWall(now);
        else if (old->from != now.from || old->to != now.to)
            world.moveWall(now.id, now.from, now.to);
    }
}

bool Edit::changesCollisions() const {
    return !std::ranges::equal(wallsBefore, wallsAfter, [](const Wall& a, const Wall& b) {
        return a.id == b.id && a.from == b.from && a.to == b.to && respondsAlike(a, b);
    });
}

} // namespace carom::editor
