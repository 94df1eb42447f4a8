#include "collision/response/moves.h"

#include <carom/world.h>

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

} // namespace

World::World() : World(std::span<const Wall>{}) {}
World::World(const Level& level) : World(level.walls, level.cellSize) {}
World::World(std::span<const Wall> walls, std::optional<double> cellSize)
    : grid_(std::make_unique<Grid>(walls, cellSize)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

const Grid& gridOf(const World& world) {
    return *world.grid_;
}

bool World::addWall(const Wall& wall) {
    return grid_->add(wall);
}

bool World::moveWall(WallId id, Vec2 from, Vec2 to) {
    return grid_->move(id, from, to);
}

bool World::removeWall(WallId id) {
    return grid_->remove(id);
}

std::size_t World::wallCount() const {
    return grid_->wallCount();
}

double World::cellSize() const {
    return grid_->cellSize();
}

std::optional<Hit> World::castRay(Vec2 start, Vec2 move) const {
    return castCircle(start, move, 0);
}

std::optional<Hit> World::castCircle(Vec2 start, Vec2 move, double radius) const {
    const Sweep sweep{start, move, radius > 0 ? bodyRadius(radius) : 0};
    const Impact impact = earliestImpact(*grid_, sweep);
    if (!impact.wall)
        return std::nullopt;
    return hitOn(*impact.wall, sweep, impact.t);
}

Motion World::pushOut(Vec2 position, double radius, std::vector<Hit>* hits) const {
    return pushBodyOut(*grid_, {position, {}, radius}, HitList(hits).log());
}

Motion World::slide(Vec2 position, Vec2 move, double radius, std::vector<Hit>* hits) const {
    Motion motion = slideBody(*grid_, {position, move, radius}, HitList(hits).log());
    motion.velocity = {};
    return motion;
}

Motion World::bounce(const Ball& ball, double seconds, std::vector<Hit>* hits) const {
    return bounceBall(*grid_, ball, seconds, HitList(hits).log());
}

} // namespace carom
