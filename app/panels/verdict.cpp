#include "panels/verdict.h"

#include "document/campaign/campaign_document.h"
#include "document/enemies.h"
#include "edits/numbers.h"
#include "formats/base/translate.h"
#include "panels/problems_panel.h"

namespace carom::editor {
namespace {

Verdict sealVerdictOf(const Document& document, const Checker& checker) {
    const CheckReport* report = checker.report();
    const Level& level = document.campaign() ? document.campaign()->firstLevel() : document.level();
    const QString icon = report->proved && checker.errorCount() == 0 ? "sealed" : "warning";
    if (!level.player)
        return {level.balls.empty() || level.physics == Physics{} ? ProblemsPanel::tr("No player")
                                                                  : ProblemsPanel::tr("Played with balls"),
                report->proved || checker.errorCount() > 0 ? icon : "unknown"};
    if (report->sealed == true)
        return {ProblemsPanel::tr("Sealed"), icon};
    if (level.notes.meantToBeOpen)
        return {ProblemsPanel::tr("Open, as meant"), icon};
    if (report->doubt == CheckReport::Doubt::Movers)
        return {ProblemsPanel::tr("Depends on movers"), "warning"};
    if (report->doubt == CheckReport::Doubt::Jumps)
        return {ProblemsPanel::tr("Depends on jumps"), "warning"};
    if (report->doubt == CheckReport::Doubt::Teleporters)
        return {ProblemsPanel::tr("Depends on teleporters"), "warning"};
    if (report->doubt == CheckReport::Doubt::Guess)
        return {ProblemsPanel::tr("Depends on a guess"), "warning"};
    if (report->doubt == CheckReport::Doubt::Limit)
        return {ProblemsPanel::tr("Too large to decide"), "warning"};
    if (!report->sealed)
        return {document.campaign() ? ProblemsPanel::tr("Leaks not ruled out")
                                    : ProblemsPanel::tr("Depends on one-way walls"),
                "warning"};
    return {ProblemsPanel::tr("Leaks"), "error"};
}

QString remarkOnJumps(const std::vector<Jump>& jumps) {
    const std::uint64_t window = std::ranges::min(jumps, {}, &Jump::window).window;
    return ProblemsPanel::tr("The solution has %Ln jump(s).", nullptr, static_cast<int>(jumps.size())) + ' ' +
           (window >= widestWindow
                ? ProblemsPanel::tr("No window is under %1 frames.").arg(widestWindow)
                : ProblemsPanel::tr("The tightest window is %Ln frame(s), or %1 ms.", nullptr,
                                    static_cast<int>(window))
                      .arg(formatted(1000.0 * static_cast<double>(window) / stepsPerSecond, 0)));
}

/// On a campaign's map, that of the whole course.
std::uint64_t parOf(const Document& document) {
    const CampaignDocument* campaign = document.campaign();
    if (!campaign || !campaign->isMap(document))
        return document.level().par;
    std::uint64_t par = 0;
    for (const CampaignLevel& entry : campaign->campaign().levels)
        par += entry.level ? entry.level->par : 0;
    return par;
}

QString remarkOnShots(const std::vector<AimedShot>& shots, std::uint64_t par) {
    const QString fewest =
        par > 0 ? ProblemsPanel::tr("Fewest shots found: %1 · Par: %2").arg(shots.size()).arg(par)
                : ProblemsPanel::tr("Fewest shots found: %1").arg(shots.size());
    return fewest + '\n' +
           ProblemsPanel::tr("The hardest aim may be off by %1°.")
               .arg(formatted(std::ranges::min(shots, {}, &AimedShot::tolerance).tolerance));
}

QString remarkOnTargets(const std::vector<PlatformReach::Target>& targets) {
    const auto reached = std::ranges::count(targets, Access::Verdict::Reached,
                                            [](const auto& target) { return target.access.verdict; });
    return ProblemsPanel::tr("Markers reached: %1 of %2").arg(reached).arg(targets.size());
}

} // namespace

Verdict verdictOf(const Document& document, const Checker& checker) {
    const CheckReport* report = checker.report();
    if (!report)
        return {checker.isChecking() ? ProblemsPanel::tr("Checking…") : ProblemsPanel::tr("Not checked"),
                "unknown"};
    Verdict verdict = sealVerdictOf(document, checker);
    CampaignDocument* campaign = document.campaign();
    if (campaign)
        verdict.text = ProblemsPanel::tr("Campaign: %1").arg(verdict.text);
    else if (const int walledOff = document.rooms().walledOffCount(); walledOff > 0 && report->sealed == true)
        verdict.text += " · " + ProblemsPanel::tr("%Ln room(s) walled off", nullptr, walledOff);
    if (report->finishable == false)
        return {verdict.text + " · " + ProblemsPanel::tr("Cannot be finished"), "error"};
    if (report->finishable == true)
        verdict.text += " · " + ProblemsPanel::tr("Can be finished");
    const Level& level = document.level();
    const bool canEnd =
        campaign ? campaign->checks().canEnd() : hasExit(level) && (level.player || !level.balls.empty());
    if (std::ranges::count(report->problems, ProblemKind::BallTrap, &Problem::kind) > 0)
        verdict.text += " · " + translated(infoOf(ProblemKind::BallTrap).title);
    else if (report->softlockFree == false)
        verdict.text += " · " + ProblemsPanel::tr("Softlock");
    else if (canEnd && !report->softlockFree && !report->proved)
        verdict.text += " · " + (report->finishable ? ProblemsPanel::tr("Softlocks not ruled out")
                                                    : ProblemsPanel::tr("Finish not proved"));
    if (std::ranges::count(report->problems, ProblemKind::TightJump, &Problem::kind) > 0)
        verdict.text += " · " + translated(infoOf(ProblemKind::TightJump).title);
    if (canEnd && verdict.icon == "unknown")
        verdict.icon = "warning";
    return verdict;
}

QStringList remarksOn(const Document& document, const CheckReport& report) {
    constexpr std::size_t mostRaces = 3;
    std::vector<Race> races = report.races;
    std::ranges::stable_sort(races, {}, &Race::spare);
    QStringList lines;
    for (const Race& race : std::span(races).first(std::min(races.size(), mostRaces)))
        lines << translated(race.message).simplified();
    if (!report.jumps.empty())
        lines << remarkOnJumps(report.jumps);
    if (!report.shots.empty())
        lines << remarkOnShots(report.shots, parOf(document));
    if (report.platforms && !report.platforms->targets.empty())
        lines << remarkOnTargets(report.platforms->targets);
    if ((report.finishable || report.solution) && hasEnemies(document))
        lines << ProblemsPanel::tr("Enemies are left out.");
    return lines;
}

} // namespace carom::editor
