#include "playtest/history.h"

#include <algorithm>

namespace carom::editor {
namespace {

std::size_t bytesOf(const Game::State& state) {
    const auto bytes = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
    const Situation& situation = state.situation;
    constexpr std::size_t mapNode = 4 * sizeof(void*);
    std::size_t lists = 0;
    for (const auto& counter : situation.keys)
        lists += mapNode + sizeof(counter) + counter.first.size();
    for (const EnemyState& enemy : situation.enemies)
        lists += bytes(enemy.way);
    return sizeof(Game::State) + lists +
           bytes(state.bodies.balls, situation.movers, situation.enemies, situation.spent, situation.stays,
                 situation.hidden, situation.touchings, situation.timers, situation.pocketed, situation.lies,
                 state.cache.rests, state.cache.impulses);
}

/// Half a second, or as much more as lets all the kept steps fit in 2/3 of the memory allowed.
std::int64_t keyframeInterval(const Game::State& state) {
    return std::max<std::int64_t>(stepsPerSecond / 2,
                                  History::keptSteps * bytesOf(state) * 3 / 2 / History::keptBytes);
}

} // namespace

void History::append(Step step, const Game::State& result) {
    steps_.push_back(std::move(step));
    if (last() - keyframes_.back().step() < keyframeInterval(result))
        return;
    keyframes_.push_back({result});
    forgetOldest();
}

void History::truncate(std::int64_t step) {
    steps_.resize(step - first());
    while (keyframes_.back().step() > step)
        keyframes_.pop_back();
}

void History::amend(const Game::State& state) {
    if (keyframes_.back().step() != last())
        keyframes_.emplace_back();
    keyframes_.back() = {state, true};
    forgetOldest();
}

bool History::wasAmended(std::int64_t step) const {
    const auto keyframe = keyframeFor(step);
    return keyframe->step() == step && keyframe->amended;
}

void History::bring(Game& game, std::int64_t step) const {
    const auto keyframe = keyframeFor(step);
    game.restore(keyframe->state);
    for (std::int64_t next = keyframe->step() + 1; next <= step; ++next)
        game.step(stepTo(next).input);
}

std::pair<Game::State, InputScript> History::runUpTo(std::int64_t step) const {
    auto start = keyframeFor(step);
    while (!start->amended && start != keyframes_.begin())
        --start;
    InputScript inputs;
    for (std::int64_t next = start->step() + 1; next <= step; ++next)
        inputs.append(stepTo(next).input);
    return {start->state, std::move(inputs)};
}

std::optional<std::int64_t> History::finish() const {
    const auto found = std::ranges::find_if(steps_, [](const Step& step) {
        return std::ranges::count(step.happenings, Event::Kind::Finish, &Happening::kind) > 0;
    });
    return found == steps_.end() ? std::nullopt : std::optional(first() + 1 + (found - steps_.begin()));
}

std::size_t History::bytes() const {
    std::size_t total = steps_.size() * sizeof(Step);
    for (const Step& step : steps_) {
        for (const Happening& happening : step.happenings)
            total += sizeof(Happening) + static_cast<std::size_t>(happening.text.size()) * sizeof(QChar);
    }
    for (const Keyframe& keyframe : keyframes_)
        total += bytesOf(keyframe.state);
    return total;
}

std::deque<History::Keyframe>::const_iterator History::keyframeFor(std::int64_t step) const {
    return std::prev(std::ranges::upper_bound(keyframes_, step, {}, &Keyframe::step));
}

void History::forgetOldest() {
    while (keyframes_.size() > 1 && (last() - keyframes_[1].step() >= keptSteps || bytes() > keptBytes)) {
        steps_.erase(steps_.begin(), steps_.begin() + (keyframes_[1].step() - first()));
        keyframes_.pop_front();
    }
}

} // namespace carom::editor
