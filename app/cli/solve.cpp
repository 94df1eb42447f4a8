#include "cli/console.h"
#include "cli/level_operand.h"
#include "cli/play_report.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "formats/base/recording_file.h"

#include <carom/checks.h>

namespace carom::cli {

namespace {

Result<Outcome> runSolve(const QCommandLineParser& arguments) {
    const QString path = operand(arguments, 1);
    if (isSameFile(path, operand(arguments, 0)))
        return failure(ErrorCode::Invalid,
                       CAROM_TEXT("core", "The recording would overwrite the level “%1”."), path);
    Result<Imported> imported = readInput(arguments);
    if (!imported)
        return imported.error();
    Level& level = imported->level;
    level.notes.dismissed.clear();
    const CheckReport report = reportOf(*imported);
    if (!report.solution) {
        const auto problem = std::ranges::find(report.problems, ProblemKind::Unfinishable, &Problem::kind);
        printLine(
            translated(problem != report.problems.end() ? problem->message : finishingVerdictOf(report)));
        return Outcome::Failed;
    }
    Game game = gameOf(*imported);
    game.removeEnemies();
    if (std::optional<Error> error = recordToFile(game, *report.solution, path))
        return std::move(*error);
    printLine(note(imported->campaign ? CAROM_TEXT("core", "The recording finishes the campaign. Steps: %1")
                                      : CAROM_TEXT("core", "The recording finishes the level. Steps: %1"),
                   report.solution->stepCount()));
    printSolution(*imported, report);
    return Outcome::Passed;
}

} // namespace

Subcommand solveCommand() {
    return {"solve",
            QCoreApplication::translate("cli", "Saves a playtest that finishes the level as a recording."),
            {"LEVEL", "RECORDING"},
            {},
            runSolve};
}

} // namespace carom::cli
