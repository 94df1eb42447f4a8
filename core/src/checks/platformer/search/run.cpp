#include "checks/platformer/search/run.h"

#include <climits>

namespace carom::platformer {
namespace {

/// Steps by which a jump that is made at another time may land later, or need to walk on.
constexpr int longestDelay = 2 * static_cast<int>(widestWindow);

/// That changes when the press is shifted.
int firstStepOf(int press, int shift) {
    return std::max(press + std::min(shift, 0) - 1, 0);
}

} // namespace

Run::Run(Trial& trial, Ledger& ledger, const TrialState& start, Controls controls)
    : trial_(trial), ledger_(ledger), controls_(std::move(controls)), states_{start}, mishaps_{0} {
    play(0);
}

void Run::play(int first) {
    states_.resize(first + 1);
    mishaps_.resize(first + 1);
    walls_.resize(first);
    states_.reserve(controls_.size() + 1);
    trial_.load(states_.back());
    for (const Control control : std::span(controls_).subspan(first)) {
        trial_.step(control);
        states_.push_back(trial_.save());
        walls_.push_back(trial_.wallHit() != 0 || walls_.empty() ? trial_.wallHit() : walls_.back());
        mishaps_.push_back(mishaps_.back() + int{trial_.isHurt() || trial_.hasRestarted()});
    }
}

std::vector<int> Run::presses() const {
    std::vector<int> steps;
    for (int step = 0; step < std::ssize(controls_); ++step) {
        if (controls_[step].jump && !states_[step].footing.jumpHeld)
            steps.push_back(step);
    }
    return steps;
}

Run::Leg Run::legOf(int press) const {
    int end = press + 1;
    while (end < std::ssize(controls_) && !states_[end].isFooted())
        ++end;
    return {press, end};
}

Control Run::shifted(int step, Leg leg, int shift, bool movesAll) const {
    const auto keysAt = [&](int at) {
        Control control = controls_[std::clamp(at, 0, leg.end - 1)];
        control.jump = control.jump && at < leg.end;
        control.dash = control.dash && at < leg.end;
        return control;
    };
    if (movesAll && step >= leg.press + shift)
        return keysAt(step - shift);
    Control control = keysAt(movesAll ? std::min(step, leg.press - 1) : step);
    int release = leg.press;
    while (release < leg.end && controls_[release].jump)
        ++release;
    if (step >= leg.press && (movesAll || step < release))
        control.jump = control.dash = false;
    // It lets go in time for the next press.
    const bool isBeforeNext = step + 1 >= release && keysAt(step + 1).jump;
    if (step >= leg.press + shift && step < release + shift && !isBeforeNext)
        control.jump = true;
    if (step == leg.press + shift - 1)
        control.jump = false;
    return control;
}

bool Run::succeeds(Leg leg, int shift, bool movesAll) {
    const int press = leg.press + shift;
    const int first = firstStepOf(leg.press, shift);
    if (press < 0)
        return false;
    const bool finishes = states_[leg.end].lasting->finished && !states_[leg.press].lasting->finished;
    int mishaps = mishaps_[leg.end] - mishaps_[first];
    WallId wall = 0;
    bool hasFlown = false;
    trial_.load(states_[first]);
    tried_.clear();
    for (int step = first; step < leg.end + std::max(shift, 0) + longestDelay; ++step) {
        trial_.step(tried_.emplace_back(shifted(step, leg, shift, movesAll)));
        mishaps -= int{trial_.isHurt() || trial_.hasRestarted()};
        wall = trial_.wallHit() != 0 ? trial_.wallHit() : wall;
        if (mishaps < 0 || trial_.situation().lost || trial_.hasFallenOut())
            return false;
        if (finishes && trial_.situation().finished)
            return true;
        // An early press may still be waiting for the floor.
        const bool hasLanded = hasFlown && trial_.isFooted() && trial_.footing().earlySteps == 0;
        if (hasLanded && !finishes)
            return walksOn(leg, trial_.stage().movers.ownerOf(wall));
        hasFlown = hasFlown || (step >= press && !trial_.isFooted());
    }
    return false;
}

/// Whether it gets from where it has landed to where the run did, or to where that soon comes.
bool Run::walksOn(Leg leg, MoverIndex floor) {
    const TrialState& goal = states_[leg.end];
    const double radius = boxShapeOf(trial_.player()).radius;
    const double stride = trial_.player().speed * stepSeconds;
    const auto isLike = [&](const TrialState& state) {
        return ledger_.standingOf(trial_.save()).stage == ledger_.standingOf(state).stage;
    };
    const auto isAt = [&](const TrialState& state) {
        const Vec2 way = trial_.frame().of(state.position - trial_.position());
        const bool isOnLadder = state.footing.climbing && trial_.footing().climbing;
        return state.isFooted() && std::abs(way.x) <= stride &&
               std::abs(way.y) <= (isOnLadder ? trial_.player().jump : 0) + radius && isLike(state);
    };
    if (floor != noMover && floor == trial_.stage().movers.ownerOf(walls_[leg.end - 1]) && isLike(goal))
        return true;
    const std::span later = std::span(states_).subspan(leg.end);
    if (std::ranges::any_of(later.first(std::min<std::size_t>(later.size(), longestDelay)), isAt))
        return true;
    for (int step = 0; step < longestDelay; ++step) {
        const Vec2 before = trial_.position();
        const double way = dot(goal.position - before, trial_.frame().across);
        Control control{.button = controls_[leg.end - 1].button};
        control.run = std::abs(way) <= stride / 2 ? 0 : way < 0 ? -1 : 1;
        trial_.step(control);
        if (trial_.isHurt() || trial_.wasTeleported())
            return false;
        if (trial_.isFooted() && isAt(goal))
            return true;
        if (trial_.position() == before)
            return false;
    }
    return false;
}

bool Run::succeeds(Leg leg, int shift) {
    if (succeeds(leg, shift, false))
        return true;
    // Where no other key changes, the two ways are the same.
    for (int step = firstStepOf(leg.press, shift); step < leg.end + std::max(shift, 0); ++step) {
        if (shifted(step, leg, shift, false) != shifted(step, leg, shift, true))
            return succeeds(leg, shift, true);
    }
    return false;
}

Run::Window Run::windowOf(int press, int widest) {
    const Leg leg = legOf(press);
    Window window;
    for (bool early = true, late = true; (early || late) && window.width() < widest;) {
        late = late && succeeds(leg, window.late + 1);
        window.late += int{late};
        early = early && window.width() < widest && succeeds(leg, -window.early - 1);
        window.early += int{early};
    }
    return window;
}

void Run::centre(int press, Window window) {
    const auto canJump = [this](int step) {
        return states_[step].isFooted() || states_[step].footing.lateSteps > 0;
    };
    // A jump from a floor is not pressed before the player has landed on that.
    int early = 0;
    while (early < window.early && (canJump(press - early - 1) || !canJump(press)))
        ++early;
    const int shift = std::max((window.late - window.early) / 2, -early);
    if (shift == 0 || !succeeds(legOf(press), shift))
        return;
    const int first = firstStepOf(press, shift);
    controls_.resize(first);
    controls_.insert(controls_.end(), tried_.begin(), tried_.end());
    play(first);
}

std::vector<Jump> Run::jumps() {
    std::vector<Jump> jumps;
    const std::vector<int> steps = presses();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const int press = steps[index];
        const int end = std::min(legOf(press).end, index + 1 < steps.size() ? steps[index + 1] : INT_MAX);
        Jump& jump = jumps.emplace_back();
        jump.step = press + 1;
        jump.window = windowOf(press, widestWindow).width();
        // A teleporter ends the arc.
        const double longestStep = 16 * boxShapeOf(trial_.player()).outerRadius();
        for (int step = press; step <= end; ++step) {
            if (!jump.arc.empty() && distance(jump.arc.back(), states_[step].position) > longestStep)
                break;
            jump.arc.push_back(states_[step].position);
        }
        jump.from = jump.arc.front();
        jump.to = jump.arc.back();
    }
    return jumps;
}

} // namespace carom::platformer
