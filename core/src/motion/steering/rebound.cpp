#include "motion/steering/rebound.h"

#include <carom/level_file.h>

namespace carom {
namespace {

/// Between closing walls, an elastic ball would gain speed without bound. It stops bouncing for the rest of a
/// step in which it is struck this often, or has rattled this often on the spot.
constexpr int mostElasticStrikes = 16;
constexpr int mostElasticStalls = 64;
constexpr int mostBouncesOnTheSpot = 8;
/// The cosine of the sharpest joint of a curve, about 50°. A sharper one is a corner.
constexpr double sharpestJoint = 0.64;

/// The cosine of the bend that a smooth curve makes at the end of this face that the ball comes from. 1 where
/// there is none.
double bendBehind(const BodyContact& face, Vec2 slip, const Colliders& colliders) {
    const bool isFirstEnd = (dot(slip, face.shape.head() - face.shape.tail()) > 0);
    const Vec2 joint = isFirstEnd ? face.drawn->tail() : face.drawn->head();
    const Vec2 onward = normalized((isFirstEnd ? face.drawn->head() : face.drawn->tail()) - joint);
    const Grid& grid = face.mover == noMover ? colliders.still().grid : colliders.movers().grid();
    double bend = 1;
    forEachContact(grid, joint, tolerance::skin, [&](const Contact& contact) {
        const Segment& other = contact.wall->segment;
        const bool isSmooth = face.material.smooth || grid.materialOf(*contact.wall).smooth;
        for (const auto& [near, far] : {other, Segment{other.to, other.from}}) {
            const double cosine = dot(normalized(near - far), onward);
            if (isSmooth && distance(near, joint) <= tolerance::skin && cosine >= sharpestJoint)
                bend = std::min(bend, cosine);
        }
    });
    return bend;
}

/// A ball that meets a piece of a curve no more steeply than the curve bends there is running along the curve
/// that the pieces stand for. It turns, and keeps its speed.
Vec2 alongCurves(Vec2 velocity, const Colliders& colliders, const Manifold& manifold) {
    if (!colliders.hasMaterials())
        return velocity;
    for (const BodyContact& contact : manifold.all()) {
        if (!contact.drawn || contact.atEnd || manifold.admits(contact, velocity))
            continue;
        const Vec2 slip = velocity - contact.velocity;
        const double along = dot(slip, leftOf(contact.normal));
        const double bend =
            std::abs(along) > 0.9 * sharpestJoint * length(slip) ? bendBehind(contact, slip, colliders) : 1;
        // The allowance is for a ball that gravity has turned since the last joint.
        if (bend < 1 && 1 - std::abs(along) / length(slip) <= 1.5 * (1 - bend))
            velocity = contact.velocity + leftOf(contact.normal) * std::copysign(length(slip), along);
    }
    return velocity;
}

/// A wall rubs off up to `friction` times the speed that it turns round.
Vec2 rubbed(Vec2 before, Vec2 after, const BodyContact& contact) {
    const Vec2 along = leftOf(contact.normal);
    const double slip = dot(after - contact.velocity, along);
    const double most = contact.material.friction * std::max(0.0, dot(after - before, contact.normal));
    return after - along * std::clamp(slip, -most, most);
}

} // namespace

std::optional<Vec2> rebound(const MovingBody& ball, const Physics& physics, const Colliders& colliders,
                            const Manifold& manifold) {
    assert(ball.isBall() && ball.bounce >= 0 && ball.bounce <= 1);
    const bool mayBounce = ball.strikes <= mostElasticStrikes && ball.stalls <= mostElasticStalls;
    const Vec2 incoming = alongCurves(ball.velocity, colliders, manifold);
    Vec2 velocity = incoming;
    for (int bounces = 0; bounces < mostBouncesOnTheSpot; ++bounces) {
        const std::optional<Vec2> allowed = manifold.allowed(velocity);
        if (!allowed)
            return std::nullopt;
        if (*allowed == velocity)
            break;
        const bool leans = ball.straight && distance(*allowed, velocity) < leaningSpeed(physics);
        double kept = mayBounce && !leans ? ball.bounce : 0;
        for (const BodyContact& contact : manifold.all())
            kept = manifold.admits(contact, velocity) ? kept : std::min(kept, contact.shape.bounce);
        velocity = *allowed + (*allowed - velocity) * kept;
    }
    for (const BodyContact& contact : manifold.all()) {
        if (!manifold.admits(contact, incoming))
            velocity = rubbed(incoming, velocity, contact);
        const bool meets =
            !manifold.admits(contact, ball.velocity) ||
            (dot(physics.gravity, contact.normal) < 0 && contact.leaving(velocity) < leaningSpeed(physics));
        if (const double lacking = contact.material.kick - contact.leaving(velocity);
            meets && contact.material.kick > 0 && lacking > 0)
            velocity = velocity + contact.normal * lacking;
    }
    if (const double most = std::max(limits::speed, length(ball.velocity)); length(velocity) > most)
        velocity = velocity * (most / length(velocity));
    return manifold.allowed(velocity);
}

} // namespace carom
