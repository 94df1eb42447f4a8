#pragma once

#include "checks/balls/ball_reach.h"
#include "checks/balls/ball_rules.h"
#include "checks/balls/trap_watch.h"

namespace carom::balls {

struct PlayResult {
    BallRun run; ///< The shortest that finishes or, if none does, the one that got nearest.
    bool finishes = false;
    std::vector<TrappedBall> traps;    ///< They are looked for only under gravity.
    std::vector<ThingIndex> unreached; ///< The things with rules for balls that none was seen to touch.
    std::uint64_t steps = 0;           ///< That were played in all.
};

/// Plays a game such as pinball many times over, with its buttons.
PlayResult playWithButtons(const Survey& survey, const BallReach& reach, const Errands& errands);

} // namespace carom::balls
