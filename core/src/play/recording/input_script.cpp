#include <carom/recording.h>

#include <algorithm>
#include <limits>

namespace carom {

InputScript::InputScript(std::initializer_list<Run> runs) {
    for (const Run& run : runs)
        append(run.input, run.steps);
}

void InputScript::append(const Input& input, std::uint64_t steps) {
    const std::uint64_t before = stepCount();
    steps = std::min(steps, std::numeric_limits<std::uint64_t>::max() - before);
    if (runs_.empty() || runs_.back().input != input) {
        runs_.push_back({0, input});
        ends_.emplace_back();
    }
    runs_.back().steps += steps;
    ends_.back() = before + steps;
}

const Input* InputScript::inputOf(std::uint64_t step) const {
    const auto end = std::ranges::lower_bound(ends_, step);
    return end == ends_.end() ? nullptr : &runs_[end - ends_.begin()].input;
}

} // namespace carom
