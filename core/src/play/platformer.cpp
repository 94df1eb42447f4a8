// The controller of a player in the platformer mode. A game can write its own around Game::walk.

#include "play/platformer.h"

#include "play/stage.h"

namespace carom {
namespace {

/// Steps. A jump still works this long after running off a ledge, and when pressed this long before landing.
constexpr std::uint64_t forgiveness = 6;
/// The share of its upward speed that a jump keeps when the button is let go.
constexpr double shortenedShare = 0.5;

Vec2 runOf(const Input& input, Vec2 gravity) {
    return CharacterController::acrossOf(gravity) * (input.move.x * stepsPerSecond);
}

} // namespace

Character characterOf(const Player& player, const Footing& footing, const Input& input, Vec2 gravity) {
    return {player.position, runOf(input, gravity) + (footing.grounded ? Vec2{} : footing.velocity),
            player.radius, player.maxSlope, holds(input, downButton)};
}

void workJump(CharacterController& runner, const Player& player, Footing& footing, const Input& input,
              Vec2 gravity) {
    const bool isHeld = holds(input, jumpButton);
    if (isHeld && !footing.jumpHeld)
        footing.earlySteps = forgiveness + 1;
    footing.jumpHeld = isHeld;
    const bool stands = runner.floor() || footing.grounded;
    if (stands)
        footing.lateSteps = forgiveness + 1;
    if (runner.floor())
        footing.velocity = runner.floor()->velocity;

    const Vec2 down = runner.down();
    const double fall = dot(footing.velocity, down);
    const bool jumps = footing.earlySteps > 0 && footing.lateSteps > 0 && !holds(input, downButton);
    if (jumps) {
        // A rising floor adds its speed, and a sinking one takes none away.
        const double speed =
            std::sqrt(2 * length(gravity) * player.jump) - (stands ? std::min(fall, 0.0) : 0);
        footing.velocity = footing.velocity - down * (fall + speed);
        footing.rising = true;
        footing.earlySteps = footing.lateSteps = 0;
    } else if (footing.rising && (!isHeld || fall >= 0)) {
        footing.velocity = footing.velocity - down * (std::min(fall, 0.0) * (1 - shortenedShare));
        footing.rising = false;
    }
    if (jumps || !runner.floor())
        runner.leap(runOf(input, gravity) + footing.velocity);
    for (std::uint64_t* steps : {&footing.earlySteps, &footing.lateSteps})
        *steps -= *steps > 0 ? 1 : 0;
}

void feelForce(CharacterController& runner, Footing& footing, Vec2 force) {
    const Vec2 drift = runner.across() * (dot(force, runner.across()) * stepSeconds);
    if (runner.pull(force))
        footing.velocity = footing.velocity + drift;
}

void keepFooting(Footing& footing, const CharacterController& runner, const Stride& stride, bool bumped) {
    footing.grounded = stride.floor.has_value();
    footing.rising = footing.rising && !footing.grounded;
    const Vec2 drift = stride.carry != Vec2{} ? stride.carry : bumped ? Vec2{} : footing.velocity;
    footing.velocity = footing.grounded ? stride.carry
                                        : runner.across() * dot(drift, runner.across()) +
                                              runner.down() * dot(stride.velocity, runner.down());
}

} // namespace carom
