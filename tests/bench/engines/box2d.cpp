#include "bench/engines/engine.h"

#include <carom/vec2.h>

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include <array>

namespace carom::bench {
namespace {

b2Vec2 inMetres(Vec2 point, double unitsPerMetre) {
    return {static_cast<float>(point.x / unitsPerMetre), static_cast<float>(point.y / unitsPerMetre)};
}

/// Box2D 2.4 has no shape cast through a world. The quickest one that its parts allow is a ray through its
/// tree, with the boxes grown by the shape, shortened at each hit. The radius is one metre, and with `half`
/// the shape is a box of that many metres each way.
class Box2dCaster : public Caster {
public:
    Box2dCaster(std::span<const Wall> walls, double radius, std::optional<b2Vec2> half = {})
        : radius_(radius) {
        edges_.reserve(walls.size());
        // The tree adds a margin of its own.
        const b2Vec2 reach = half.value_or(b2Vec2{1, 1}) - b2Vec2{b2_aabbExtension, b2_aabbExtension};
        for (const Wall& wall : walls) {
            Edge& edge = edges_.emplace_back(Edge{inMetres(wall.from, radius), inMetres(wall.to, radius)});
            tree_.CreateProxy({b2Min(edge[0], edge[1]) - reach, b2Max(edge[0], edge[1]) + reach},
                              edge.data());
        }
        input_.transformA.SetIdentity();
        input_.transformB.SetIdentity();
        input_.proxyB.Set(&b2Vec2_zero, 1, 1);
        if (half) {
            box_.SetAsBox(half->x, half->y);
            input_.proxyB.Set(&box_, 0);
        }
    }

    void cast(std::span<const CastQuery> queries, std::span<double> times) override {
        for (std::size_t i = 0; i < queries.size(); ++i) {
            input_.transformB.p = inMetres(queries[i].start, radius_);
            input_.translationB = inMetres(queries[i].move, radius_);
            earliest_ = 1;
            tree_.RayCast(this, {input_.transformB.p, input_.transformB.p + input_.translationB, 1});
            times[i] = earliest_;
        }
    }

    /// The tree calls this by name.
    float RayCastCallback(const b2RayCastInput& /*ray*/, int32 proxy) {
        input_.proxyA.Set(static_cast<const b2Vec2*>(tree_.GetUserData(proxy)), 2, b2_polygonRadius);
        if (b2ShapeCastOutput output; b2ShapeCast(&output, &input_))
            earliest_ = std::min(earliest_, output.lambda);
        return earliest_;
    }

private:
    using Edge = std::array<b2Vec2, 2>;
    double radius_;
    std::vector<Edge> edges_;
    b2DynamicTree tree_;
    b2PolygonShape box_;
    b2ShapeCastInput input_;
    float earliest_ = 1;
};

/// Box2D's own rays, among the edges of one still body.
class Box2dRayCaster : public Caster, b2RayCastCallback {
public:
    Box2dRayCaster(std::span<const Wall> walls, double unitsPerMetre) : unitsPerMetre_(unitsPerMetre) {
        const b2BodyDef still;
        b2Body* body = world_.CreateBody(&still);
        for (const Wall& wall : walls) {
            b2EdgeShape edge;
            edge.SetTwoSided(inMetres(wall.from, unitsPerMetre), inMetres(wall.to, unitsPerMetre));
            body->CreateFixture(&edge, 0);
        }
    }

    void cast(std::span<const CastQuery> queries, std::span<double> times) override {
        for (std::size_t i = 0; i < queries.size(); ++i) {
            earliest_ = 1;
            world_.RayCast(this, inMetres(queries[i].start, unitsPerMetre_),
                           inMetres(queries[i].start + queries[i].move, unitsPerMetre_));
            times[i] = earliest_;
        }
    }

private:
    float ReportFixture(b2Fixture* /*wall*/, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float t) override {
        return earliest_ = t;
    }

