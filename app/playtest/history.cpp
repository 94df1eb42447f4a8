#include "playtest/history.h"

#include <algorithm>

namespace carom::editor {
namespace {

std::size_t bytesOf(const Moment& moment) {
    return sizeof(Moment) + moment.bodies.balls.size() * sizeof(Ball);
}

/// Half a second, or as much more as lets all the kept steps fit in 2/3 of the memory allowed.
std::int64_t keyframeInterval(const Moment& moment) {
    return std::max<std::int64_t>(stepsPerSecond / 2,
                                  History::keptSteps * bytesOf(moment) * 3 / 2 / History::keptBytes);
}

} // namespace

void advance(const World& world, Moment& moment, Vec2 move, StepReport* report) {
    step(world, moment.bodies, move, report);
    if (moment.ghost) {
        Bodies alone{moment.ghost};
        step(world, alone, move);
        moment.ghost = alone.player;
    }
}

void History::restart(std::int64_t step, const Moment& moment) {
    keyframes_ = {{step, moment}};
    steps_.clear();
}

void History::append(const Step& step, const Moment& result) {
    steps_.push_back(step);
    if (last() - keyframes_.back().step < keyframeInterval(result))
        return;
    keyframes_.push_back({last(), result});
    forgetOldest();
}

void History::truncate(std::int64_t step) {
    steps_.resize(step - first());
    while (keyframes_.back().step > step)
        keyframes_.pop_back();
}

void History::amend(const Moment& moment, bool changesBodies) {
    if (keyframes_.back().step != last())
        keyframes_.push_back({last()});
    keyframes_.back().moment = moment;
    keyframes_.back().breaksRun |= changesBodies;
    forgetOldest();
}

Moment History::momentAt(const World& world, std::int64_t step) const {
    const auto keyframe = keyframeFor(step);
    Moment moment = keyframe->moment;
    for (std::int64_t next = keyframe->step + 1; next <= step; ++next)
        advance(world, moment, stepTo(next).move);
    return moment;
}

Recording History::runUpTo(std::int64_t step) const {
    auto start = keyframeFor(step);
    while (!start->breaksRun && start != keyframes_.begin())
        --start;
    Recording run{start->moment.bodies};
    for (std::int64_t next = start->step + 1; next <= step; ++next) {
        if (run.inputs.empty() || run.inputs.back().move != stepTo(next).move)
            run.inputs.push_back({0, stepTo(next).move});
        ++run.inputs.back().steps;
    }
    return run;
}

std::size_t History::bytes() const {
    std::size_t total = steps_.size() * sizeof(Step);
    for (const Keyframe& keyframe : keyframes_)
        total += bytesOf(keyframe.moment);
    return total;
}

std::deque<History::Keyframe>::const_iterator History::keyframeFor(std::int64_t step) const {
    return std::prev(std::ranges::upper_bound(keyframes_, step, {}, &Keyframe::step));
}

void History::forgetOldest() {
    while (keyframes_.size() > 1 && (last() - keyframes_[1].step >= keptSteps || bytes() > keptBytes)) {
        steps_.erase(steps_.begin(), steps_.begin() + (keyframes_[1].step - first()));
        keyframes_.pop_front();
    }
}

} // namespace carom::editor
