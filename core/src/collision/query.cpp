#include "collision/response/grid_joints.h"
#include "collision/response/moves.h"
#include "collision/search/area_search.h"

#include <carom/query.h>

#include <memory>

namespace carom {
namespace {

/// Appends a move's hits to the caller's list, if there is one.
class HitList {
public:
    explicit HitList(std::vector<Hit>* hits) {
        if (hits)
            sink_ = [hits](const Hit& hit) { hits->push_back(hit); };
    }
    MoveLog log() const { return {sink_ ? &sink_ : nullptr}; }

private:
    HitSink sink_;
};

/// A circle with no positive radius is cast as a ray.
Sweep castOf(Vec2 start, Vec2 move, double radius, const Joints& joints) {
    return {.start = start, .move = move, .radius = radius > 0 ? bodyRadius(radius) : 0, .joints = &joints};
}

/// Calls `move(index, log, shortlist)` for each body.
template <typename SweepOf, typename Move>
void moveEach(const Grid& grid, std::size_t count, std::span<std::optional<Hit>> firstHits, SweepOf sweepOf,
              Move move) {
    std::optional<Hit>* first = nullptr;
    const HitSink keepFirst = [&first](const Hit& hit) { *first = first->value_or(hit); };
    const auto moveOne = [&](std::size_t i, const Shortlist* near) {
        if (!firstHits.empty())
            (first = &firstHits[i])->reset();
        move(i, MoveLog{first ? &keepFirst : nullptr}, near);
    };
    if (count == 1)
        return moveOne(0, nullptr);
    std::array<Sweep, sweepsInGroup> sweeps;
    Shortlists lists;
    for (std::size_t done = 0; done < count; done += sweepsInGroup) {
        const std::size_t size = std::min(sweepsInGroup, count - done);
        for (std::size_t i = 0; i < size; ++i)
            sweeps[i] = sweepOf(done + i);
        makeShortlists(grid, {sweeps.data(), size}, lists);
        for (std::size_t i = 0; i < size; ++i) {
            const std::optional<Shortlist> near = lists.of(i);
            moveOne(done + i, near ? &*near : nullptr);
        }
    }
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
    const Sweep sweep = castOf(start, move, radius, joints);
    const Impact impact = earliestImpact(walls, sweep);
    if (!impact.wall)
        return std::nullopt;
    return hitOn(*impact.wall, sweep, impact.t);
}

void Query::castRayAll(Vec2 start, Vec2 move, std::vector<Hit>& hits) const {
    castCircleAll(start, move, 0, hits);
}

void Query::castCircleAll(Vec2 start, Vec2 move, double radius, std::vector<Hit>& hits) const {
    const Obstacles walls(gridOf(*world_), filter());
    const GridJoints joints(walls);
    const Sweep sweep = castOf(start, move, radius, joints);
    const auto earlier = std::ssize(hits);
    const auto test = [&](const Solid& wall) {
        if (const double t = timeOfImpact(wall, sweep); t != never)
            hits.push_back(hitOn(wall, sweep, t));
    };
    forEachWallNear(walls, sweep, std::ref(test));
    std::ranges::sort(hits.begin() + earlier, hits.end(), {},
                      [](const Hit& hit) { return std::pair(hit.t, hit.wall); });
    // A wall is found in each cell that lists it.
    hits.erase(std::unique(hits.begin() + earlier, hits.end()), hits.end());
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

Motion Query::pushOut(Vec2 position, double radius, std::vector<Hit>* hits) const {
    return pushBodyOut({gridOf(*world_), filter()}, {position, {}, radius}, HitList(hits).log());
}

Motion Query::slide(Vec2 position, Vec2 move, double radius, std::vector<Hit>* hits) const {
    return slideBody({gridOf(*world_), filter()}, {position, move, radius}, HitList(hits).log());
}

Motion Query::bounce(const Ball& ball, double seconds, std::vector<Hit>* hits) const {
    return bounceBall({gridOf(*world_), filter()}, ball, seconds, HitList(hits).log());
}

Motion Query::flyToFirstHit(const Ball& ball, double seconds, std::vector<Hit>* hits) const {
    return carom::flyToFirstHit({gridOf(*world_), filter()}, ball, seconds, HitList(hits).log());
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

void Query::slideCircles(std::span<const Cast> moves, std::span<Motion> motions,
                         std::span<std::optional<Hit>> firstHits) const {
    assert(motions.size() >= moves.size());
    const Obstacles walls(gridOf(*world_), filter());
    const auto sweepOf = [&](std::size_t i) {
        return Sweep{moves[i].start, moves[i].move, bodyRadius(moves[i].radius)};
    };
    moveEach(walls.grid, moves.size(), firstHits, sweepOf,
             [&](std::size_t i, MoveLog log, const Shortlist* near) {
                 motions[i] = slideBody(walls, {moves[i].start, moves[i].move, moves[i].radius}, log, near);
             });
}

void Query::bounceBalls(std::span<const Ball> balls, double seconds, std::span<Motion> motions,
                        std::span<std::optional<Hit>> firstHits) const {
    assert(motions.size() >= balls.size());
    const Obstacles walls(gridOf(*world_), filter());
    const auto sweepOf = [&](std::size_t i) {
        return Sweep{balls[i].position, balls[i].velocity * std::max(seconds, 0.0),
                     bodyRadius(balls[i].radius)};
    };
    moveEach(walls.grid, balls.size(), firstHits, sweepOf,
             [&](std::size_t i, MoveLog log, const Shortlist* near) {
                 motions[i] = bounceBall(walls, balls[i], seconds, log, near);
             });
}

// World's casts and moves are those of a view with no filter. They stand here so that they can be inlined.

std::optional<Hit> World::castRay(Vec2 start, Vec2 move) const {
    return Query(*this).castRay(start, move);
}

std::optional<Hit> World::castCircle(Vec2 start, Vec2 move, double radius) const {
    return Query(*this).castCircle(start, move, radius);
}

Motion World::pushOut(Vec2 position, double radius, std::vector<Hit>* hits) const {
    return Query(*this).pushOut(position, radius, hits);
}

Motion World::slide(Vec2 position, Vec2 move, double radius, std::vector<Hit>* hits) const {
    Motion motion = Query(*this).slide(position, move, radius, hits);
    motion.velocity = {};
    return motion;
}

Motion World::bounce(const Ball& ball, double seconds, std::vector<Hit>* hits) const {
    return Query(*this).bounce(ball, seconds, hits);
}

} // namespace carom