    double unitsPerMetre_;
    b2World world_{b2Vec2_zero};
    float earliest_ = 1;
};

class Box2dArena : public Arena {
public:
    // Box2D moves a body at most 2 m a step, so a ball that is to be fast must be small: 5 cm. But its tree
    // is made for bodies of about a metre, and is quicker with those.
    Box2dArena(const Level& level, bool bullets)
        : level_(level),
          scale_(level.balls.front().radius *
                 (length(level.balls.front().velocity) > level.balls.front().radius * stepsPerSecond ||
                          !level.movers.empty()
                      ? 20
                      : 2)) {
        b2FixtureDef fixture;
        fixture.friction = 0;
        fixture.restitution = static_cast<float>(level.balls.front().bounce);
        if (level.physics.gravity == Vec2{})
            fixture.restitutionThreshold = 0;
        world_.SetGravity(inMetres(level.physics.gravity, scale_));
        fixture.density = 1;
        b2BodyDef definition;
        b2Body* ground = world_.CreateBody(&definition);
        definition.type = b2_kinematicBody;
        mover_ = world_.CreateBody(&definition);
        b2EdgeShape edge;
        fixture.shape = &edge;
        for (const Wall& wall : level.walls) {
            edge.SetTwoSided(inMetres(wall.from, scale_), inMetres(wall.to, scale_));
            (isMoving(level, wall) ? mover_ : ground)->CreateFixture(&fixture);
        }

        b2CircleShape circle;
        fixture.shape = &circle;
        fixture.filter.groupIndex = level.physics.bodiesCollide ? 0 : -1;
        definition.type = b2_dynamicBody;
        definition.fixedRotation = true;
        definition.bullet = bullets;
        for (const Ball& ball : level.balls) {
            circle.m_radius = static_cast<float>(ball.radius / scale_);
            definition.position = inMetres(ball.position, scale_);
            definition.linearVelocity = inMetres(ball.velocity, scale_);
            bodies_.emplace_back(world_.CreateBody(&definition))->CreateFixture(&fixture);
        }
    }

    void step() override {
        if (!level_.movers.empty())
            mover_->SetAngularVelocity(static_cast<float>(spinOf(level_.movers[0], steps_++)));
        world_.Step(1.0F / stepsPerSecond, 8, 3);
    }

    std::vector<Ball> balls() const override {
        const auto inUnits = [this](b2Vec2 point) { return Vec2{point.x * scale_, point.y * scale_}; };
        std::vector<Ball> balls = level_.balls;
        for (std::size_t i = 0; i < balls.size(); ++i)
            balls[i] = {inUnits(bodies_[i]->GetPosition()), inUnits(bodies_[i]->GetLinearVelocity()),
                        balls[i].radius};
        return balls;
    }

private:
    Level level_;
    double scale_;
    b2World world_{b2Vec2_zero};
    b2Body* mover_ = nullptr;
    std::vector<b2Body*> bodies_;
    int steps_ = 0;
};

} // namespace

std::unique_ptr<Caster> box2dBoxCaster(std::span<const Wall> walls, Vec2 size) {
    return std::make_unique<Box2dCaster>(walls, size.x / 2, inMetres(size / 2, size.x / 2));
}

std::unique_ptr<Caster> box2dRayCaster(std::span<const Wall> walls, double unitsPerMetre) {
    return std::make_unique<Box2dRayCaster>(walls, unitsPerMetre);
}

std::unique_ptr<Caster> box2dCaster(std::span<const Wall> walls, double radius) {
    return std::make_unique<Box2dCaster>(walls, radius);
}

std::unique_ptr<Arena> box2dArena(const Level& level) {
    return std::make_unique<Box2dArena>(level, false);
}

std::unique_ptr<Arena> box2dBulletArena(const Level& level) {
    return std::make_unique<Box2dArena>(level, true);
}

} // namespace carom::bench
