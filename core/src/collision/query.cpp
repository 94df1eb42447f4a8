#include "collision/search/area_search.h"
#include "collision/search/grid_joints.h"

#include <carom/query.h>

#include <cassert>
#include <memory>

namespace carom {
namespace {

/// A circle with no positive radius is cast as a ray.
Sweep castOf(Vec2 start, Vec2 move, double radius, const Joints& joints) {
    return {.start = start, .move = move, .radius = radius > 0 ? bodyRadius(radius) : 0, .joints = &joints};
}

inline std::optional<Hit> firstHitAmong(const Obstacles& walls, const Sweep& sweep) {
    const Impact impact = earliestImpact(walls, sweep);
    if (!impact.wall)
        return std::nullopt;
    return hitOn(*impact.wall, sweep, impact.t);
}

void appendAllHits(const Obstacles& walls, const Sweep& sweep, std::vector<Hit>& hits) {
    const auto earlier = std::ssize(hits);
    const auto test = [&](const Solid& wall) {
        if (const double t = timeOfImpact(wall, sweep); t != never)
            hits.push_back(hitOn(wall, sweep, t));
    };
    forEachWallNear(walls, sweep.cover(), std::ref(test));
    std::ranges::sort(hits.begin() + earlier, hits.end(), {},
                      [](const Hit& hit) { return std::pair(hit.t, hit.wall); });
    // A wall is found in each cell that lists it.
    hits.erase(std::unique(hits.begin() + earlier, hits.end()), hits.end());
}

} // namespace

WallFilter wallsWhere(const Level& level, const std::function<bool(const Wall&)>& counts) {
    // Shared, so that the filter is cheap to copy.
    const auto leftOut = std::make_shared<HashTable<bool>>();
    for (const Wall& wall : level.walls) {
        if (!counts(wall))
            leftOut->set(wall.id, true);
    }
    return {.accepts = [leftOut](WallId id) { return !leftOut->find(id); }};
}

std::optional<Hit> Query::castRay(Vec2 start, Vec2 move) const {
    return castCircle(start, move, 0);
}

std::optional<Hit> Query::castCircle(Vec2 start, Vec2 move, double radius) const {
    const Obstacles walls(gridOf(*world_), filter());
    const GridJoints joints(walls);
    return firstHitAmong(walls, castOf(start, move, radius, joints));
}

void Query::castRayAll(Vec2 start, Vec2 move, std::vector<Hit>& hits) const {
    castCircleAll(start, move, 0, hits);
}

void Query::castCircleAll(Vec2 start, Vec2 move, double radius, std::vector<Hit>& hits) const {
    const Obstacles walls(gridOf(*world_), filter());
    const GridJoints joints(walls);
    const Sweep sweep = castOf(start, move, radius, joints);
    appendAllHits(walls, sweep, hits);
}

std::optional<Hit> Query::castBox(Vec2 start, Vec2 move, const RoundedBox& box) const {
    const Obstacles walls(gridOf(*world_), filter());
    const GridJoints joints(walls);
    const BoxShape shape = BoxShape::of(box);
    const Sweep sweep{start, move, shape.radius, &joints, BodyShape(shape).box};
    return isComputable(sweep) ? firstHitAmong(walls, sweep) : std::nullopt;
}

void Query::castBoxAll(Vec2 start, Vec2 move, const RoundedBox& box, std::vector<Hit>& hits) const {
    const Obstacles walls(gridOf(*world_), filter());
    const GridJoints joints(walls);
    const BoxShape shape = BoxShape::of(box);
    if (const Sweep sweep{start, move, shape.radius, &joints, BodyShape(shape).box}; isComputable(sweep))
        appendAllHits(walls, sweep, hits);
}

void Query::overlapCircle(Vec2 centre, double radius, std::vector<WallId>& walls) const {
    appendWallsInCircle({gridOf(*world_), filter()}, centre, radius, walls);
}

void Query::overlapBox(Vec2 corner, Vec2 opposite, std::vector<WallId>& walls) const {
    if (!std::isunordered(corner.x, opposite.x) && !std::isunordered(corner.y, opposite.y))
        appendWallsInBox({gridOf(*world_), filter()}, Box::spanning(corner, opposite), walls);
}

std::optional<NearestWall> Query::nearestWall(Vec2 point, double within) const {
    const Contact nearest = nearestContact({gridOf(*world_), filter()}, point, within);
    if (!nearest.wall)
        return std::nullopt;
    return NearestWall{nearest.wall->id, nearest.distance, nearest.point, nearest.normal};
}

std::optional<Wall> Query::wall(WallId id) const {
    const Obstacles walls(gridOf(*world_), filter());
    const Solid* solid = walls.grid.find(id);
    if (!solid || !walls.includes(*solid))
        return std::nullopt;
    return walls.grid.wallOf(*solid);
}

void Query::castCircles(std::span<const Cast> casts, std::span<std::optional<Hit>> hits) const {
    assert(hits.size() >= casts.size());
    if (casts.size() == 1) {
        hits[0] = castCircle(casts[0].start, casts[0].move, casts[0].radius);
        return;
    }
    const Obstacles walls(gridOf(*world_), filter());
    const GridJoints joints(walls);
    std::array<Sweep, sweepsInGroup> sweeps;
    std::array<Impact, sweepsInGroup> impacts;
    for (std::size_t first = 0; first < casts.size(); first += sweepsInGroup) {
        const std::size_t count = std::min(sweepsInGroup, casts.size() - first);
        for (std::size_t i = 0; i < count; ++i)
            sweeps[i] =
                castOf(casts[first + i].start, casts[first + i].move, casts[first + i].radius, joints);
        earliestImpacts(walls, {sweeps.data(), count}, impacts);
        for (std::size_t i = 0; i < count; ++i) {
            if (impacts[i].wall)
                hits[first + i] = hitOn(*impacts[i].wall, sweeps[i], impacts[i].t);
            else
                hits[first + i].reset();
        }
    }
}

// World's casts are those of a view with no filter. They stand here so that they can be inlined.

std::optional<Hit> World::castRay(Vec2 start, Vec2 move) const {
    return Query(*this).castRay(start, move);
}

std::optional<Hit> World::castCircle(Vec2 start, Vec2 move, double radius) const {
    return Query(*this).castCircle(start, move, radius);
}

std::optional<Hit> World::castBox(Vec2 start, Vec2 move, const RoundedBox& box) const {
    return Query(*this).castBox(start, move, box);
}

} // namespace carom
