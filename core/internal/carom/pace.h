#pragma once

#include <carom/progress.h>

#include <algorithm>
#include <exception>

namespace carom {

/// Unwinds cancelled work to the function that began it. Only a Pace, and a Draft or a RoomMap that was given
/// a Progress, let it out.
struct WorkCancelled : std::exception {};

/// Lets inner loops ask a Progress often, at almost no cost. Each function throws WorkCancelled when the
/// answer is to give up.
class Pace {
public:
    /// The work is one stage of a whole, and takes it from the share `first` to the share `last`.
    explicit Pace(Progress progress = {}, double first = 0, double last = 1)
        : progress_(std::move(progress)), first_(first), last_(last) {}

    /// Counts a piece of work of up to about a microsecond.
    void tick() {
        if (ticks_++ % ticksPerReport == 0)
            poll();
    }
    /// A tick of work that has a measure. `done` must never fall.
    void reach(std::size_t done, std::size_t total) {
        if (done - done_ <= total / reportsPerStage)
            return tick();
        done_ = done;
        report(std::min(1.0, static_cast<double>(done) / std::max(1.0, static_cast<double>(total))));
    }
    /// For larger pieces.
    void poll() const {
        if (progress_ && !progress_(first_ + (last_ - first_) * share_))
            giveUp();
    }
    /// `share` is of this stage.
    void report(double share) {
        share_ = share;
        poll();
    }

private:
    [[noreturn]] static void giveUp() {
#ifdef __wasi__ // It has no exceptions, and nothing that is built for it can be cancelled.
        std::terminate();
#else
        throw WorkCancelled();
#endif
    }

    static constexpr std::size_t ticksPerReport = 2048;
    static constexpr std::size_t reportsPerStage = 100;

    Progress progress_;
    double first_;
    double last_;
    double share_ = 0;
    std::size_t done_ = 0;
    std::size_t ticks_ = 0;
};

} // namespace carom
