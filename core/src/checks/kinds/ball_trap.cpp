#include "checks/check.h"

namespace carom {
namespace {

void findBallTraps(const Survey& survey, Findings& findings) {
    if (survey.balls())
        survey.balls()->addTo(findings, ProblemKind::BallTrap);
}

} // namespace

const Check ballTrapCheck{
    {"ball-trap", CAROM_TEXT("core", "Ball trap"), nullptr, true}, findBallTraps, nullptr};

} // namespace carom
