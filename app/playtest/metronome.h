#pragma once

#include <chrono>
#include <functional>

namespace carom::editor {

/// Time since any fixed moment. Tests give their own.
using Clock = std::function<std::chrono::nanoseconds()>;
std::chrono::nanoseconds steadyTime();

/// Turns passing time into steps, 60 a second whatever the frame rate.
class Metronome {
public:
    explicit Metronome(Clock clock) : clock_(std::move(clock)) {}

    /// Time that passed before now is not owed.
    void reset();
    /// Calls `step` for each step that is due at this speed, until it returns false. Returns how many ran.
    /// What does not fit in a frame is dropped, so a slow frame never causes a slower one.
    int run(double speed, const std::function<bool()>& step);

private:
    Clock clock_;
    std::chrono::nanoseconds last_{};
    double owed_ = 0; ///< Steps.
};

} // namespace carom::editor
