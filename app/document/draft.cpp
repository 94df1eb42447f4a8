#include "document/draft.h"

#include "document/numbers.h"

#include <carom/inspect.h>
#include <carom/level_file.h>

#include <QObject>

namespace carom::editor {
namespace {

template <typename Body>
bool liesWithinLimits(const Body& body) {
    return limits::allows(body.position) && body.radius <= limits::coordinate;
}

template <typename T>
Splice<T> spliceOf(const std::vector<T>& original, const std::optional<std::vector<T>>& copy) {
    return copy ? Splice<T>::between(original, *copy) : Splice<T>{};
}

} // namespace

Draft::Draft(const Level& level, const World& world, Selection selected, WallId firstFreeId)
    : cellSize(level.cellSize), player(level.player), selection(std::move(selected)), level_(level),
      world_(world), nextId_(firstFreeId) {}

const Wall* Draft::wall(WallId id) const {
    const auto changed = walls_.find(id);
    if (changed == walls_.end())
        return findWall(level_.walls, id);
    return changed->second ? &*changed->second : nullptr;
}

std::vector<Wall> Draft::editableWallsIn(const Box& area) const {
    const std::vector<Layer>& layers = layers_ ? *layers_ : level_.layers;
    std::vector<Wall> found;
    for (const WallId id : wallsIn(world_, area)) {
        const Wall& wall = *findWall(level_.walls, id);
        if (!hasChanged(id) && isEditable(layers[wall.layer]))
            found.push_back(wall);
    }
    for (const WallId id : wallsIn(changedWorld(), area)) {
        if (const Wall& changed = *wall(id); isEditable(layers[changed.layer]))
            found.push_back(changed);
    }
    std::ranges::sort(found, {}, &Wall::id);
    return found;
}

std::vector<Wall> Draft::editableWallsAt(Vec2 corner) const {
    std::vector<Wall> found = editableWallsIn(Box::around(corner, weldDistance));
    std::erase_if(found, [&](const Wall& wall) { return wall.from != corner && wall.to != corner; });
    return found;
}

WallId Draft::addWall(Wall wall) {
    // A file may use the highest id there is. Numbering then goes on in the holes.
    while (nextId_ > limits::wallId || hasChanged(nextId_) || findWall(level_.walls, nextId_))
        nextId_ = nextId_ >= limits::wallId ? 1 : nextId_ + 1;
    wall.id = nextId_;
    setWall(std::move(wall));
    return nextId_++;
}

void Draft::setWall(Wall wall) {
    const WallId id = wall.id;
    if (changedWorld_) {
        changedWorld_->removeWall(id);
        changedWorld_->addWall(wall);
    }
    walls_.insert_or_assign(walls_.end(), id, std::move(wall));
}

void Draft::removeWall(WallId id) {
    if (changedWorld_)
        changedWorld_->removeWall(id);
    walls_.insert_or_assign(walls_.end(), id, std::nullopt);
}

const World& Draft::changedWorld() const {
    if (!changedWorld_) {
        changedWorld_.emplace(std::span<const Wall>(), world_.cellSize());
        for (const auto& [id, wall] : walls_) {
            if (wall)
                changedWorld_->addWall(*wall);
        }
    }
    return *changedWorld_;
}

QString outOfRangeText() {
    return QObject::tr("Coordinates and radii must stay within ±%1.").arg(grouped(limits::coordinate));
}

QString Draft::brokenLimit() const {
    bool inside = !player || liesWithinLimits(*player);
    bool slow = !player || player->speed <= limits::speed;
    std::size_t wallCount = level_.walls.size();
    for (const auto& [id, wall] : walls_) {
        inside = inside && (!wall || (limits::allows(wall->from) && limits::allows(wall->to)));
        wallCount = wallCount + (wall ? 1 : 0) - (findWall(level_.walls, id) ? 1 : 0);
    }
    if (balls_) {
        inside = inside && std::ranges::all_of(*balls_, liesWithinLimits<Ball>);
        slow = slow && std::ranges::all_of(
                           *balls_, [](const Ball& ball) { return length(ball.velocity) <= limits::speed; });
    }
    if (markers_)
        inside = inside && std::ranges::all_of(*markers_, limits::allows, &Marker::position);
    if (notes_ && notes_->reference)
        inside = inside && limits::allows(notes_->reference->position) &&
                 notes_->reference->scale <= limits::coordinate;

    if (!inside)
        return outOfRangeText();
    if (!slow)
        return QObject::tr("A speed can be at most %1 units a second.").arg(grouped(limits::speed));
    if (wallCount > limits::walls)
        return QObject::tr("A level can hold at most %1 walls.").arg(grouped(limits::walls));
    if (balls_ && balls_->size() > limits::balls)
        return QObject::tr("A level can hold at most %1 balls.").arg(grouped(limits::balls));
    return {};
}

Edit Draft::takeEdit() {
    Edit edit;
    for (auto& [id, now] : walls_) {
        const Wall* old = findWall(level_.walls, id);
        if (old && now && *old == *now)
            continue;
        if (old)
            edit.wallsBefore.push_back(*old);
        if (now)
            edit.wallsAfter.push_back(std::move(*now));
    }
    edit.cellSize = decltype(edit.cellSize)::between(level_.cellSize, cellSize);
    edit.player = decltype(edit.player)::between(level_.player, player);
    if (notes_)
        edit.notes = decltype(edit.notes)::between(level_.notes, *notes_);
    edit.balls = spliceOf(level_.balls, balls_);
    edit.markers = spliceOf(level_.markers, markers_);
    edit.layers = spliceOf(level_.layers, layers_);
    edit.properties = spliceOf(level_.properties, properties_);
    return edit;
}

} // namespace carom::editor
