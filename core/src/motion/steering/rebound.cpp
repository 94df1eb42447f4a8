#include "motion/steering/rebound.h"

#include <carom/level_file.h>

namespace carom {
namespace {

/// Between closing walls, an elastic ball would gain speed without bound. It stops bouncing for the rest of a
/// step in which it is struck this often, or has rattled this often on the spot.
constexpr int mostLivelyStrikes = 16;
constexpr int mostLivelyStalls = 64;
constexpr int mostBouncesOnTheSpot = 8;
/// The cosine of the sharpest joint of a curve, about 50°. A sharper one is a corner.
constexpr double sharpestJoint = 0.64;

/// The cosine of the bend that a smooth curve makes at the end of this face that the ball comes from. 1 where
/// there is none.
double bendBehind(const Touch& face, Vec2 slip, const Scenery& scenery) {
    const bool isFirstEnd = (dot(slip, face.shape.head() - face.shape.tail()) > 0);
    const Vec2 joint = isFirstEnd ? face.drawn->tail() : face.drawn->head();
    const Vec2 onward = normalized((isFirstEnd ? face.drawn->head() : face.drawn->tail()) - joint);
    const Grid& grid = face.mover == noMover ? scenery.still().grid : scenery.movers().grid();
    double bend = 1;
    forEachContact(grid, joint, tolerance::skin, [&](const Contact& contact) {
        const Segment& other = contact.wall->segment;
        const bool isSmooth = face.finish.smooth || grid.finishOf(*contact.wall).smooth;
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
Vec2 alongCurves(Vec2 velocity, const Scenery& scenery, const Touches& touches) {
    if (!scenery.still().grid.hasFinishes())
        return velocity;
    for (const Touch& touch : touches.all()) {
        if (!touch.drawn || touch.atEnd || touches.admits(touch, velocity))
            continue;
        const Vec2 slip = velocity - touch.velocity;
        const double along = dot(slip, leftOf(touch.normal));
        const double bend =
            std::abs(along) > 0.9 * sharpestJoint * length(slip) ? bendBehind(touch, slip, scenery) : 1;
        // The allowance is for a ball that gravity has turned since the last joint.
        if (bend < 1 && 1 - std::abs(along) / length(slip) <= 1.5 * (1 - bend))
            velocity = touch.velocity + leftOf(touch.normal) * std::copysign(length(slip), along);
    }
    return velocity;
}

/// A wall rubs off up to `friction` times the speed that it turns round.
Vec2 rubbed(Vec2 before, Vec2 after, const Touch& touch) {
    const Vec2 along = leftOf(touch.normal);
    const double slip = dot(after - touch.velocity, along);
    const double most = touch.finish.friction * std::max(0.0, dot(after - before, touch.normal));
    return after - along * std::clamp(slip, -most, most);
}

} // namespace

std::optional<Vec2> rebound(const Traveller& ball, const Physics& physics, const Scenery& scenery,
                            const Touches& touches) {
    const bool isLively = ball.strikes <= mostLivelyStrikes && ball.stalls <= mostLivelyStalls;
    const Vec2 incoming = alongCurves(ball.velocity, scenery, touches);
    Vec2 velocity = incoming;
    for (int bounces = 0; bounces < mostBouncesOnTheSpot; ++bounces) {
        const std::optional<Vec2> allowed = touches.allowed(velocity);
        if (!allowed)
            return std::nullopt;
        if (*allowed == velocity)
            break;
        const bool leans = ball.straight && distance(*allowed, velocity) < leaningSpeed(physics);
        double kept = isLively && !leans ? ball.bounce : 0;
        for (const Touch& touch : touches.all())
            kept = touches.admits(touch, velocity) ? kept : std::min(kept, touch.shape.bounce);
        velocity = *allowed + (*allowed - velocity) * kept;
    }
    for (const Touch& touch : touches.all()) {
        if (!touches.admits(touch, incoming))
            velocity = rubbed(incoming, velocity, touch);
        const bool meets =
            !touches.admits(touch, ball.velocity) ||
            (dot(physics.gravity, touch.normal) < 0 && touch.leaving(velocity) < leaningSpeed(physics));
        if (const double lacking = touch.finish.kick - touch.leaving(velocity);
            meets && touch.finish.kick > 0 && lacking > 0)
            velocity = velocity + touch.normal * lacking;
    }
    if (length(velocity) > limits::speed)
        velocity = velocity * (limits::speed / length(velocity));
    return touches.allowed(velocity);
}

} // namespace carom
