#include "raycaster/eased_feet.h"

namespace carom::raycaster {

void EasedFeet::follow(const Game& game) {
    constexpr double leftAfterAStep = 0.8;
    const std::optional<Player>& player = game.bodies().player;
    if (!player || !game.floors()) {
        *this = {};
        return;
    }
    const std::uint64_t step = game.state().step;
    const double steps = step_ ? static_cast<double>(step) - static_cast<double>(*step_) : -1;
    const double goal = game.heightOf(playerBody);
    const bool hasJumped =
        distance(place_, player->position) > 2 * steps * player->speed / stepsPerSecond + player->radius;
    if (steps < 0 || hasJumped)
        feet_ = goal;
    else if (steps == 0) // Its floor may have been edited.
        feet_ += goal - goal_;
    else
        feet_ = goal + (feet_ - goal) * std::pow(leftAfterAStep, steps);
    goal_ = goal;
    place_ = player->position;
    step_ = step;
}

Eye EasedFeet::eyeIn(const Game& game, double heading, double tilt) const {
    Eye eye = eyeOf(game.bodies().player.value_or(Player{}), heading, tilt);
    if (const FloorMap* floors = game.floors()) {
        const auto [floor, ceiling] = game.heightsOf(floors->floorAt(eye.position));
        const double margin = eye.height / 8;
        eye.feet = std::max(std::min(feet_, ceiling - margin - eye.height), floor + margin - eye.height);
    }
    return eye;
}

} // namespace carom::raycaster
