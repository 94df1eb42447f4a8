#include "checks/check.h"

namespace carom {
namespace {

void findZeroLengths(const Survey& survey, Findings& findings) {
    for (const Wall& wall : survey.level().walls) {
        survey.pace().tick();
        if (wall.from != wall.to)
            continue;
        const Message message{CAROM_TEXT("core", "Wall %1 has no length."), {std::to_string(wall.id)}};
        if (!findings.add({.walls = {wall.id},
                           .position = wall.from,
                           .message = survey.landmarks().withPlace(message, wall.from),
                           .fixable = true}))
            return;
    }
}

} // namespace

const Check zeroLengthCheck{
    {"zero-length", CAROM_TEXT("core", "Wall of no length"), CAROM_TEXT("core", "Remove the wall"), false},
    findZeroLengths,
    [](const Problem& problem, Draft& draft, CornerPlan&) { draft.remove<Wall>(problem.walls[0]); }};

} // namespace carom
