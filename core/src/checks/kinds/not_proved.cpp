// Each verdict that is neither a proved yes nor a proved no gets a warning, so that no level passes in
// silence.

#include "checks/check.h"

namespace carom {
namespace {

/// The reason and, if something was played, how far that got.
Problem doubtOf(const Survey& survey, Message reason, const std::optional<proof::Attempt>& run) {
    const Level& level = survey.level();
    if (!run)
        return {.position = level.player.value_or(Player{}).position, .message = std::move(reason)};
    return withRun({.position = run->position(),
                    .message = {CAROM_TEXT("core", "%1 The player got to a place %2."),
                                {},
                                {std::move(reason), survey.landmarks().placeOf(run->position())}}},
                   *run);
}

void findDoubts(const Survey& survey, Findings& findings) {
    if (survey.balls())
        return survey.balls()->addTo(findings, ProblemKind::NotProved);
    const Level& level = survey.level();
    const proof::Answer& finishing = survey.finishing();
    if (survey.platformer())
        survey.platformer()->addTo(findings, ProblemKind::NotProved);
    else if (survey.mayTunnel() || (finishing.can == true && !survey.softlocks()))
        findings.add(softlocksNotSought(survey));
    if (survey.doubt() != CheckReport::Doubt::None && !level.notes.meantToBeOpen)
        findings.add(doubtOf(survey, {reasonOf(survey.doubt())}, survey.leaving().run));
    const bool canEnd = hasExit(level) && level.player;
    if (canEnd && (!finishing.can || (finishing.can == false && level.notes.incomplete)))
        findings.add(doubtOf(survey, whyFinishingIsUnknown(survey), finishing.run));
    if (const std::optional<proof::Softlocks>& softlocks = survey.softlocks()) {
        for (Problem& doubt : doubtsOf(survey, *softlocks))
            findings.add(std::move(doubt));
    }
}

} // namespace

std::vector<Problem> doubtsOf(const Survey& survey, const proof::Softlocks& softlocks) {
    std::vector<Problem> doubts;
    for (const proof::Softlock& softlock : softlocks.found) {
        if (!softlock.isProved)
            doubts.push_back(problemOf(survey, softlock));
    }
    if (softlocks.dependsOnRace)
        doubts.push_back(doubtOf(
            survey, {CAROM_TEXT("core", "Whether the player can get stuck depends on a race with a mover.")},
            {}));
    if (!softlocks.isComplete)
        doubts.push_back(doubtOf(
            survey,
            {CAROM_TEXT(
                "core",
                "The search for softlocks has passed its limit, so there may be more than are listed.")},
            {}));
    return doubts;
}

Problem softlocksNotSought(const Survey& survey) {
    if (survey.mayTunnel())
        return doubtOf(
            survey,
            {CAROM_TEXT(
                "core",
                "In push-out mode the player is fast enough to get through a wall or a narrow gap. The verdicts hold only for one that slides.")},
            {});
    return doubtOf(
        survey,
        {survey.rules().hasOutsideCauses()
             ? CAROM_TEXT("core",
                          "Whether the player can get stuck depends on rules that balls or enemies set off.")
             : CAROM_TEXT(
                   "core",
                   "Softlocks were not looked for, since the level is marked as lacking some of its game's ways.")},
        {});
}

Message noWayInIncompleteLevel() {
    return {CAROM_TEXT(
        "core", "No way leads to an exit here, but the level is marked as lacking some of its game's ways.")};
}

Message whyFinishingIsUnknown(const Survey& survey) {
    const Level& level = survey.level();
    const proof::Answer& answer = survey.finishing();
    if (!level.player)
        return {CAROM_TEXT("core", "The level has no player.")};
    if (!hasExit(level))
        return {CAROM_TEXT("core", "The level has no exit.")};
    if (answer.can == false)
        return noWayInIncompleteLevel();
    if (survey.platformer() && survey.platformer()->missesNarrowly())
        return {CAROM_TEXT(
            "core",
            "The playtest found no way to the exit, but a jump misses too narrowly to rule one out.")};
    if (answer.pastLimit)
        return {CAROM_TEXT("core", "The search for a way to the exit has passed its limit.")};

    if (!answer.run && survey.mayTunnel())
        return {CAROM_TEXT(
            "core",
            "No walk leads to an exit, but in push-out mode the player is fast enough to jump a wall.")};

    if (survey.rules().hasOutsideCauses())
        return {CAROM_TEXT(
            "core", "Whether the level can be finished depends on rules that balls or enemies set off.")};

    // The mover that the bot could not open, or get past.
    const proof::PlanStep failure =
        answer.run ? answer.run->failure.value_or(proof::PlanStep()) : proof::PlanStep();
    std::vector<proof::GateIndex> gates =
        failure.opening ? failure.opening->gates : std::vector<proof::GateIndex>();
    if (failure.approach)
        gates.push_back(survey.prover()->map().objectives()[failure.approach->objective].gate);
    for (const proof::GateIndex gate : gates) {
        const proof::AreaMap& map = survey.prover()->map();
        if (gate != proof::noGate && map.gates()[gate].isMover())
            return {CAROM_TEXT("core",
                               "There seems to be a way to the exit, but the playtest did not get past %1."),
                    {},
                    {survey.landmarks().nameOf(level.movers[map.gates()[gate].source])}};
    }
    return {CAROM_TEXT("core", "There seems to be a way to the exit, but the playtest did not get there.")};
}

const Check notProvedCheck{
    {"not-proved", CAROM_TEXT("core", "Not proved"), nullptr, false}, findDoubts, nullptr};

} // namespace carom
