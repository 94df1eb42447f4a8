#pragma once

#include "level/progress.h"

#include <exception>

namespace carom {

/// Unwinds cancelled work. It never leaves the checks.
struct WorkCancelled : std::exception {};

/// Lets inner loops ask a Progress often, at almost no cost.
class Pace {
public:
    explicit Pace(Progress progress = {}) : progress_(std::move(progress)) {}

    /// Counts a piece of work of up to about a microsecond. Throws WorkCancelled.
    void tick() {
        if (++ticks_ % ticksPerReport == 0)
            poll();
    }
    /// For larger pieces. Throws WorkCancelled.
    void poll() { report(share_); }
    /// Throws WorkCancelled.
    void report(double share) {
        share_ = share;
        if (progress_ && !progress_(share))
            throw WorkCancelled();
    }

private:
    static constexpr unsigned ticksPerReport = 4096;
    Progress progress_;
    double share_ = 0;
    unsigned ticks_ = 0;
};

} // namespace carom
