#pragma once

#include "checks/corner_plan.h"
#include "checks/findings.h"
#include "checks/survey.h"

#include <carom/text.h>

namespace carom {

/// One kind of problem: how to find it and how to mend it. Each has a file, and a line in checks.cpp.
struct Check {
    ProblemKindInfo info;
    void (*find)(const Survey& survey, Findings& findings); ///< Null for a kind that only campaigns have.
    void (*mend)(const Problem& problem, Draft& draft, CornerPlan& corners); ///< Null if the kind has no fix.
    /// It says that the player has no way, or no other. That is not claimed of a level that lacks some of its
    /// game's ways.
    bool needsAllWays = false;
};

extern const Check leakCheck;
extern const Check unreachableMarkerCheck;
extern const Check startInWallCheck;
extern const Check lowCeilingCheck;
extern const Check unfinishableCheck;
extern const Check softlockCheck;
extern const Check badValueCheck;
extern const Check brokenRuleCheck;
extern const Check ballTrapCheck;
extern const Check missingLevelCheck;
extern const Check brokenExitCheck;
extern const Check unreachableLevelCheck;
extern const Check notProvedCheck;
extern const Check tightJumpCheck;
extern const Check unreachedTargetCheck;
extern const Check unreachableKeyCheck;
extern const Check lockBypassedCheck;
extern const Check blockedPatrolCheck;
extern const Check missingReferenceCheck;
extern const Check tightGapCheck;
extern const Check nearMissCheck;
extern const Check zeroLengthCheck;
extern const Check duplicateCheck;
extern const Check crossingCheck;

const Check& checkOf(ProblemKind kind);

/// Of a run that has got out of the level.
Problem leakOf(const Survey& survey, const proof::Attempt& run);
Problem unreachableMarkerOf(const Survey& survey, const Marker& marker);
/// What keeps the search from having shown that there are no more.
std::vector<Problem> doubtsOf(const Survey& survey, const proof::Softlocks& softlocks);
/// Of a level in which it could be finished, and they were not.
Problem softlocksNotSought(const Survey& survey);
/// Of a level whose `finishing` has no answer.
Message whyFinishingIsUnknown(const Survey& survey);
/// Why a level that is marked as incomplete is not said to be unfinishable.
Message noWayInIncompleteLevel();
/// Names the mistake, lists the moves, and has the playthrough.
Problem problemOf(const Survey& survey, const proof::Softlock& softlock);

/// Lets the designer watch the run.
inline Problem withRun(Problem problem, const Playthrough& run) {
    problem.path = run.path;
    problem.playtest = std::make_shared<const InputScript>(run.inputs);
    return problem;
}

/// A fixable problem at `gap`, naming the wall at each of its ends, in order.
inline Problem problemAt(const FloorPlan& plan, const Gap& gap) {
    return {.walls = {plan.wall(gap.fromWall).id, plan.wall(gap.toWall).id},
            .position = gap.middle(),
            .gap = std::pair(gap.across.from, gap.across.to),
            .fixable = true};
}

} // namespace carom
