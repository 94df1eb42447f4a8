#include "checks/check.h"
#include "checks/space/escape_route.h"
#include "checks/space/exit_gap.h"

namespace carom {
namespace {

void findLeak(const Survey& survey, Findings& findings) {
    const Barrier* barrier = survey.leakingBarrier();
    const std::optional<Player>& player = survey.level().player;
    if (!barrier || !player || survey.level().notes.meantToBeOpen)
        return;

    std::vector<Vec2> route = escapeRoute(*barrier, barrier->start(), survey.pace());
    Problem problem{.position = player->position,
                    .message = {CAROM_TEXT("core", "No walls enclose the player's start.")}};
    if (const auto gap = exitGap(*barrier, route, survey.pace())) {
        problem = problemAt(barrier->plan(), *gap);
        problem.message = {CAROM_TEXT("core", "The player can leave the level through a gap %1 wide."),
                           {lengthText(gap->width(), 2 * player->radius)}};
    }
    if (route.front() != player->position)
        route.insert(route.begin(), player->position);
    problem.path = std::move(route);
    findings.add(std::move(problem));
}

} // namespace

const Check leakCheck{
    {"leak", CAROM_TEXT("core", "Leak"), CAROM_TEXT("core", "Close the gap"), true}, findLeak, closeGap};

} // namespace carom
