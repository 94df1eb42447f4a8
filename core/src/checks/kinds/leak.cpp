#include "checks/check.h"
#include "checks/space/escape/escape_route.h"
#include "checks/space/escape/exit_gap.h"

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

Problem leakAt(const Survey& survey, const Barrier& barrier, const Gap& gap) {
    Problem problem = problemAt(barrier.plan(), gap);
    problem.message = {CAROM_TEXT("core", "The player can leave the level through a gap %1 wide."),
                       {lengthText(gap.width(), 2 * barrier.radius())}};
    problem.message = survey.landmarks().withPlace(problem.message, problem.position);
    return problem;
}

/// The hole is looked for beyond the last gate, since a doorway would look like one too.
Problem leakBehindGates(const Survey& survey, const proof::Attempt& run) {
    const std::vector<Vec2> rest(run.path.begin() + static_cast<std::ptrdiff_t>(run.lastGate),
                                 run.path.end());
    Problem problem{
        .position = rest.front(),
        .message = {
            run.lastGate == 0
                ? CAROM_TEXT("core", "No walls enclose the player's start.")
                : CAROM_TEXT("core", "A door, a one-way wall or a teleporter leads out of the level.")}};
    if (const std::optional<Gap> gap = exitGap(*survey.barrier(), rest, survey.pace())) {
        problem = leakAt(survey, *survey.barrier(), *gap);
        // A wall across all of it would shut in a mover or a one-way wall.
        problem.fixable = !survey.prover()->map().gates().tree().anyNear(
            gap->across, touchMargin, [&](SegmentTree::Index wall) {
                const Segment& gate = survey.prover()->map().gates().tree()[wall];
                return distance(gap->across, gate.from) < touchMargin &&
                       distance(gap->across, gate.to) < touchMargin;
            });
    }
    return withRun(std::move(problem), run);
}

void findLeak(const Survey& survey, Findings& findings) {
    const Barrier* barrier = survey.leakingBarrier();
    const std::optional<Player>& player = survey.level().player;
    if (!player || survey.level().notes.meantToBeOpen)
        return;
    if (const std::optional<Playthrough>& run = survey.fallOut())
        findings.add(
            withRun({.position = run->position(),
                     .message = {CAROM_TEXT("core", "The player can run, jump or fall out of the level.")}},
                    *run));
    if (const proof::Answer& leaving = survey.leaving(); leaving.can == true && leaving.run)
        findings.add(leakBehindGates(survey, *leaving.run));
    if (!barrier)
        return;

    auto [route, gap] = wayOut(survey, *barrier);
    Problem problem{.position = player->position,
                    .message = {CAROM_TEXT("core", "No walls enclose the player's start.")}};
    if (gap) {
        problem = leakAt(survey, *barrier, *gap);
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
