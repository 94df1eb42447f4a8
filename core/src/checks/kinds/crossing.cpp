#include "checks/check.h"

namespace carom {
namespace {

void findCrossings(const Survey& survey, Findings& findings) {
    if (!survey.mayHaveCrossings())
        return;
    const FloorPlan& plan = survey.plan();
    plan.forEachCrossing(survey.pace(), [&](FloorPlan::Index a, FloorPlan::Index b, Vec2 point) {
        // A wall that ends on another may poke through it by a rounding error.
        if (distanceAtEnds(plan.segments()[a], plan.segments()[b]) <= touchMargin ||
            !survey.moveAlike(plan.wall(a).id, plan.wall(b).id))
            return true;
        const auto [first, second] = std::minmax(plan.wall(a).id, plan.wall(b).id);
        const Message message{CAROM_TEXT("core", "Walls %1 and %2 cross without a shared corner."),
                              {std::to_string(first), std::to_string(second)}};
        return findings.add({.walls = {first, second},
                             .position = point,
                             .message = survey.landmarks().withPlace(message, point),
                             .fixable = true});
    });
}

void splitAtCrossing(const Problem& problem, Draft& /*draft*/, CornerPlan& corners) {
    for (const WallId wall : problem.walls)
        corners.split(wall, problem.position);
}

} // namespace

const Check crossingCheck{
    {"crossing", CAROM_TEXT("core", "Crossing walls"), CAROM_TEXT("core", "Split the walls"), false},
    findCrossings,
    splitAtCrossing};

} // namespace carom
