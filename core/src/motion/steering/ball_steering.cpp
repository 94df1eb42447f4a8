#include "motion/steering/ball_steering.h"

#include "motion/steering/rebound.h"

namespace carom {
namespace {

/// Units a second. A slower ball has stopped, and one that leaves a wall more slowly lies on it.
constexpr double crawl = 1e-5;

Vec2 gravityOn(const MovingBody& ball, const Physics& physics) {
    return ball.straight ? Vec2{} : physics.gravity;
}

/// What is left of a pull once the touches that `bears` accepts have taken their share.
template <typename Bears>
Vec2 unborne(Vec2 pull, std::span<const BodyContact> contacts, Bears bears) {
    const auto isFree = [&](Vec2 way) {
        return std::ranges::none_of(contacts, [&](const BodyContact& contact) {
            return bears(contact) && dot(way, contact.normal) < -tolerance::sameDirection * length(way);
        });
    };
    if (isFree(pull))
        return pull;
    Vec2 best;
    for (const BodyContact& contact : contacts) {
        const Vec2 along = leftOf(contact.normal) * dot(pull, leftOf(contact.normal));
        if (bears(contact) && length(along) > length(best) && isFree(along))
            best = along;
    }
    return length(best) > tolerance::sameDirection * length(pull) ? best : Vec2{};
}

/// A leg under a steady pull, and a brake that works against the ball's speed over `ground`. It ends where
/// the brake has stopped the ball.
LegPlan brakedLeg(const MovingBody& ball, Vec2 velocity, Vec2 glide, Vec2 pull, double brake, Vec2 ground) {
    LegPlan plan{velocity, glide, pull, stepSeconds - ball.chord.from};
    if (brake > 0 && !ball.straight) {
        if (const double speed = distance(glide, ground); speed > crawl) {
            const Vec2 way = (glide - ground) / speed;
            plan.acceleration = pull - way * brake;
            if (const double slowing = -dot(plan.acceleration, way); slowing * plan.seconds > speed)
                plan.seconds = speed / slowing;
        } else {
            plan = {ground, ground, length(pull) > brake ? pull * (1 - brake / length(pull)) : Vec2{},
                    plan.seconds};
        }
    }
    return plan;
}

LegPlan withChord(LegPlan plan, const MovingBody& ball) {
    plan.travel = plan.travel + plan.acceleration * (plan.seconds / 2) + ball.correction;
    return plan;
}

/// A hop that would be over within a step is not made. That is how a bouncing ball comes to rest.
Vec2 withoutHops(Vec2 velocity, Vec2 gravity, const Manifold& manifold) {
    for (const BodyContact& contact : manifold.all()) {
        const double pressing = -dot(gravity, contact.normal);
        const double leaving = contact.leaving(velocity);
        if (pressing <= 0 || contact.material.kick > 0 || leaving >= pressing * stepSeconds / 2)
            continue;
        const Vec2 along = leftOf(contact.normal);
        double slip = dot(velocity - contact.velocity, along);
        if (contact.material.smooth && std::abs(slip) > std::abs(leaving))
            slip = std::copysign(distance(velocity, contact.velocity), slip);
        const Vec2 lying = contact.velocity + along * slip;
        if (std::ranges::all_of(manifold.all(),
                                [&](const BodyContact& other) { return manifold.admits(other, lying); }))
            velocity = lying;
    }
    // In a hollow, it would rock ever faster from side to side.
    const auto bearsAll = [](const BodyContact& contact) { return contact.material.kick == 0; };
    if (const std::span<const BodyContact> all = manifold.all(); all.size() > 1 && gravity != Vec2{}) {
        const Vec2 ground = all.front().velocity;
        const auto goesAlong = [&](const BodyContact& contact) {
            return std::abs(contact.leaving(ground)) <= crawl;
        };
        const auto carries = [&](const BodyContact& contact) {
            return dot(normalized(gravity), contact.normal) < -1 + 1e-12;
        };
        if (distance(velocity, ground) < length(gravity) * stepSeconds / 2 &&
            std::ranges::all_of(all, goesAlong) && std::ranges::none_of(all, carries) &&
            unborne(gravity, all, bearsAll) == Vec2{})
            velocity = ground;
    }
    return velocity;
}

/// The leg of a ball that runs into none of its touches.
std::optional<LegPlan> leanOrLeave(const MovingBody& ball, Vec2 velocity, const Physics& physics,
                                   const Manifold& manifold) {
    const Vec2 gravity = gravityOn(ball, physics);
    velocity = withoutHops(velocity, gravity, manifold);
    const auto bears = [&](const BodyContact& contact) {
        const Vec2 slip = velocity - contact.velocity;
        // A ball that is fast enough flies off a corner.
        return contact.leaving(velocity) <= crawl &&
               (!contact.atEnd ||
                dot(slip, slip) <= std::max(-dot(gravity, contact.normal), 0.0) * contact.reach);
    };
    const Vec2 pull = unborne(gravity, manifold.all(), bears);
    const BodyContact* floor = nullptr;
    for (const BodyContact& contact : manifold.all()) {
        if (pull != gravity && bears(contact) &&
            (!floor || dot(gravity, contact.normal) < dot(gravity, floor->normal)))
            floor = &contact;
    }

    const double brake = physics.drag + (floor ? floor->material.friction * distance(gravity, pull) : 0);
    LegPlan plan = brakedLeg(ball, velocity, velocity, pull, brake, floor ? floor->velocity : Vec2{});
    if (floor && !floor->atEnd)
        plan.seconds =
            std::min(plan.seconds, timeToEndOf(*floor, plan.velocity - floor->velocity, plan.acceleration));
    // A long chord would cut into a corner that the parabola clears.
    for (const BodyContact& contact : manifold.all()) {
        if (contact.atEnd && !bears(contact) &&
            contact.leaving(velocity) < -dot(gravity, contact.normal) * stepSeconds)
            plan.seconds = std::min(plan.seconds, contact.reach / 16 / distance(velocity, contact.velocity));
    }
    plan.seconds = std::min(plan.seconds, manifold.steadyFor(plan.velocity));
    plan = withChord(plan, ball);
    const std::optional<Vec2> travel = manifold.allowedTravel(plan.travel);
    if (!travel)
        return std::nullopt;
    plan.travel = *travel;
    return plan;
}

} // namespace

LegPlan flyFreely(const MovingBody& ball, const Physics& physics) {
    return withChord(
        brakedLeg(ball, ball.velocity, ball.velocity, gravityOn(ball, physics), physics.drag, {}), ball);
}

bool suitsLaneGuide(const MovingBody& ball, const Manifold& manifold) {
    return ball.bounce == 1 && !ball.straight && manifold.stillOnly() &&
           std::ranges::none_of(manifold.all(),
                                [](const BodyContact& contact) {
                                    return contact.material.friction > 0 || contact.material.kick > 0 ||
                                           contact.material.smooth;
                                }) &&
           std::ranges::any_of(manifold.all(), [&](const BodyContact& contact) {
               return contact.stopped || !manifold.admits(contact, ball.velocity);
           });
}

LegPlan followGuide(const MovingBody& ball, const Physics& physics, const Manifold& manifold,
                    const Response& guided) {
    if (physics.gravity == Vec2{} && physics.drag == 0 && ball.correction == Vec2{})
        return {guided.velocity, guided.travel, {}, stepSeconds};
    if (guided.travel == guided.velocity)
        return leanOrLeave(ball, guided.velocity, physics, manifold).value_or(LegPlan{});
    // It runs along a lane, whose sides take all of gravity but the part along them.
    const Vec2 way = guided.travel == Vec2{} && !manifold.all().empty()
                         ? leftOf(manifold.all().front().normal)
                         : normalized(guided.travel);
    const Vec2 pull = manifold.allowed(way * dot(physics.gravity, way)).value_or(Vec2{});
    return withChord(brakedLeg(ball, guided.velocity, guided.travel, pull, physics.drag, {}), ball);
}

std::optional<LegPlan> steerBall(const MovingBody& ball, const Physics& physics, const Colliders& colliders,
                                 const Manifold& manifold) {
    const std::optional<Vec2> velocity = rebound(ball, physics, colliders, manifold);
    return velocity ? leanOrLeave(ball, *velocity, physics, manifold) : std::nullopt;
}

double quietSpeed(const MovingBody& ball, const Physics& physics, const BodyContact& contact) {
    const double pressing = std::max(0.0, -dot(physics.gravity, contact.normal));
    return ball.straight ? leaningSpeed(physics) : pressing * stepSeconds;
}

} // namespace carom
