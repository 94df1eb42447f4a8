#include "checks/check.h"
#include "checks/space/escape_route.h"
#include "checks/space/exit_gap.h"

namespace carom {
namespace {

struct WayOut {
    std::vector<Vec2> route;
    std::optional<Gap> gap;
};

/// From the first leaking place whose route passes a gap, or else from the nearest.
WayOut wayOut(const Survey& survey, const Barrier& barrier) {
    WayOut nearest;
    for (const Vec2 place : survey.leakingPlaces()) {
        std::vector<Vec2> route = escapeRoute(barrier, place, survey.pace());
        if (const auto gap = exitGap(barrier, route, survey.pace()))
            return {std::move(route), gap};
        if (nearest.route.empty())
            nearest.route = std::move(route);
    }
    return nearest;
}

void findLeak(const Survey& survey, Findings& findings) {
    const Barrier* barrier = survey.leakingBarrier();
    const std::optional<Player>& player = survey.level().player;
    if (!player || survey.level().notes.meantToBeOpen)
        return;
    if (const std::vector<Vec2>& path = survey.fallOut(); !path.empty())
        findings.add({.position = path.back(),
                      .message = {CAROM_TEXT("core", "The player can run, jump or fall out of the level.")},
                      .path = path});
    if (!barrier)
        return;

    auto [route, gap] = wayOut(survey, *barrier);
    Problem problem{.position = player->position,
                    .message = {CAROM_TEXT("core", "No walls enclose the player's start.")}};
    const auto isFence = [&](FloorPlan::Index wall) { return barrier->plan().wall(wall).id == 0; };
    if (gap && (isFence(gap->fromWall) || isFence(gap->toWall))) {
        problem.position = gap->middle();
        problem.message = {
            CAROM_TEXT("core", "The player can leave the level beside a mover, wherever that is.")};
    } else if (gap) {
        problem = problemAt(barrier->plan(), *gap);
        problem.message = {CAROM_TEXT("core", "The player can leave the level through a gap %1 wide."),
                           {lengthText(gap->width(), 2 * player->radius)}};
    } else if (survey.leaksThroughStartWall()) {
        problem.message = {
            CAROM_TEXT("core", "The player starts in a one-way wall, and can leave the level through it.")};
    }
    // The push out of a wall, and then the step off a one-way wall.
    for (const Vec2 earlier : {survey.freedStart(), player->position}) {
        if (route.front() != earlier)
            route.insert(route.begin(), earlier);
    }
    problem.path = std::move(route);
    findings.add(std::move(problem));
}

} // namespace

const Check leakCheck{
    {"leak", CAROM_TEXT("core", "Leak"), CAROM_TEXT("core", "Close the gap"), true}, findLeak, closeGap};

} // namespace carom
