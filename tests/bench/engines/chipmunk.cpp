#include "bench/engines/engine.h"

#include <carom/vec2.h>

#include <chipmunk/chipmunk.h>

namespace carom::bench {
namespace {

cpVect vectOf(Vec2 point) {
    return {point.x, point.y};
}

/// A space, and the shapes and bodies in it, which it does not own.
class ChipmunkSpace {
public:
    /// Chipmunk multiplies the elasticities of two shapes.
    explicit ChipmunkSpace(double bounce = 1) : elasticity_(std::sqrt(bounce)) {}
    ChipmunkSpace(const ChipmunkSpace&) = delete;
    ChipmunkSpace& operator=(const ChipmunkSpace&) = delete;
    ~ChipmunkSpace() {
        cpSpaceFree(space_);
        for (cpShape* shape : shapes_)
            cpShapeFree(shape);
        for (cpBody* body : bodies_)
            cpBodyFree(body);
    }

    cpSpace* get() { return space_; }

    /// With no body, it is still.
    void addWall(const Wall& wall, cpBody* body = nullptr) {
        add(cpSegmentShapeNew(body ? body : cpSpaceGetStaticBody(space_), vectOf(wall.from), vectOf(wall.to),
                              0));
    }

    cpBody* addMover() { return bodies_.emplace_back(cpSpaceAddBody(space_, cpBodyNewKinematic())); }

    cpBody* addBall(const Ball& ball, bool collides) {
        cpBody* body = bodies_.emplace_back(cpSpaceAddBody(space_, cpBodyNew(1, INFINITY)));
        cpBodySetPosition(body, vectOf(ball.position));
        cpBodySetVelocity(body, vectOf(ball.velocity));
        add(cpCircleShapeNew(body, ball.radius, cpvzero));
        cpShapeSetFilter(shapes_.back(),
                         cpShapeFilterNew(collides ? CP_NO_GROUP : 1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        return body;
    }

private:
    void add(cpShape* shape) {
        cpShapeSetElasticity(shape, elasticity_);
        shapes_.push_back(cpSpaceAddShape(space_, shape));
    }

    double elasticity_;
    cpSpace* space_ = cpSpaceNew();
    std::vector<cpShape*> shapes_;
    std::vector<cpBody*> bodies_;
};

/// Chipmunk's own query with a radius. Its index follows only the centre, so it misses some walls. Thickening
/// the walls would mend that and slow it, so it is left at its quickest.
class ChipmunkCaster : public Caster {
public:
    ChipmunkCaster(std::span<const Wall> walls, double radius, bool hashed) : radius_(radius) {
        // Cells of about a wall's size, and ten for each wall, as its manual advises.
        if (hashed)
            cpSpaceUseSpatialHash(space_.get(), 4 * radius, static_cast<int>(10 * walls.size()));
        for (const Wall& wall : walls)
            space_.addWall(wall);
    }

    void cast(std::span<const CastQuery> queries, std::span<double> times) override {
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const auto& [start, move] = queries[i];
            cpSegmentQueryInfo hit;
            cpSpaceSegmentQueryFirst(space_.get(), vectOf(start), vectOf(start + move), radius_,
                                     CP_SHAPE_FILTER_ALL, &hit);
            times[i] = hit.alpha;
        }
    }

private:
    ChipmunkSpace space_;
    double radius_;
};

class ChipmunkArena : public Arena {
public:
    ChipmunkArena(const Level& level, bool hashed) : level_(level), space_(level.balls.front().bounce) {
        cpSpaceSetGravity(space_.get(), vectOf(level.physics.gravity));
        if (hashed)
            cpSpaceUseSpatialHash(space_.get(), 4 * level.balls.front().radius,
                                  static_cast<int>(10 * level.balls.size()));
        for (const Wall& wall : level.walls)
            space_.addWall(wall, isMoving(level, wall) ? mover_ : nullptr);
        for (const Ball& ball : level.balls)
            bodies_.push_back(space_.addBall(ball, level.physics.bodiesCollide));
    }

    void step() override {
        if (!level_.movers.empty())
            cpBodySetAngularVelocity(mover_, spinOf(level_.movers[0], steps_++));
        cpSpaceStep(space_.get(), 1.0 / stepsPerSecond);
    }

    std::vector<Ball> balls() const override {
        std::vector<Ball> balls = level_.balls;
        for (std::size_t i = 0; i < balls.size(); ++i) {
            const cpVect position = cpBodyGetPosition(bodies_[i]);
            const cpVect velocity = cpBodyGetVelocity(bodies_[i]);
            balls[i] = {{position.x, position.y}, {velocity.x, velocity.y}, balls[i].radius};
        }
        return balls;
    }

private:
    Level level_;
    ChipmunkSpace space_;
    cpBody* mover_ = space_.addMover();
    std::vector<cpBody*> bodies_;
    int steps_ = 0;
};

} // namespace

std::unique_ptr<Caster> chipmunkTreeCaster(std::span<const Wall> walls, double radius) {
    return std::make_unique<ChipmunkCaster>(walls, radius, false);
}

std::unique_ptr<Caster> chipmunkHashCaster(std::span<const Wall> walls, double radius) {
    return std::make_unique<ChipmunkCaster>(walls, radius, true);
}

std::unique_ptr<Arena> chipmunkTreeArena(const Level& level) {
    return std::make_unique<ChipmunkArena>(level, false);
}

std::unique_ptr<Arena> chipmunkHashArena(const Level& level) {
    return std::make_unique<ChipmunkArena>(level, true);
}

} // namespace carom::bench
