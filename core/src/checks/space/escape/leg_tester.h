#pragma once

#include "checks/space/barrier.h"

#include <carom/pace.h>

namespace carom {

/// Tries straight legs for the player.
class LegTester {
public:
    /// Both must outlive it.
    LegTester(const Barrier& barrier, Pace& pace) : barrier_(barrier), pace_(pace) {}

    /// The player may move away from a wall that it starts in.
    bool canWalk(const Segment& leg);

private:
    const Barrier& barrier_;
    Pace& pace_;
    /// The walls that stopped the last legs, latest first. One of them usually stops the next leg too.
    std::array<Segment, 6> blockers_{};
};

} // namespace carom
