#include "motion/movers/mover_tracks.h"

#include <numbers>

namespace carom {
namespace {

/// Seconds. What would end this near to the end of a step ends with it, so that sixty sixtieths are one.
constexpr double timeRounding = 1e-11;
/// A mover that a program has made quicker than a file allows stands once it has turned round this often.
constexpr int mostStrokes = 512;

double roundedToStep(double time) {
    return time > stepSeconds - timeRounding ? stepSeconds : time;
}

/// Brings a looping mover's progress below 1, and keeps its laps small so that they keep their digits.
void countLaps(const Mover& mover, MoverState& state) {
    const double whole = std::floor(state.progress + timeRounding / mover.seconds);
    if (whole == 0)
        return;
    state.progress = std::max(0.0, state.progress - whole);
    state.laps = mover.turn == 0 ? 0 : std::fmod(state.laps + whole, 360 / std::abs(mover.turn));
}

} // namespace

double Stroke::spin() const {
    return mover->turn * rate * (std::numbers::pi / 180);
}

void MoverTracks::stand(std::span<const Mover> movers, std::span<const MoverState> states) {
    tracks_.clear();
    strokes_.clear();
    anyMoves_ = false;
    for (std::size_t i = 0; i < movers.size(); ++i) {
        tracks_.push_back({i});
        add({.mover = &movers[i], .start = states[i].wholeProgress()});
    }
}

void MoverTracks::plan(std::span<const Mover> movers, std::span<MoverState> states,
                       std::span<const std::uint8_t> mayRun) {
    stand({}, {});
    for (std::size_t i = 0; i < movers.size(); ++i) {
        const Mover& mover = movers[i];
        tracks_.push_back({strokes_.size()});
        const bool loops = mover.when == MoverTrigger::Loop;
        if (!(mover.seconds > 0) || (mayRun[i] == 0 && (loops || mover.when == MoverTrigger::Always)))
            add({.mover = &mover, .start = states[i].wholeProgress()});
        else if (loops)
            planLoop(mover, states[i]);
        else
            planShuttle(mover, states[i]);
    }
}

void MoverTracks::planShuttle(const Mover& mover, MoverState& state) {
    double time = 0;
    for (int strokes = 0; time < stepSeconds; ++strokes) {
        Stroke stroke{.mover = &mover, .from = time, .start = state.progress};
        const double goal = state.outward ? 1 : 0;
        if (state.waiting > 0) {
            stroke.to = roundedToStep(time + state.waiting);
            state.waiting -= stroke.to - time;
            state.waiting = state.waiting < timeRounding ? 0 : state.waiting;
        } else if (state.progress != goal && strokes < mostStrokes) {
            const double arrival = time + std::abs(goal - state.progress) * mover.seconds;
            stroke.to = roundedToStep(arrival);
            stroke.rate = (state.outward ? 1 : -1) / mover.seconds;
            state.progress = arrival > stepSeconds + timeRounding ? stroke.progressAt(stepSeconds) : goal;
            const bool turnsRound =
                mover.when == MoverTrigger::Always || (mover.when == MoverTrigger::Touch && state.outward);
            if (state.progress == goal && turnsRound) {
                state.outward = !state.outward;
                state.waiting = mover.wait;
            }
            // So that it arrives exactly, in spite of that rounding.
            if (state.progress == goal && stroke.to > time)
                stroke.rate = (goal - stroke.start) / (stroke.to - time);
        } else if (mover.when == MoverTrigger::Always && strokes < mostStrokes) {
            state.outward = !state.outward;
            continue;
        }
        add(stroke);
        time = stroke.to;
    }
}

void MoverTracks::planLoop(const Mover& mover, MoverState& state) {
    add({.mover = &mover, .start = state.wholeProgress(), .rate = 1 / mover.seconds});
    state.progress += stepSeconds / mover.seconds;
    countLaps(mover, state);
}

void MoverTracks::add(const Stroke& stroke) {
    strokes_.push_back(stroke);
    if (stroke.rate != 0) {
        tracks_.back().movesUntil = stroke.to;
        anyMoves_ = true;
    }
}

void MoverTracks::stop(MoverIndex index, double time, MoverState& state) {
    const Stroke stroke = strokeAt(index, time);
    const Mover& mover = *stroke.mover;
    tracks_[index].movesUntil = time;
    if (mover.when == MoverTrigger::Loop) {
        state.progress -= (stepSeconds - time) * stroke.rate;
        return countLaps(mover, state);
    }
    state.progress = std::clamp(stroke.progressAt(time), 0.0, 1.0);
    state.waiting = 0;
    if (stroke.rate != 0 || mover.when == MoverTrigger::Touch)
        state.outward = stroke.rate > 0 || (mover.when == MoverTrigger::Touch && state.progress < 1);
}

Stroke MoverTracks::strokeAt(MoverIndex mover, double time) const {
    const Track& track = tracks_[mover];
    const double moment = std::min(time, track.movesUntil);
    const Stroke* stroke = &strokes_[track.first];
    while (stroke->to <= moment && stroke->to < stepSeconds)
        ++stroke;
    if (time >= track.movesUntil && track.movesUntil < stepSeconds)
        return {.mover = stroke->mover, .from = moment, .start = stroke->progressAt(moment)};
    Stroke found = *stroke;
    found.to = std::min(found.to, track.movesUntil);
    return found;
}

} // namespace carom
