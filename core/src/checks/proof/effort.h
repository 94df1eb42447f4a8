#pragma once

#include <carom/progress.h>

namespace carom::proof {

/// Unwinds a search that has passed its limit.
struct TooMuchWork : std::exception {};

/// Counts the work of one search. A unit is a few nanoseconds, such as a look at an area or a door.
class Effort {
public:
    Effort(Pace& pace, std::size_t limit) : pace_(pace), left_(limit) {}

    void spend(std::size_t units) {
        pace_.tick();
        if (units > left_)
            throw TooMuchWork();
        left_ -= units;
    }

private:
    Pace& pace_;
    std::size_t left_;
};

} // namespace carom::proof
