#pragma once

#include <algorithm>
#include <ctime>
#include <limits>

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

} // namespace carom::bench
