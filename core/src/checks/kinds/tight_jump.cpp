#include "checks/check.h"

namespace carom {
namespace {

void findTightJumps(const Survey& survey, Findings& findings) {
    if (survey.platformer())
        survey.platformer()->addTo(findings, ProblemKind::TightJump);
}

} // namespace

const Check tightJumpCheck{
    {"tight-jump", CAROM_TEXT("core", "Tight jump"), nullptr, false}, findTightJumps, nullptr, true};

} // namespace carom
