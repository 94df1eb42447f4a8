#include "checks/check.h"

namespace carom {
namespace {

void findUnreachedTargets(const Survey& survey, Findings& findings) {
    if (survey.balls())
        survey.balls()->addTo(findings, ProblemKind::UnreachedTarget);
    if (survey.platformer())
        survey.platformer()->addTo(findings, ProblemKind::UnreachedTarget);
}

} // namespace

const Check unreachedTargetCheck{
    {"unreached-target", CAROM_TEXT("core", "Target not reached"), nullptr, false},
    findUnreachedTargets,
    nullptr,
    true};

} // namespace carom
