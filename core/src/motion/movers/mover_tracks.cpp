#include "motion/movers/mover_tracks.h"

#include <cassert>
#include <numbers>

namespace carom {
namespace {

/// Seconds. What would end this near to the end of a step ends with it, so that sixty sixtieths are one.
constexpr double timeRounding = 1e-11;
/// A mover that a program has made quicker than a file allows stands once it has turned round this often.
constexpr int mostIntervals = 512;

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

double MoverInterval::spin() const {
    return mover->turn * rate * (std::numbers::pi / 180);
}

void MoverTracks::stand(std::span<const Mover> movers, std::span<const MoverState> states) {
    tracks_.resize(movers.size());
    intervals_.clear();
    anyMoves_ = false;
    for (std::size_t i = 0; i < movers.size(); ++i)
        tracks_[i] = {.mover = &movers[i], .start = states[i].wholeProgress(), .hidden = states[i].hidden};
}

void MoverTracks::plan(std::span<const Mover> movers, std::span<MoverState> states,
                       std::span<const std::uint8_t> mayRun) {
    assert(states.size() == movers.size() && mayRun.size() == movers.size());
    stand(movers, states);
    for (std::size_t i = 0; i < movers.size(); ++i) {
        const MoverTrigger when = movers[i].when;
        MoverState& state = states[i];
        const bool runsByItself = when == MoverTrigger::Loop || when == MoverTrigger::Always;
        const bool hasArrived = state.waiting <= 0 && state.progress == (state.outward ? 1 : 0);
        if ((runsByItself ? mayRun[i] == 0 : hasArrived) || !(movers[i].seconds > 0))
            continue;
        tracks_[i].first = static_cast<std::uint32_t>(intervals_.size());
        if (when == MoverTrigger::Loop)
            planLoop(tracks_[i], state);
        else
            planShuttle(tracks_[i], state);
    }
}

void MoverTracks::planShuttle(Track& track, MoverState& state) {
    const Mover& mover = *track.mover;
    double time = 0;
    for (int intervals = 0; time < stepSeconds; ++intervals) {
        MoverInterval interval{.mover = &mover, .from = time, .start = state.progress};
        const double end = state.outward ? 1 : 0;
        const bool stays = state.opened && state.outward;
        if (state.waiting > 0) {
            interval.to = roundedToStep(time + state.waiting);
            state.waiting -= interval.to - time;
            state.waiting = state.waiting < timeRounding ? 0 : state.waiting;
        } else if (state.progress != end && intervals < mostIntervals) {
            const RouteLeg leg = routeLegOf(mover, state.progress, state.outward);
            const double goal = state.outward ? leg.to : leg.from;
            interval.course = leg.course();
            const double arrival = time + std::abs(goal - state.progress) * mover.seconds;
            interval.to = roundedToStep(arrival);
            interval.rate = (state.outward ? 1 : -1) / mover.seconds;
            state.progress = arrival > stepSeconds + timeRounding ? interval.progressAt(stepSeconds) : goal;
            const bool turnsRound =
                mover.when == MoverTrigger::Always || (mover.when == MoverTrigger::Touch && state.outward);
            if (state.progress == goal && turnsRound && !stays &&
                (goal == end || mover.when == MoverTrigger::Always)) {
                state.outward = goal == end ? !state.outward : state.outward;
                state.waiting = mover.wait;
            }
            // So that it arrives exactly, in spite of that rounding.
            if (state.progress == goal && interval.to > time)
                interval.rate = (goal - interval.start) / (interval.to - time);
        } else if (mover.when == MoverTrigger::Always && !stays && intervals < mostIntervals) {
            state.outward = !state.outward;
            continue;
        }
        add(track, interval);
        time = interval.to;
    }
}

void MoverTracks::planLoop(Track& track, MoverState& state) {
    const Mover& mover = *track.mover;
    add(track, {.mover = &mover, .start = state.wholeProgress(), .rate = 1 / mover.seconds});
    state.progress += stepSeconds / mover.seconds;
    countLaps(mover, state);
}

void MoverTracks::add(Track& track, const MoverInterval& interval) {
    assert(interval.from <= interval.to && interval.to <= stepSeconds);
    intervals_.push_back(interval);
    if (interval.rate != 0) {
        track.movesUntil = interval.to;
        anyMoves_ = true;
    }
}

void MoverTracks::stop(MoverIndex index, double time, MoverState& state) {
    const MoverInterval interval = intervalAt(index, time);
    const Mover& mover = *interval.mover;
    assert(time >= 0 && time <= tracks_[index].movesUntil);
    tracks_[index].movesUntil = time;
    if (mover.when == MoverTrigger::Loop) {
        state.progress -= (stepSeconds - time) * interval.rate;
        return countLaps(mover, state);
    }
    state.progress = std::clamp(interval.progressAt(time), 0.0, 1.0);
    state.waiting = 0;
    if (interval.rate != 0 || mover.when == MoverTrigger::Touch)
        state.outward = interval.rate > 0 || (mover.when == MoverTrigger::Touch && state.progress < 1);
}

MoverInterval MoverTracks::intervalAt(MoverIndex mover, double time) const {
    const Track& track = tracks_[mover];
    if (track.first == standing)
        return {.mover = track.mover, .start = track.start};
    const double moment = std::min(time, track.movesUntil);
    const MoverInterval* interval = &intervals_[track.first];
    while (interval->to <= moment && interval->to < stepSeconds)
        ++interval;
    if (time >= track.movesUntil && track.movesUntil < stepSeconds)
        return {.mover = interval->mover, .from = moment, .start = interval->progressAt(moment)};
    MoverInterval found = *interval;
    found.to = std::min(found.to, track.movesUntil);
    return found;
}

} // namespace carom
