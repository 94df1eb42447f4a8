#include "motion/steering/ball_steering.h"

#include "motion/steering/rebound.h"

namespace carom {
namespace {

/// Units a second. A slower ball has stopped, and one that leaves a wall more slowly lies on it.
constexpr double crawl = 1e-5;

Vec2 gravityOn(const Traveller& ball, const Physics& physics) {
    return ball.straight ? Vec2{} : physics.gravity;
}

/// What is left of a pull once the touches that `bears` accepts have taken their share.
template <typename Bears>
Vec2 unborne(Vec2 pull, std::span<const Touch> touches, Bears bears) {
    const auto isFree = [&](Vec2 way) {
        return std::ranges::none_of(touches, [&](const Touch& touch) {
            return bears(touch) && dot(way, touch.normal) < -tolerance::sameDirection * length(way);
        });
    };
    if (isFree(pull))
        return pull;
    Vec2 best;
    for (const Touch& touch : touches) {
        const Vec2 along = leftOf(touch.normal) * dot(pull, leftOf(touch.normal));
        if (bears(touch) && length(along) > length(best) && isFree(along))
            best = along;
    }
    return length(best) > tolerance::sameDirection * length(pull) ? best : Vec2{};
}

/// A leg under a steady pull, and a brake that works against the ball's speed over `ground`. It ends where
/// the brake has stopped the ball.
Heading brakedLeg(const Traveller& ball, Vec2 velocity, Vec2 glide, Vec2 pull, double brake, Vec2 ground) {
    Heading heading{velocity, glide, pull, stepSeconds - ball.chord.from};
    if (brake > 0 && !ball.straight) {
        if (const double speed = distance(glide, ground); speed > crawl) {
            const Vec2 way = (glide - ground) / speed;
            heading.acceleration = pull - way * brake;
            if (const double slowing = -dot(heading.acceleration, way); slowing * heading.seconds > speed)
                heading.seconds = speed / slowing;
        } else {
            heading = {ground, ground, length(pull) > brake ? pull * (1 - brake / length(pull)) : Vec2{},
                       heading.seconds};
        }
    }
    return heading;
}

Heading withChord(Heading heading, const Traveller& ball) {
    heading.travel = heading.travel + heading.acceleration * (heading.seconds / 2) + ball.shove;
    return heading;
}

/// A hop that would be over within a step is not made. That is how a bouncing ball comes to rest.
Vec2 withoutHops(Vec2 velocity, Vec2 gravity, const Touches& touches) {
    for (const Touch& touch : touches.all()) {
        const double pressing = -dot(gravity, touch.normal);
        const double leaving = touch.leaving(velocity);
        if (pressing <= 0 || touch.finish.kick > 0 || leaving >= pressing * stepSeconds / 2)
            continue;
        const Vec2 along = leftOf(touch.normal);
        double slip = dot(velocity - touch.velocity, along);
        if (touch.finish.smooth && std::abs(slip) > std::abs(leaving))
            slip = std::copysign(distance(velocity, touch.velocity), slip);
        const Vec2 lying = touch.velocity + along * slip;
        if (std::ranges::all_of(touches.all(),
                                [&](const Touch& other) { return touches.admits(other, lying); }))
            velocity = lying;
    }
    // In a hollow, it would rock ever faster from side to side.
    const auto bearsAll = [](const Touch& touch) { return touch.finish.kick == 0; };
    if (const std::span<const Touch> all = touches.all(); all.size() > 1 && gravity != Vec2{}) {
        const Vec2 ground = all.front().velocity;
        const auto goesAlong = [&](const Touch& touch) { return std::abs(touch.leaving(ground)) <= crawl; };
        const auto carries = [&](const Touch& touch) {
            return dot(normalized(gravity), touch.normal) < -1 + 1e-12;
        };
        if (distance(velocity, ground) < length(gravity) * stepSeconds / 2 &&
            std::ranges::all_of(all, goesAlong) && std::ranges::none_of(all, carries) &&
            unborne(gravity, all, bearsAll) == Vec2{})
            velocity = ground;
    }
    return velocity;
}

/// The leg of a ball that runs into none of its touches.
std::optional<Heading> leanOrLeave(const Traveller& ball, Vec2 velocity, const Physics& physics,
                                   const Touches& touches) {
    const Vec2 gravity = gravityOn(ball, physics);
    velocity = withoutHops(velocity, gravity, touches);
    const auto bears = [&](const Touch& touch) {
        const Vec2 slip = velocity - touch.velocity;
        // A ball that is fast enough flies off a corner.
        return touch.leaving(velocity) <= crawl &&
               (!touch.atEnd || dot(slip, slip) <= std::max(-dot(gravity, touch.normal), 0.0) * touch.reach);
    };
    const Vec2 pull = unborne(gravity, touches.all(), bears);
    const Touch* floor = nullptr;
    for (const Touch& touch : touches.all()) {
        if (pull != gravity && bears(touch) &&
            (!floor || dot(gravity, touch.normal) < dot(gravity, floor->normal)))
            floor = &touch;
    }

    const double brake = physics.drag + (floor ? floor->finish.friction * distance(gravity, pull) : 0);
    Heading heading = brakedLeg(ball, velocity, velocity, pull, brake, floor ? floor->velocity : Vec2{});
    if (floor && !floor->atEnd)
        heading.seconds = std::min(
            heading.seconds, timeToEndOf(*floor, heading.velocity - floor->velocity, heading.acceleration));
    // A long chord would cut into a corner that the parabola clears.
    for (const Touch& touch : touches.all()) {
        if (touch.atEnd && !bears(touch) &&
            touch.leaving(velocity) < -dot(gravity, touch.normal) * stepSeconds)
            heading.seconds =
                std::min(heading.seconds, touch.reach / 16 / distance(velocity, touch.velocity));
    }
    heading.seconds = std::min(heading.seconds, touches.steadyFor(heading.velocity));
    heading = withChord(heading, ball);
    const std::optional<Vec2> travel = touches.allowedTravel(heading.travel);
    if (!travel)
        return std::nullopt;
    heading.travel = *travel;
    return heading;
}

} // namespace

Heading flyFreely(const Traveller& ball, const Physics& physics) {
    return withChord(
        brakedLeg(ball, ball.velocity, ball.velocity, gravityOn(ball, physics), physics.drag, {}), ball);
}

bool suitsLaneGuide(const Traveller& ball, const Touches& touches) {
    return ball.bounce == 1 && !ball.straight && touches.stillOnly() &&
           std::ranges::none_of(touches.all(),
                                [](const Touch& touch) { return static_cast<bool>(touch.finish); }) &&
           std::ranges::any_of(touches.all(), [&](const Touch& touch) {
               return touch.stopped || !touches.admits(touch, ball.velocity);
           });
}

Heading followGuide(const Traveller& ball, const Physics& physics, const Touches& touches,
                    const Response& guided) {
    if (guided.travel == guided.velocity)
        return leanOrLeave(ball, guided.velocity, physics, touches).value_or(Heading{});
    // It runs along a lane, whose sides take all of gravity but the part along them.
    const Vec2 way = guided.travel == Vec2{} && !touches.all().empty() ? leftOf(touches.all().front().normal)
                                                                       : normalized(guided.travel);
    const Vec2 pull = touches.allowed(way * dot(physics.gravity, way)).value_or(Vec2{});
    return withChord(brakedLeg(ball, guided.velocity, guided.travel, pull, physics.drag, {}), ball);
}

std::optional<Heading> steerBall(const Traveller& ball, const Physics& physics, const Scenery& scenery,
                                 const Touches& touches) {
    const std::optional<Vec2> velocity = rebound(ball, physics, scenery, touches);
    return velocity ? leanOrLeave(ball, *velocity, physics, touches) : std::nullopt;
}

double quietSpeed(const Traveller& ball, const Physics& physics, const Touch& touch) {
    const double pressing = std::max(0.0, -dot(physics.gravity, touch.normal));
    return ball.straight ? leaningSpeed(physics) : pressing * stepSeconds;
}

} // namespace carom
