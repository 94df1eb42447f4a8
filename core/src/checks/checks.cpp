#include "checks/check.h"

namespace carom {
namespace {

/// In the order of ProblemKind, which has the errors first.
constexpr std::array checkList{
    &leakCheck,     &unreachableMarkerCheck, &startInWallCheck,   &unfinishableCheck,     &softlockCheck,
    &badValueCheck, &lockBypassedCheck,      &blockedPatrolCheck, &missingReferenceCheck, &tightGapCheck,
    &nearMissCheck, &zeroLengthCheck,        &duplicateCheck,     &crossingCheck,
};

const Check& checkOf(ProblemKind kind) {
    return *checkList.at(static_cast<std::size_t>(kind));
}

} // namespace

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
        CAROM_TEXT("core", "Whether the player can leave the level depends on where it can jump and ride."),
        CAROM_TEXT("core", "Whether the player can leave the level depends on teleporters."),
        CAROM_TEXT("core", "The search for a way out of the level has passed its limit.")};
    return reasons.at(static_cast<std::size_t>(doubt));
}

std::vector<WallId> wallsOf(const Level& level, const proof::Gate& gate) {
    if (gate.kind == proof::Gate::Kind::OneWay)
        return {level.walls[gate.source].id};
    return gate.kind == proof::Gate::Kind::Pad ? std::vector<WallId>() : level.movers[gate.source].walls;
}

std::optional<CheckReport> checkLevel(const Level& level, const Progress& progress) try {
    Pace pace(progress);
    pace.report(0);
    const Survey survey(level, pace);
    CheckReport report{.sealed = survey.sealed(), .reach = survey.region(), .doubt = survey.doubt()};
    const proof::Answer& finishing = survey.finishing();
    report.finishable = finishing.can;
    if (level.notes.incomplete && finishing.can == false) {
        report.finishable.reset();
        report.whyUnknown = {CAROM_TEXT(
            "core",
            "No way leads to an exit here, but the level is marked as lacking some of its game's ways.")};
    } else if (!finishing.can)
        report.whyUnknown = whyFinishingIsUnknown(survey);
    else if (finishing.outing)
        report.solution = std::make_shared<const InputScript>(finishing.outing->inputs);
    if (survey.prover() && !survey.prover()->map().gates().all().empty())
        report.reachByKeys = survey.prover()->regionByKeys(report.keySets);
    for (const ProblemKind kind : problemKinds()) {
        pace.report(0.6 + 0.4 * static_cast<double>(kind) / checkList.size());
        if (level.notes.incomplete &&
            (kind == ProblemKind::UnreachableMarker || kind == ProblemKind::Unfinishable ||
             kind == ProblemKind::Softlock || kind == ProblemKind::LockBypassed))
            continue;
        Findings findings(kind, level.notes, report);
        checkOf(kind).find(survey, findings);
    }
    return report;
} catch (const WorkCancelled&) {
    return std::nullopt;
}

std::shared_ptr<const Reach> reachOfEnemy(Level level, const Marker& marker, const Progress& progress) try {
    // It is that of a player of its size, in a level that does nothing.
    Level bare{.player = Player{marker.position, marker.enemyRadius}, .walls = std::move(level.walls)};
    std::erase_if(bare.walls, [](const Wall& wall) { return wall.passes.has(passesEnemy); });
    for (Wall& wall : bare.walls)
        wall.passes = {};
    Pace pace(progress);
    const Survey survey(bare, pace);
    std::vector<std::vector<std::string>> keySets;
    const bool hasGates = survey.prover() && !survey.prover()->map().gates().all().empty();
    return hasGates ? survey.prover()->regionByKeys(keySets) : survey.region();
} catch (const WorkCancelled&) {
    return nullptr;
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
