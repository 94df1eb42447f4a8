#pragma once

#include "formats/errors.h"
#include "level/progress.h"

#include <algorithm>

namespace carom {

/// Reports one stage of the work as the shares from `first` to `last`, and refuses to go on when cancelled.
class Pacer {
public:
    explicit Pacer(const Progress& progress, double first = 0, double last = 1)
        : progress_(progress), first_(first), last_(last) {}

    /// Cheap enough for an inner loop. `done` must never fall.
    void reach(std::size_t done, std::size_t total) {
        if (done - done_ <= total / steps) {
            tick();
            return;
        }
        done_ = done;
        total_ = total;
        report();
    }
    /// For work that has no measure of its own.
    void tick() {
        if (calls_++ % interval == 0)
            report();
    }
    void report() const {
        const double share = std::min(1.0, static_cast<double>(done_) / std::max<double>(1, total_));
        if (progress_ && !progress_(first_ + (last_ - first_) * share))
            throw Refusal(cancellation());
    }

private:
    static constexpr std::size_t steps = 100;     ///< Reports in a stage, when the work has a measure.
    static constexpr std::size_t interval = 2048; ///< Calls between reports, at most.
    const Progress& progress_;
    double first_;
    double last_;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
    std::size_t calls_ = 0;
};

} // namespace carom
