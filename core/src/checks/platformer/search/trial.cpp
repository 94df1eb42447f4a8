#include "checks/platformer/search/trial.h"

namespace carom::platformer {

Trial::Trial(const Game& start, Box bounds, Pace& pace)
    : start_(start), pace_(pace), frame_(start.physics().gravity), state_(start.state()), inputs_(256),
      stepCost_(1 + state_.situation.movers.size() / 4 + 2 * state_.bodies.balls.size()) {
    const MoverSet& movers = stage().movers;
    workspace_.tracks.stand(movers.all(), state_.situation.movers);
    buttons_ = buttonsOf(std::nullopt, movers.all());
    buttons_.resize(std::min<std::size_t>(buttons_.size(), Control::mostButtons));

    for (MoverIndex mover = 0; mover < std::ssize(movers.all()); ++mover)
        bounds.include(movers.rangeOf(mover));
    for (const Box& sensor : stage().sensorBoxes)
        bounds.include(sensor);
    abyss_ = dot(bounds.centre(), frame_.down) + BoxShape{bounds.size() / 2}.extentAlong(frame_.down) +
             2 * boxShapeOf(player()).outerRadius() + player().jump * player().airJumps;
}

Input Trial::inputOf(Control control) const {
    const double climb = frame_.down.y < 0 ? -control.climb : control.climb;
    Input input{steer(player(), {static_cast<double>(control.run), climb})};
    if (control.jump)
        input.buttons.emplace_back(jumpButton);
    if (control.climb > 0)
        input.buttons.emplace_back(downButton);
    if (control.dash)
        input.buttons.emplace_back(dashButton);
    if (control.button > 0)
        input.buttons.push_back(buttons_[control.button - 1]);
    return input;
}

InputScript Trial::scriptOf(const Controls& controls) const {
    InputScript script;
    for (auto first = controls.begin(); first != controls.end();) {
        const auto end = std::find_if(first, controls.end(), [&](Control next) { return next != *first; });
        script.append(inputOf(*first), end - first);
        first = end;
    }
    return script;
}

void Trial::step(Control control) {
    if (std::exchange(code_, control.code()) != code_) {
        std::optional<Input>& input = inputs_[code_];
        state_.input = input ? *input : input.emplace(inputOf(control));
    }
    pace_.tick();
    events_.clear();
    ++state_.step;
    playStep(stage(), start_.world(), state_, workspace_, events_);
    work_ += stepCost_ + events_.size() / 4;
    hasRestarted_ = isHurt_ = wasTeleported_ = false;
    wallHit_ = 0;
    for (const Event& event : events_) {
        if (event.body != playerBody)
            continue;
        if (event.kind == Event::Kind::Hit)
            wallHit_ = event.hit.wall;
        isHurt_ |= event.kind == Event::Kind::Hurt;
        wasTeleported_ |= isJump(event);
        hasRestarted_ |= isJump(event) && event.hit.point == situation().checkpoint.value_or(*stage().start);
    }
}

void Trial::stepWithoutPlayer() {
    const Footing footing = state_.situation.footing;
    std::optional<Player> player = std::exchange(state_.bodies.player, std::nullopt);
    std::erase_if(state_.situation.stays, [](const Stay& stay) { return stay.body == playerBody; });
    std::erase_if(state_.situation.touchings,
                  [](const Touching& touching) { return touching.body == playerBody; });
    pace_.tick();
    events_.clear();
    playStep(stage(), start_.world(), state_, workspace_, events_);
    work_ += stepCost_;
    state_.bodies.player = std::move(player);
    state_.situation.footing = footing;
}

void Trial::swapPassing() {
    Situation& situation = state_.situation;
    aside_.movers.swap(situation.movers);
    aside_.timers.swap(situation.timers);
    aside_.stays.swap(situation.stays);
    aside_.touchings.swap(situation.touchings);
    aside_.balls.swap(state_.bodies.balls);
    std::swap(aside_.cache, state_.cache);
}

TrialState Trial::save() {
    Situation& situation = state_.situation;
    last_.position = position();
    last_.step = state_.step;
    last_.footing = std::exchange(situation.footing, {});
    swapPassing();
    if (!last_.passing || *last_.passing != aside_)
        last_.passing = std::make_shared<const TrialState::Passing>(aside_);
    if (!last_.lasting || *last_.lasting != situation)
        last_.lasting = std::make_shared<const Situation>(situation);
    swapPassing();
    situation.footing = last_.footing;
    return last_;
}

void Trial::load(const TrialState& snapshot) {
    last_ = snapshot;
    swapPassing();
    aside_ = *snapshot.passing;
    state_.situation = *snapshot.lasting;
    swapPassing();
    state_.situation.footing = snapshot.footing;
    state_.step = snapshot.step;
    state_.bodies.player->position = snapshot.position; // NOLINT(bugprone-unchecked-optional-access)
    workspace_.clearings.clear();
    events_.clear();
    ++work_;
}

} // namespace carom::platformer
