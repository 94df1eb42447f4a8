#pragma once

#include "checks/balls/ball_play.h"
#include "checks/balls/ball_reach.h"
#include "checks/balls/ball_rules.h"

#include <carom/checks.h>

namespace carom::balls {

struct ShotResult {
    BallRun run; ///< That gets there or, if none was found, that got nearest.
    bool arrives = false;
    std::vector<AimedShot> shots; ///< Of a run that finishes.
};

/// Searches the real game for the fewest shots that finish and, among those, for the most forgiving.
ShotResult findFewestShots(const Survey& survey, const BallReach& reach, const Errands& errands);

/// The same search for any shots after which the balls rest and `isThere` holds. It makes for `place`, and
/// does less work.
ShotResult findShotsTo(const Survey& survey, const BallReach& reach, const Errands& errands, Vec2 place,
                       const std::function<bool(const Game&)>& isThere);

} // namespace carom::balls
