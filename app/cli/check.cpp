#include "cli/campaign_report.h"
#include "cli/console.h"
#include "cli/level_operand.h"
#include "cli/play_report.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"

#include <carom/checks.h>
#include <carom/recording.h>

namespace carom::cli {

namespace {

void writeProblem(JsonWriter& out, const Problem& problem) {
    const ProblemKindInfo& kind = infoOf(problem.kind);
    out.beginObject().member("kind", kind.id).member("severity", kind.isError ? "error" : "warning");
    writeLevelName(out, problem.level).member("walls", problem.walls).member("position", problem.position);
    out.member("message", describe(problem.message));
    if (!problem.path.empty())
        out.member("path", problem.path);
    if (problem.gap)
        out.member("gap", std::vector{problem.gap->first, problem.gap->second});
    if (problem.body)
        writeBody(out.key("body"), *problem.body);
    if (!problem.steps.empty()) {
        out.key("steps").beginArray();
        for (const Message& step : problem.steps)
            out.value(describe(step));
        out.end();
    }
    out.end();
}

void printReportJson(const Level& level, const CheckReport& report) {
    JsonWriter out;
    out.beginObject().member("sealed", report.sealed).key("problems").beginArray();
    for (const Problem& problem : report.problems)
        writeProblem(out, problem);
    out.end().member("finishable", report.finishable);
    if (!report.finishable)
        out.member("whyUnknown", describe(report.whyUnknown));
    if (report.finishable == true)
        out.member("softlockFree", report.softlockFree);
    out.member("proved", report.proved);
    if (!report.races.empty()) {
        out.key("races").beginArray();
        for (const Race& race : report.races) {
            out.beginObject().member("walls", race.walls).member("position", race.position);
            out.member("spare", race.spare).member("message", describe(race.message)).end();
        }
        out.end();
    }
    writePlay(out, level, report);
    writeLevels(out, report);
    if (report.doubt != CheckReport::Doubt::None)
        out.member("undecided", reasonOf(report.doubt));
    if (report.dismissed > 0)
        out.member("dismissed", report.dismissed);
    if (!report.cutShort.empty()) {
        out.key("cutShort").beginArray();
        for (const ProblemKind kind : report.cutShort)
            out.value(infoOf(kind).id);
        out.end();
    }
    print(out.end().take());
}

const char* verdictText(const Level& level, const CheckReport& report) {
    if (!level.player)
        return CAROM_TEXT("core", "The level has no player, so it is neither sealed nor open.");
    if (!report.sealed)
        return CAROM_TEXT("core", "It is not proved that the level is sealed.");
    if (*report.sealed)
        return CAROM_TEXT("core", "The level is sealed.");
    return level.notes.meantToBeOpen ? CAROM_TEXT("core", "The level is open, as it is meant to be.")
                                     : CAROM_TEXT("core", "The level is not sealed.");
}

void printVerdicts(const Imported& imported, const CheckReport& report) {
    const Level& level = imported.level;
    // The problems above give the reasons.
    printLine(translated(verdictText(level, report)));
    if (hasExit(level))
        printLine(report.finishable
                      ? translated(finishingVerdictOf(report))
                      : translated(CAROM_TEXT("core", "It is not proved that the level can be finished.")));
    for (const Race& race : report.races)
        printLine("  " + translated(race.message));
    printSolution(imported, report);
    if (level.player && report.finishable == true && report.softlockFree != false)
        printLine(translated(report.softlockFree
                                 ? CAROM_TEXT("core", "No softlock was found.")
                                 : CAROM_TEXT("core", "It is not proved that the level has no softlock.")));
    printTargets(level, report);
}

void printReportText(const Imported& imported, const CheckReport& report, std::size_t errors) {
    for (const Problem& problem : report.problems) {
        const ProblemKindInfo& kind = infoOf(problem.kind);
        const QString line = note(kind.isError ? CAROM_TEXT("core", "Error at %1, %2: %3 [%4]")
                                               : CAROM_TEXT("core", "Warning at %1, %2: %3 [%4]"),
                                  coarse(problem.position.x), coarse(problem.position.y),
                                  translated(problem.message), kind.id);
        printLine(problem.level.empty() ? line
                                        : note(CAROM_TEXT("core", "%1: %2"), excerpt(problem.level), line));
        for (const Message& step : problem.steps)
            printLine("  " + translated(step));
    }
    for (const ProblemKind kind : report.cutShort)
        printLine(note(CAROM_TEXT("core", "There may be more problems of the kind %1."), infoOf(kind).id));
    if (imported.campaign) {
        printCampaignVerdicts(report);
        printSolution(imported, report);
    } else {
        printVerdicts(imported, report);
    }
    printLine(note(CAROM_TEXT("core", "Errors: %1. Warnings: %2. Dismissed: %3."), errors,
                   report.problems.size() - errors, report.dismissed));
}

Result<Outcome> runCheck(const QCommandLineParser& arguments) {
    const Result<Imported> imported = readInput(arguments, {.takesDamage = true});
    if (!imported)
        return imported.error();
    const CheckReport report = reportOf(*imported);
    const std::size_t errors = std::ranges::count_if(
        report.problems, [](const Problem& problem) { return infoOf(problem.kind).isError; });
    if (arguments.isSet(jsonOption()))
        printReportJson(imported->level, report);
    else
        printReportText(*imported, report, errors);
    return errors > 0 ? Outcome::Failed : Outcome::Passed;
}

} // namespace

Subcommand checkCommand() {
    return {"check",
            QCoreApplication::translate(
                "cli", "Tells whether a level is sealed and can be finished, and lists its problems."),
            {"LEVEL"},
            {jsonOption()},
            runCheck};
}

} // namespace carom::cli
