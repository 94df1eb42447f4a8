#include "paths/terrain.h"

#include "collision/response/free_spot.h"
#include "collision/search/area_search.h"
#include "collision/search/grid_joints.h"

#include <carom/level_file.h>

#include <cassert>

namespace carom {
namespace {

/// Appends the places of the walls that only one of the grids has, or that they have in different places.
void appendDifferences(const Grid& first, const Grid& second, std::vector<Box>& areas) {
    for (const auto& [one, other] : {std::pair(&first, &second), std::pair(&second, &first)}) {
        for (const Solid& wall : one->solids()) {
            const Solid* twin = other->find(wall.id);
            if (wall.id != 0 && !(twin && blockAlike(wall, *twin)))
                areas.push_back(boundsOf(wall.segment));
        }
    }
}

} // namespace

Terrain::Terrain(BodyType bodyType, WallFilter filter)
    : bodyType_(bodyType), wanted_(std::move(filter)), stillFilter_{.accepts = [this](WallId id) {
          return (!movers_ || movers_->ownerOf(id) == noMover) && counts(layers_[0].grid, id);
      }} {}

bool Terrain::counts(const Grid& grid, WallId id) const {
    return wanted_.keeps(id) && !grid.lets(id, bodyType_);
}

Terrain::Changes Terrain::follow(const Grid& grid, const std::shared_ptr<const MoverSet>& movers,
                                 std::span<const MoverState> states) {
    Changes changes;
    const bool isSameGrid = !layers_.empty() && &layers_[0].grid == &grid;
    if (isSameGrid && revision_ == grid.revision() && movers_ == movers) {
        placeMovers(states, false, changes.areas);
        return changes;
    }
    const auto edits = grid.editsSince(std::exchange(revision_, grid.revision()));
    const std::shared_ptr<const MoverSet> oldMovers = std::exchange(movers_, movers);
    const Grid oldMoved = std::move(moved_);
    makeLayers(grid, states);
    if (!isSameGrid || !edits || !oldMovers != !movers)
        return {.all = true};
    for (const Segment& place : *edits)
        changes.areas.push_back(boundsOf(place));
    appendDifferences(oldMoved, moved_, changes.areas);
    // A still wall may have become a mover's, and be elsewhere or hidden now.
    if (oldMovers != movers)
        appendDifferences(oldMovers->grid(), movers->grid(), changes.areas);
    return changes;
}

void Terrain::makeLayers(const Grid& grid, std::span<const MoverState> states) {
    std::vector<Wall> walls;
    for (const Solid& wall : movers_ ? movers_->grid().solids() : std::span<const Solid>()) {
        if (counts(movers_->grid(), wall.id))
            walls.push_back(movers_->grid().wallOf(wall));
    }
    moved_ = Grid(walls, std::nullopt);
    progress_.assign(states.size(), 0.0);
    const bool keepsAll = states.empty() && !grid.hasFences() && wanted_.ignored.empty() && !wanted_.accepts;
    layers_.clear();
    layers_.emplace_back(grid, keepsAll ? nullptr : &stillFilter_);
    if (!walls.empty())
        layers_.emplace_back(moved_);
    if (!obstacles_.empty())
        layers_.emplace_back(obstacleWalls_);
    std::vector<Box> swept;
    placeMovers(states, movers_ != nullptr, swept);
}

void Terrain::placeMovers(std::span<const MoverState> states, bool areNew, std::vector<Box>& swept) {
    bool anyMoved = areNew;
    for (MoverIndex index = 0; index < std::ssize(states); ++index) {
        const auto progress =
            states[index].hidden ? std::nullopt : std::optional(states[index].wholeProgress());
        const bool hasMoved = std::exchange(progress_[index], progress) != progress;
        // One that only rises changes nothing until some wall of it comes or goes.
        const Mover& mover = movers_->all()[index];
        if (hasMoved && (!progress || mover.slide != Vec2{} || !mover.stops.empty() || mover.turn != 0 ||
                         mover.rise == 0))
            placeMover(index, states, swept.emplace_back());
        anyMoved = anyMoved || hasMoved;
    }
    for (MoverIndex index = 0; anyMoved && movers_->hasRises() && index < std::ssize(states); ++index) {
        const auto isOutdated = [&](WallId id) {
            return isThere(id, index, states) != (moved_.find(id) != nullptr);
        };
        if (std::ranges::any_of(movers_->all()[index].walls, isOutdated))
            placeMover(index, states, swept.emplace_back());
    }
}

Box Terrain::setObstacle(std::size_t index, std::vector<Wall> walls) {
    assert(!layers_.empty());
    if (obstacles_.empty())
        layers_.emplace_back(obstacleWalls_);
    obstacles_.resize(std::max(obstacles_.size(), index + 1));
    Box changed = boundsOf(walls);
    for (const WallId id : std::exchange(obstacles_[index], {})) {
        changed.include(boundsOf(obstacleWalls_.find(id)->segment));
        obstacleWalls_.remove(id);
    }
    for (Wall& wall : walls) {
        wall.id = ++lastObstacleWall_;
        if (obstacleWalls_.add(wall))
            obstacles_[index].push_back(wall.id);
    }
    return changed;
}

bool Terrain::isThere(WallId wall, MoverIndex mover, std::span<const MoverState> states) const {
    return movers_->ownerOf(wall) == mover && counts(movers_->grid(), wall) && !states[mover].hidden &&
           (!movers_->hasRises() || movers_->blocks(wall, progressesIn(states)));
}

void Terrain::placeMover(MoverIndex index, std::span<const MoverState> states, Box& swept) {
    const Mover& mover = movers_->all()[index];
    const Placement placement = placementOf(mover, states[index].wholeProgress());
    // A grid takes no wall beyond the limit, and no path goes there.
    const auto place = [&](Vec2 drawn) {
        const Vec2 point = placement(drawn);
        return Vec2{std::clamp(point.x, -limits::coordinate, limits::coordinate),
                    std::clamp(point.y, -limits::coordinate, limits::coordinate)};
    };
    for (const WallId id : mover.walls) {
        if (movers_->ownerOf(id) != index || !counts(movers_->grid(), id))
            continue;
        if (const Solid* wall = moved_.find(id)) {
            swept.include(boundsOf(wall->segment));
            moved_.remove(id);
        }
        if (!isThere(id, index, states))
            continue;
        Wall wall = movers_->grid().wallOf(*movers_->grid().find(id));
        wall.from = place(wall.from);
        wall.to = place(wall.to);
        moved_.add(wall);
        swept.include(boundsOf(segmentOf(wall)));
    }
}

std::vector<const Solid*> Terrain::wallsIn(const Box& box, std::size_t most) const {
    std::vector<const Solid*> found;
    for (const Obstacles& walls : layers_)
        appendSomeWallsInBox(walls, box, most, found);
    return found;
}

std::vector<Solid> Terrain::wallsIn(const Box& box) const {
    std::vector<Solid> found;
    std::vector<WallId> ids;
    for (const Obstacles& walls : layers_) {
        ids.clear();
        appendWallsInBox(walls, box, ids);
        for (const WallId id : ids)
            found.push_back(*walls.grid.find(id));
    }
    return found;
}

bool Terrain::isClear(Vec2 from, Vec2 to, double radius) const {
    return std::ranges::none_of(layers_, [&](const Obstacles& walls) {
        const GridJoints joints(walls);
        return earliestImpact(walls, {from, to - from, radius, &joints}).wall != nullptr;
    });
}

WallId Terrain::wallWithin(Vec2 point, double reach) const {
    WallId lowest = 0;
    for (const Obstacles& walls : realLayers()) {
        forEachContact(walls, point, std::max(reach, tolerance::pointRadius), [&](const Contact& contact) {
            const WallId id = contact.wall->id;
            if (!contact.wall->oneWay && contact.distance < reach && (lowest == 0 || id < lowest))
                lowest = id;
        });
    }
    return lowest;
}

std::optional<Vec2> Terrain::roomNear(Vec2 point, double radius) const {
    for (const Obstacles& walls : realLayers()) {
        const GridJoints joints(walls);
        point = freeSpotNear(walls, {point, {}, radius, &joints}).position;
    }
    return wallWithin(point, radius - tolerance::skin) == 0 ? std::optional(point) : std::nullopt;
}

} // namespace carom
