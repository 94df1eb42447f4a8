#include "play/platformer.h"

#include <carom/level_file.h>

namespace carom {
namespace {

/// Seconds. Less than this is left of a dash only by rounding.
constexpr double dashRounding = 1e-9;

/// The present step, and those that fall within so many seconds after it.
std::uint64_t stepsWithin(double seconds) {
    const double grace = seconds > 0 ? std::min(seconds, limits::graceSeconds) : 0;
    return 1 + static_cast<std::uint64_t>(std::round(grace * stepsPerSecond));
}

} // namespace

Platformer::Platformer(const Stage& stage, Game::State& state, const Colliders& walls, Vec2 force,
                       CharacterController::Memory& memory)
    : player_(*state.bodies.player), footing_(state.situation.footing), keys_(state.situation.keys),
      input_(state.input), gravity_(stage.physics.gravity), wanted_(input_.move.x * stepsPerSecond),
      holdsDown_(holds(input_, downButton)),
      grip_(stage.ladders.empty() ? std::nullopt
                                  : findGrip(stage, state.situation, walls,
                                             memory.bearingsFor(gravity_, player_.maxSlope).down)),
      runner_(walls, gravity_, character(memory.bearingsFor(gravity_, player_.maxSlope).across), memory) {
    if (runner_.floor())
        footing_.velocity = runner_.floor()->velocity;
    holdLadder();
    heedButtons();
    run_ = nextRun();
    if (!dash()) {
        const bool jumps = jump();
        if (footing_.climbing) {
            runner_.leap(runner_.across() * run_ + runner_.down() * grip_->climb + grip_->carry);
            runner_.glide();
        } else {
            if (jumps || !runner_.floor())
                runner_.leap(runner_.across() * run_ + footing_.velocity);
            else if (run_ != wanted_)
                runner_.runAt(run_);
            feelForces(force);
        }
    }
    for (std::uint64_t* steps : {&footing_.earlySteps, &footing_.lateSteps})
        *steps -= *steps > 0 ? 1 : 0;
}

bool Platformer::isUnlocked(const std::string& key) const {
    return !player_.locked || key.empty() || keys_.contains(key);
}

std::optional<Grip> Platformer::findGrip(const Stage& stage, const Situation& situation,
                                         const Colliders& walls, Vec2 down) const {
    if (!isUnlocked(player_.climbNeeds))
        return std::nullopt;
    const BoxShape shape = boxShapeOf(player_);
    // Its move is on screen, whichever way gravity pulls.
    return gripOf(stage, situation, walls.tracks(), player_.position, shape, down,
                  down.y < 0 ? -input_.move.y : input_.move.y);
}

/// At the start of the step, if it makes no move but its run.
Character Platformer::character(Vec2 across) const {
    return {.position = player_.position,
            .velocity = across * wanted_ + (footing_.grounded ? Vec2{} : footing_.velocity),
            .radius = player_.radius,
            .maxSlope = player_.maxSlope,
            .drops = holdsDown_ || (grip_ && grip_->climb > 0),
            .box = isBoxed(player_) ? std::optional(roundedBoxOf(player_)) : std::nullopt,
            .step = player_.step};
}

/// It holds on by itself, unless it stands on a floor or is on its way up from a jump or a launch.
void Platformer::holdLadder() {
    const bool wasClimbing = std::exchange(footing_.climbing, false);
    if (!grip_ || footing_.dashing > 0)
        return;
    footing_.climbing = runner_.floor()
                            ? grip_->climb < 0
                            : wasClimbing || fall() >= 0 || (grip_->climb != 0 && !footing_.rising);
    if (footing_.climbing) {
        footing_.velocity = grip_->carry;
        footing_.rising = false;
    }
}

void Platformer::heedButtons() {
    const bool isHeld = holds(input_, jumpButton);
    if (isHeld && !footing_.jumpHeld)
        footing_.earlySteps = stepsWithin(player_.buffer);
    footing_.jumpHeld = isHeld;
    if (stands() || footing_.climbing) {
        footing_.lateSteps = stepsWithin(player_.coyote);
        footing_.airJumpsMade = 0;
        footing_.dashSpent = false;
    }
    if (footing_.pushedOff && (stands() || footing_.climbing || fall() >= 0))
        footing_.pushedOff = false;
}

/// Its mean speed in this step. Footing::run gets the speed at the end.
double Platformer::nextRun() {
    const bool slows = footing_.run * wanted_ < 0 || std::abs(wanted_) < std::abs(footing_.run);
    const std::optional<double>& own = !stands() && !footing_.climbing ? player_.airAccel
                                       : slows                         ? player_.brake
                                                                       : player_.accel;
    const std::optional<double>& rate = own ? own : player_.accel;
    if (!rate || !std::isfinite(wanted_)) {
        // It could turn back at once, and a wall jump would then take it nowhere.
        if (footing_.pushedOff)
            return footing_.run;
        footing_.run = (player_.brake || player_.airAccel) && std::isfinite(wanted_) ? wanted_ : 0;
        return wanted_;
    }
    const double lack = wanted_ - footing_.run;
    const double gain = *rate * stepSeconds;
    if (std::abs(lack) <= gain) {
        footing_.run = wanted_;
        return lack == 0 ? wanted_ : wanted_ - lack * (std::abs(lack) / gain / 2);
    }
    footing_.run += std::copysign(gain, lack);
    return footing_.run - std::copysign(gain, lack) / 2;
}

/// False if it does not dash in this step.
bool Platformer::dash() {
    if (!(player_.dash > 0)) {
        footing_.dashing = 0;
        return false;
    }
    const bool wasHeld = std::exchange(footing_.dashHeld, holds(input_, dashButton));
    if (footing_.dashing == 0) {
        footing_.facesLeft = wanted_ == 0 ? footing_.facesLeft : wanted_ < 0;
        if (wasHeld || !footing_.dashHeld || footing_.dashSpent || !isUnlocked(player_.dashNeeds))
            return false;
        footing_.dashing = player_.dashSeconds;
        footing_.rising = footing_.pushedOff = footing_.climbing = false;
    }
    footing_.dashSpent = true;
    const double share = std::min(footing_.dashing * stepsPerSecond, 1.0);
    footing_.dashing = footing_.dashing - stepSeconds > dashRounding ? footing_.dashing - stepSeconds : 0;
    const double speed = (footing_.facesLeft ? -player_.dash : player_.dash) / player_.dashSeconds;
    run_ = speed * share + run_ * (1 - share);
    if (runner_.floor()) {
        runner_.runAt(run_);
    } else {
        footing_.velocity = {};
        runner_.leap(runner_.across() * run_);
    }
    runner_.glide();
    return true;
}

/// From the floor if it may, or else from a wall, or else from the air. Or it shortens a jump.
bool Platformer::jump() {
    const bool wants = footing_.earlySteps > 0 && !holdsDown_;
    if (wants && footing_.lateSteps > 0 && isUnlocked(player_.jumpNeeds)) {
        // A rising floor adds its speed, and a sinking one takes none away.
        takeOff(player_.jump, stands() || footing_.climbing ? -std::min(fall(), 0.0) : 0);
        return true;
    }
    if (wants && !stands() && !footing_.climbing) {
        const double ahead = wanted_ < 0 ? -1 : 1;
        for (const double side : {ahead, -ahead}) {
            if (player_.wallJump && isUnlocked(player_.wallJumpNeeds) && runner_.hasWallAt(side)) {
                footing_.velocity = {};
                takeOff(player_.wallJump->y, 0);
                run_ = footing_.run = -side * player_.wallJump->x;
                footing_.pushedOff = true;
                return true;
            }
        }
        if (static_cast<double>(footing_.airJumpsMade) < player_.airJumps &&
            isUnlocked(player_.airJumpsNeeds)) {
            ++footing_.airJumpsMade;
            takeOff(player_.jump, 0);
            return true;
        }
    }
    if (footing_.rising && (!footing_.jumpHeld || fall() >= 0)) {
        footing_.velocity =
            footing_.velocity - runner_.down() * (std::min(fall(), 0.0) * (1 - player_.jumpCut));
        footing_.rising = false;
    }
    return false;
}

void Platformer::takeOff(double height, double extraSpeed) {
    const double speed = std::sqrt(2 * length(gravity_) * height) + extraSpeed;
    footing_.velocity = footing_.velocity - runner_.down() * (fall() + speed);
    footing_.rising = true;
    footing_.pushedOff = footing_.climbing = false;
    footing_.earlySteps = footing_.lateSteps = 0;
}

void Platformer::feelForces(Vec2 force) {
    if (player_.fallGravity != 1 && !runner_.floor() && fall() >= 0)
        runner_.pull(gravity_ * (player_.fallGravity - 1));
    if (force != Vec2{} && runner_.pull(force))
        footing_.velocity =
            footing_.velocity + runner_.across() * (dot(force, runner_.across()) * stepSeconds);
    if (player_.maxFall)
        runner_.limitFall(*player_.maxFall);
    if (player_.wallSlide && wanted_ != 0 && isUnlocked(player_.wallSlideNeeds) &&
        runner_.hasWallAt(wanted_ < 0 ? -1 : 1))
        runner_.limitFall(*player_.wallSlide);
}

void Platformer::finish(bool bumped) {
    const Stride& stride = runner_.stride();
    player_.position = stride.position;
    footing_.grounded = stride.floor.has_value();
    footing_.rising = footing_.rising && !footing_.grounded;
    if (stride.blocked) {
        footing_.run = 0;
        footing_.pushedOff = false;
    }
    const Vec2 across = runner_.across();
    const Vec2 down = runner_.down();
    const Vec2 drift = stride.carry != Vec2{} ? stride.carry : bumped ? Vec2{} : footing_.velocity;
    if (footing_.grounded)
        footing_.velocity = stride.carry;
    else if (!footing_.climbing)
        footing_.velocity = across * dot(drift, across) + down * dot(stride.velocity, down);
}

Footing freshFooting(const Footing& before) {
    return {.jumpHeld = before.jumpHeld, .facesLeft = before.facesLeft, .dashHeld = before.dashHeld};
}

Footing thrownFooting(const Footing& before, Vec2 velocity) {
    Footing footing = freshFooting(before);
    footing.velocity = velocity;
    footing.run = before.run;
    footing.airJumpsMade = before.airJumpsMade;
    footing.dashSpent = before.dashSpent;
    return footing;
}

} // namespace carom
