#include "checks/cancellable.h"
#include "checks/check.h"
#include "checks/guesses.h"

#include <carom/fixes.h>
#include <carom/pace.h>

namespace carom {
namespace {

/// In the order of ProblemKind, which has the errors first.
constexpr std::array checkList{
    &leakCheck,         &unreachableMarkerCheck, &startInWallCheck,      &lowCeilingCheck,
    &unfinishableCheck, &softlockCheck,          &badValueCheck,         &brokenRuleCheck,
    &ballTrapCheck,     &missingLevelCheck,      &brokenExitCheck,       &unreachableLevelCheck,
    &notProvedCheck,    &tightJumpCheck,         &unreachedTargetCheck,  &unreachableKeyCheck,
    &lockBypassedCheck, &blockedPatrolCheck,     &missingReferenceCheck, &tightGapCheck,
    &nearMissCheck,     &zeroLengthCheck,        &duplicateCheck,        &crossingCheck,
};

void addVerdicts(const Survey& survey, CheckReport& report) {
    const Level& level = survey.level();
    const proof::Answer& finishing = survey.finishing();
    if (!level.notes.incomplete || finishing.can != false)
        report.finishable = finishing.can;
    if (!report.finishable)
        report.whyUnknown = whyFinishingIsUnknown(survey);
    else if (*report.finishable && finishing.run)
        report.solution = std::make_shared<const InputScript>(finishing.run->inputs);
    for (const auto& [index, seconds] : survey.races()) {
        const Mover& gate = level.movers[index];
        report.races.push_back({gate.walls,
                                survey.landmarks().positionOf(gate),
                                seconds,
                                {CAROM_TEXT("core", "The solution gets past %2 with %1 s to spare."),
                                 {lengthText(seconds)},
                                 {survey.landmarks().nameOf(gate)}}});
    }
    if (const std::optional<proof::Softlocks>& softlocks = survey.softlocks()) {
        if (std::ranges::any_of(softlocks->found, &proof::Softlock::isProved))
            report.softlockFree = false;
        else if (softlocks->isComplete && !softlocks->dependsOnRace && softlocks->found.empty())
            report.softlockFree = true;
    }
    if (survey.platformer())
        survey.platformer()->addTo(report);
    report.proved = level.player && !survey.mayTunnel() &&
                    (report.sealed == true || level.notes.meantToBeOpen) &&
                    (!hasExit(level) || report.softlockFree == true);
}

std::optional<CheckReport> runChecks(const Level& level, const Progress& progress) {
    Pace pace(progress);
    pace.report(0);
    const Survey survey(level, pace);
    CheckReport report{.sealed = survey.sealed(), .reach = survey.region(), .doubt = survey.doubt()};
    if (survey.balls())
        survey.balls()->addTo(report);
    else
        addVerdicts(survey, report);
    if (survey.prover() && !survey.prover()->map().gates().all().empty())
        report.reachByKeys = survey.prover()->regionByKeys(report.keySets);
    for (const ProblemKind kind : problemKinds()) {
        pace.report(0.6 + 0.4 * static_cast<double>(kind) / checkList.size());
        Findings findings(kind, level.notes, survey.rules().floors(), report);
        if (checkOf(kind).find && (!level.notes.incomplete || !checkOf(kind).needsAllWays))
            checkOf(kind).find(survey, findings);
    }
    heedGuesses(level.notes.guesses, level.player.value_or(Player{}).position, {}, report);
    return report;
}

} // namespace

const Check& checkOf(ProblemKind kind) {
    return *checkList.at(static_cast<std::size_t>(kind));
}

std::vector<ProblemKind> problemKinds() {
    std::vector<ProblemKind> kinds;
    for (std::size_t index = 0; index < checkList.size(); ++index)
        kinds.push_back(static_cast<ProblemKind>(index));
    return kinds;
}

const ProblemKindInfo& infoOf(ProblemKind kind) {
    return checkOf(kind).info;
}

const char* reasonOf(CheckReport::Doubt doubt) {
    constexpr std::array reasons{
        "",
        CAROM_TEXT("core", "Whether the player can leave the level depends on one-way walls."),
        CAROM_TEXT("core", "Whether the player can leave the level depends on movers or one-way walls."),
        CAROM_TEXT(
            "core",
            "Whether the player can leave the level depends on where it can jump and ride. Close it in with walls, or mark it as meant to be open."),
        CAROM_TEXT("core", "Whether the player can leave the level depends on teleporters."),
        CAROM_TEXT("core", "The search for a way out of the level has passed its limit."),
        CAROM_TEXT("core", "Whether the player can leave the level depends on a guess of the import's.")};
    return reasons.at(static_cast<std::size_t>(doubt));
}

bool hasExit(const Level& level) {
    const auto finishes = [](const Rules& rules) {
        return std::ranges::any_of(rules, [](const Rule& rule) {
            return std::ranges::count(rule.then, ActionKind::Finish, &Action::kind) > 0;
        });
    };
    std::set<std::string_view> exitTypes;
    for (const ThingType& type : level.types) {
        if (finishes(type.rules))
            exitTypes.insert(type.name);
    }
    const auto isExit = [&](const auto& thing) {
        return thing.exit || finishes(thing.rules) || exitTypes.contains(thing.type);
    };
    return finishes(level.rules) || std::ranges::any_of(level.markers, isExit) ||
           std::ranges::any_of(level.zones, isExit) ||
           std::ranges::any_of(level.movers, finishes, &Mover::rules);
}

Message finishingVerdictOf(const CheckReport& report) {
    if (!report.finishable)
        return report.whyUnknown;
    if (!report.levels.empty())
        return {*report.finishable ? CAROM_TEXT("core", "The campaign can be finished.")
                                   : CAROM_TEXT("core", "The campaign cannot be finished.")};
    return {*report.finishable ? CAROM_TEXT("core", "The level can be finished.")
                               : CAROM_TEXT("core", "The level cannot be finished.")};
}

std::optional<CheckReport> checkLevel(const Level& level, const Progress& progress) {
    return unlessCancelled([&] { return runChecks(level, progress); });
}

std::shared_ptr<const Reach> reachOfEnemy(Level level, const Marker& marker, const Progress& progress) {
    // It is that of a player of its size, in a level that does nothing.
    Level bare{.player = Player{marker.position, marker.enemyRadius}, .walls = std::move(level.walls)};
    std::erase_if(bare.walls, [](const Wall& wall) { return wall.passes.has(passesEnemy); });
    for (Wall& wall : bare.walls)
        wall.passes = {};
    return unlessCancelled([&] {
        Pace pace(progress);
        const Survey survey(bare, pace);
        std::vector<std::vector<std::string>> keySets;
        const bool hasGates = survey.prover() && !survey.prover()->map().gates().all().empty();
        return hasGates ? survey.prover()->regionByKeys(keySets) : survey.region();
    });
}

void fixProblems(Draft& draft, std::span<const Problem> problems) {
    CornerPlan corners(draft);
    const auto exists = [&](WallId id) { return draft.original().find<Wall>(id) != nullptr; };
    for (const Problem& problem : problems) {
        if (problem.fixable && std::ranges::all_of(problem.walls, exists))
            checkOf(problem.kind).mend(problem, draft, corners);
    }
    corners.carryOut();
}

} // namespace carom
