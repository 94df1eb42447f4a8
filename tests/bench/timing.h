#pragma once

#include <algorithm>
#include <ctime>
#include <limits>
#include <vector>

namespace carom::bench {

/// The processor time that `work` takes, in seconds. Other programs disturb it less than the wall clock.
template <typename Work>
double secondsOf(Work&& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The least of several runs: noise only ever adds time.
template <typename Work>
double bestSecondsOf(int runs, Work&& work) {
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run)
        best = std::min(best, secondsOf(work));
    return best;
}

/// Processor time of the calling thread alone.
inline double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

template <typename Measure>
double medianOf(int runs, Measure measure) {
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run)
        times[run] = measure(run);
    std::ranges::sort(times);
    return times[runs / 2];
}

} // namespace carom::bench
