#include "checks/check.h"
#include "checks/space/escape/escape_route.h"
#include "checks/space/escape/exit_gap.h"

namespace carom {
namespace {

Problem leakAt(const Survey& survey, const Barrier& barrier, const Gap& gap) {
    Problem problem = problemAt(barrier.plan(), gap);
    problem.message = {CAROM_TEXT("core", "The player can leave the level through a gap %1 wide."),
                       {lengthText(gap.width(), 2 * barrier.radius())}};
    problem.message = survey.landmarks().withPlace(problem.message, problem.position);
    return problem;
}

const char* causeWithoutGap(const Survey& survey, const proof::Attempt& run) {
    const proof::AreaMap& map = survey.prover()->map();
    const auto isNotOneWay = [&](proof::GateIndex gate) {
        return map.gates()[gate].kind != proof::Gate::Kind::OneWay;
    };
    if (run.lastGate <= 2 && !map.isClearOfGates(survey.freedStart(), isNotOneWay))
        return CAROM_TEXT("core", "The player starts in a one-way wall, and can leave the level through it.");
    return run.lastGate == 0
               ? CAROM_TEXT("core", "No walls enclose the player's start.")
               : CAROM_TEXT("core", "A door, a one-way wall or a teleporter leads out of the level.");
}

/// The hole is looked for beyond the last gate, since a doorway would look like one too.
Problem leakBehindGates(const Survey& survey, const proof::Attempt& run) {
    const std::vector<Vec2> rest(run.path.begin() + static_cast<std::ptrdiff_t>(run.lastGate),
                                 run.path.end());
    Problem problem{.position = rest.front(), .message = {causeWithoutGap(survey, run)}};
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

/// It is shown where the player was last among the walls.
Problem fallOut(const Survey& survey, const Playthrough& run) {
    const Box walls = boundsOf(survey.level().walls);
    const auto last =
        std::find_if(run.path.rbegin(), run.path.rend(), [&](Vec2 point) { return walls.contains(point); });
    return withRun({.position = last == run.path.rend() ? run.path.front() : *last,
                    .message = {CAROM_TEXT("core", "The player can run, jump or fall out of the level.")}},
                   run);
}

void findLeak(const Survey& survey, Findings& findings) {
    const Barrier* barrier = survey.leakingBarrier();
    const std::optional<Player>& player = survey.level().player;
    if (!player || survey.level().notes.meantToBeOpen)
        return;
    if (const proof::Answer& leaving = survey.leaving(); leaving.can == true && leaving.run)
        findings.add(leakOf(survey, *leaving.run));
    if (!barrier)
        return;

    std::vector<Vec2> route = escapeRoute(*barrier, survey.freedStart(), survey.pace());
    Problem problem{.position = player->position,
                    .message = {CAROM_TEXT("core", "No walls enclose the player's start.")}};
    if (const std::optional<Gap> gap = exitGap(*barrier, route, survey.pace()))
        problem = leakAt(survey, *barrier, *gap);
    // The push out of a wall.
    if (route.front() != player->position)
        route.insert(route.begin(), player->position);
    problem.path = std::move(route);
    findings.add(std::move(problem));
}

} // namespace

Problem leakOf(const Survey& survey, const proof::Attempt& run) {
    return survey.rules().isPlatformer() ? fallOut(survey, run) : leakBehindGates(survey, run);
}

const Check leakCheck{
    {"leak", CAROM_TEXT("core", "Leak"), CAROM_TEXT("core", "Close the gap"), true}, findLeak, closeGap};

} // namespace carom
