#include "bench/engines/engine.h"

#include <carom/simulation.h>

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include <array>

namespace carom::bench {
namespace {

b2Vec2 inMetres(Vec2 point, double unitsPerMetre) {
    return {static_cast<float>(point.x / unitsPerMetre), static_cast<float>(point.y / unitsPerMetre)};
}

/// Box2D 2.4 has no circle cast through a world. The quickest one that its parts allow is a ray through its
/// tree, with the boxes grown by the radius, shortened at each hit. The radius is one metre.
class Box2dCaster : public Caster {
public:
    Box2dCaster(std::span<const Wall> walls, double radius) : radius_(radius) {
        edges_.reserve(walls.size());
        // The tree adds a margin of its own.
        const b2Vec2 reach{1 - b2_aabbExtension, 1 - b2_aabbExtension};
        for (const Wall& wall : walls) {
            Edge& edge = edges_.emplace_back(Edge{inMetres(wall.from, radius), inMetres(wall.to, radius)});
            tree_.CreateProxy({b2Min(edge[0], edge[1]) - reach, b2Max(edge[0], edge[1]) + reach},
                              edge.data());
        }
        input_.transformA.SetIdentity();
        input_.transformB.SetIdentity();
        input_.proxyB.Set(&b2Vec2_zero, 1, 1);
    }

    void cast(std::span<const Shot> queries, std::span<double> times) override {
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
    b2ShapeCastInput input_;
    float earliest_ = 1;
};

} // namespace

std::unique_ptr<Caster> box2dCaster(std::span<const Wall> walls, double radius) {
    return std::make_unique<Box2dCaster>(walls, radius);
}

std::vector<Ball> flyInBox2d(std::span<const Wall> walls, std::vector<Ball> balls, int steps) {
    // Box2D moves a body at most 2 m a step, so a ball must be small: 5 cm.
    const double scale = balls.front().radius * 20;
    b2World world(b2Vec2_zero);
    b2FixtureDef fixture;
    fixture.friction = 0;
    fixture.restitution = 1;
    fixture.restitutionThreshold = 0;
    fixture.density = 1;
    b2BodyDef definition;
    b2Body* ground = world.CreateBody(&definition);
    b2EdgeShape edge;
    fixture.shape = &edge;
    for (const Wall& wall : walls) {
        edge.SetTwoSided(inMetres(wall.from, scale), inMetres(wall.to, scale));
        ground->CreateFixture(&fixture);
    }

    b2CircleShape circle;
    fixture.shape = &circle;
    fixture.filter.groupIndex = -1;
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    std::vector<b2Body*> bodies;
    for (const Ball& ball : balls) {
        circle.m_radius = static_cast<float>(ball.radius / scale);
        definition.position = inMetres(ball.position, scale);
        definition.linearVelocity = inMetres(ball.velocity, scale);
        bodies.emplace_back(world.CreateBody(&definition))->CreateFixture(&fixture);
    }
    for (int i = 0; i < steps; ++i)
        world.Step(1.0F / stepsPerSecond, 8, 3);
    const auto inUnits = [scale](b2Vec2 point) { return Vec2{point.x * scale, point.y * scale}; };
    for (std::size_t i = 0; i < balls.size(); ++i)
        balls[i] = {inUnits(bodies[i]->GetPosition()), inUnits(bodies[i]->GetLinearVelocity()),
                    balls[i].radius};
    return balls;
}

} // namespace carom::bench
