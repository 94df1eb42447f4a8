#pragma once

#include "checks/space/barrier.h"

#include <carom/pace.h>

namespace carom {

/// The edges of a barrier that part one area from another, each with a 64-bit label. This is cycle space
/// sampling (Pritchard and Thurimella): each bit of the labels marks a random set of the barrier's cycles. A
/// path that ends in the area that it began in crosses every cycle an even number of times, so the labels
/// that it crosses XOR to zero. Between two different areas they do so only with a chance of 2^-64.
struct Borders {
    std::vector<Segment> edges;
    std::vector<std::uint64_t> labels;
};

Borders bordersOf(const Barrier& barrier, Pace& pace);

} // namespace carom
