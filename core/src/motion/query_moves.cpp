// The moves of Query and World. Their casts and overlaps are in collision/query.cpp.

#include "collision/response/push_out.h"
#include "motion/single_body.h"

#include <carom/query.h>

namespace carom {
namespace {

/// Appends a move's hits to the caller's list, if there is one.
class HitList {
public:
    explicit HitList(std::vector<Hit>* hits) {
        if (hits)
            sink_ = [hits](const Hit& hit) { hits->push_back(hit); };
    }
    const HitSink* sink() const { return sink_ ? &sink_ : nullptr; }

private:
    HitSink sink_;
};

/// Calls `move(index, hits, shortlist)` for each body.
template <typename SweepOf, typename Move>
void moveEach(const Grid& grid, std::size_t count, std::span<std::optional<Hit>> firstHits, SweepOf sweepOf,
              Move move) {
    std::optional<Hit>* first = nullptr;
    const HitSink keepFirst = [&first](const Hit& hit) { *first = first->value_or(hit); };
    const auto moveOne = [&](std::size_t i, const Shortlist* near) {
        if (!firstHits.empty())
            (first = &firstHits[i])->reset();
        move(i, first ? &keepFirst : nullptr, near);
    };
    if (count == 1)
        return moveOne(0, nullptr);
    std::array<Sweep, sweepsInGroup> sweeps;
    Shortlists lists;
    for (std::size_t done = 0; done < count; done += sweepsInGroup) {
        const std::size_t size = std::min(sweepsInGroup, count - done);
        for (std::size_t i = 0; i < size; ++i) {
            sweeps[i] = sweepOf(done + i);
            sweeps[i].radius = bodyRadius(sweeps[i].radius) + tolerance::touch;
        }
        makeShortlists(grid, {sweeps.data(), size}, lists);
        for (std::size_t i = 0; i < size; ++i) {
            const std::optional<Shortlist> near = lists.of(i);
            moveOne(done + i, near ? &*near : nullptr);
        }
    }
}

} // namespace

Motion Query::pushOut(Vec2 position, double radius, std::vector<Hit>* hits) const {
    return pushBodyOut({gridOf(*world_), filter()}, {position, {}, radius},
                       [hits](const Hit& hit, Vec2 /*centre*/) {
                           if (hits)
                               hits->push_back(hit);
                       });
}

Motion Query::slide(Vec2 position, Vec2 move, double radius, std::vector<Hit>* hits) const {
    return movePlayer({gridOf(*world_), filter()}, {position, radius}, move, HitList(hits).sink());
}

Motion Query::bounce(const Ball& ball, double seconds, std::vector<Hit>* hits) const {
    return flyBall({gridOf(*world_), filter()}, ball, seconds, FlightEnd::Time, HitList(hits).sink());
}

Motion Query::flyToFirstHit(const Ball& ball, double seconds, std::vector<Hit>* hits) const {
    return flyBall({gridOf(*world_), filter()}, ball, seconds, FlightEnd::FirstBounce, HitList(hits).sink());
}

void Query::slideCircles(std::span<const Cast> moves, std::span<Motion> motions,
                         std::span<std::optional<Hit>> firstHits) const {
    assert(motions.size() >= moves.size());
    const Obstacles walls(gridOf(*world_), filter());
    const auto sweepOf = [&](std::size_t i) { return Sweep{moves[i].start, moves[i].move, moves[i].radius}; };
    moveEach(walls.grid, moves.size(), firstHits, sweepOf,
             [&](std::size_t i, const HitSink* hits, const Shortlist* near) {
                 motions[i] = movePlayer(walls, {moves[i].start, moves[i].radius}, moves[i].move, hits, near);
             });
}

void Query::bounceBalls(std::span<const Ball> balls, double seconds, std::span<Motion> motions,
                        std::span<std::optional<Hit>> firstHits) const {
    assert(motions.size() >= balls.size());
    const Obstacles walls(gridOf(*world_), filter());
    const auto sweepOf = [&](std::size_t i) {
        return Sweep{balls[i].position, balls[i].velocity * std::max(seconds, 0.0), balls[i].radius};
    };
    moveEach(walls.grid, balls.size(), firstHits, sweepOf,
             [&](std::size_t i, const HitSink* hits, const Shortlist* near) {
                 motions[i] = flyBall(walls, balls[i], seconds, FlightEnd::Time, hits, near);
             });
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
