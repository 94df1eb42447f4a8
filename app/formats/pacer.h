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

    /// Cheap enough for an inner loop.
    void reach(std::size_t done, std::size_t total) {
        done_ = done;
        total_ = total;
        tick();
    }
    /// For work that has no measure of its own.
    void tick() {
        if (calls_++ % interval == 0)
            report();
    }
    void report() const {
        const double share = std::min(1.0, static_cast<double>(done_) / std::max<double>(1, total_));
        if (progress_ && !progress_(first_ + (last_ - first_) * share))
            refuseAsCancelled();
    }

private:
    static constexpr std::size_t interval = 2048;
    const Progress& progress_;
    double first_;
    double last_;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
    std::size_t calls_ = 0;
};

} // namespace carom
