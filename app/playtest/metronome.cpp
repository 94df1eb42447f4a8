#include "playtest/metronome.h"

#include <carom/simulation.h>

#include <algorithm>
#include <utility>

namespace carom::editor {
namespace {

/// After a longer stall the playtest carries on, rather than leaping ahead.
constexpr std::chrono::nanoseconds longestFrame = std::chrono::milliseconds(250);
constexpr std::chrono::nanoseconds steppingBudget = std::chrono::milliseconds(12);

} // namespace

std::chrono::nanoseconds steadyTime() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

void Metronome::reset() {
    last_ = clock_();
    owed_ = 0;
}

int Metronome::run(double speed, const std::function<bool()>& step) {
    const std::chrono::nanoseconds now = clock_();
    const std::chrono::duration<double> elapsed = std::min(now - std::exchange(last_, now), longestFrame);
    owed_ += elapsed.count() * stepsPerSecond * speed;
    int steps = 0;
    // The margin keeps sums of rounded frame times from falling just short of a step.
    while (owed_ > 1 - 1e-4) {
        --owed_;
        ++steps;
        if (!step() || clock_() - now > steppingBudget)
            owed_ = 0;
    }
    return steps;
}

} // namespace carom::editor
