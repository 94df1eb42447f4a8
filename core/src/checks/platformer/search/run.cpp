#include "checks/platformer/search/run.h"

#include <climits>

namespace carom::platformer {
namespace {

/// Steps by which a jump that is made at another time may land later, or need to walk on.
constexpr int longestDelay = 2 * static_cast<int>(widestWindow);

} // namespace

Run::Run(Trial& trial, Ledger& ledger, const Snapshot& start, Controls controls)
    : trial_(trial), ledger_(ledger), controls_(std::move(controls)), states_{start}, mishaps_{0} {
    trial.load(start);
    states_.reserve(controls_.size() + 1);
    for (const Control control : controls_) {
        trial.step(control);
        states_.push_back(trial.save());
        walls_.push_back(trial.wallHit() != 0 || walls_.empty() ? trial.wallHit() : walls_.back());
        mishaps_.push_back(mishaps_.back() + int{trial.isHurt() || trial.hasRestarted()});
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
    const int first = std::max(std::min(press, leg.press) - 1, 0);
    if (press < 0)
        return false;
    const bool finishes = states_[leg.end].lasting->finished && !states_[leg.press].lasting->finished;
    int mishaps = mishaps_[leg.end] - mishaps_[first];
    WallId wall = 0;
    bool hasFlown = false;
    trial_.load(states_[first]);
    for (int step = first; step < leg.end + std::max(shift, 0) + longestDelay; ++step) {
        trial_.step(shifted(step, leg, shift, movesAll));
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
    const Snapshot& goal = states_[leg.end];
    const double radius = boxShapeOf(trial_.player()).radius;
    const double stride = trial_.player().speed * stepSeconds;
    const auto isLike = [&](const Snapshot& state) {
        return ledger_.standingOf(trial_.save()).stage == ledger_.standingOf(state).stage;
    };
    const auto isAt = [&](const Snapshot& state) {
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

Run::Window Run::windowOf(int press, int widest) {
    const Leg leg = legOf(press);
    // Where the keys change nowhere else, the two are the same.
    const auto differs = [&](int shift) {
        for (int step = std::max(press + std::min(shift, 0) - 1, 0); step < leg.end + std::max(shift, 0);
             ++step) {
            if (shifted(step, leg, shift, false) != shifted(step, leg, shift, true))
                return true;
        }
        return false;
    };
    const auto works = [&](int shift) {
        return succeeds(leg, shift, false) || (differs(shift) && succeeds(leg, shift, true));
    };
    Window window;
    for (bool early = true, late = true; (early || late) && window.width() < widest;) {
        late = late && works(window.late + 1);
        window.late += int{late};
        early = early && window.width() < widest && works(-window.early - 1);
        window.early += int{early};
    }
    return window;
}

bool Run::tryKeys(int first, Leg leg, const std::function<Control(int step)>& keysOf) {
    std::vector<std::tuple<Control, Snapshot, WallId>> played;
    trial_.load(states_[first]);
    WallId wall = first > 0 ? walls_[first - 1] : 0;
    for (int step = first; step < std::min<int>(leg.end + longestDelay, std::ssize(controls_)); ++step) {
        Control control = keysOf(step);
        if (step >= leg.end) {
            if (controls_[step].jump)
                return false;
            const bool isHeld = control.jump;
            control = controls_[step];
            control.jump = isHeld;
        }
        trial_.step(control);
        if (trial_.isHurt() || trial_.hasRestarted())
            return false;
        wall = trial_.wallHit() != 0 ? trial_.wallHit() : wall;
        const Snapshot& state = std::get<1>(played.emplace_back(control, trial_.save(), wall));
        if (step + 1 >= leg.end && state.playsLike(states_[step + 1])) {
            for (int at = first; at <= step; ++at)
                std::tie(controls_[at], states_[at + 1], walls_[at]) = played[at - first];
            return true;
        }
    }
    return false;
}

std::vector<int> Run::polish(int widest) {
    std::vector<int> widths;
    for (const int press : presses()) {
        const Leg leg = legOf(press);
        const auto withoutJump = [&](int step) {
            Control control = controls_[step];
            control.jump = false;
            return control;
        };
        if (states_[press].isFooted() && tryKeys(press, leg, withoutJump))
            continue;
        const Window window = windowOf(press, widest);
        widths.push_back(window.width());
        for (int shift = (window.late - window.early) / 2; shift != 0; shift /= 2) {
            if (tryKeys(std::max(press + std::min(shift, 0) - 1, 0), leg,
                        [&](int step) { return shifted(step, leg, shift, false); }))
                break;
        }
    }
    return widths;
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
