#pragma once

#include "checks/space/barrier.h"

namespace carom {

/// The edges of a barrier that part one area from another, each with a key. A path leads back to the area
/// that it began in exactly when the keys of the edges that it crosses XOR to zero. (Two areas pass for
/// one with a chance of 2^-64.)
struct Borders {
    std::vector<Segment> edges;
    std::vector<std::uint64_t> keys;
};

Borders bordersOf(const Barrier& barrier, Pace& pace);

} // namespace carom
