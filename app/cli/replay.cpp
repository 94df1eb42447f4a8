#include "cli/console.h"
#include "cli/input.h"
#include "cli/subcommand.h"
#include "formats/errors.h"
#include "formats/recording_file.h"

namespace carom::cli {

namespace {

Result<Outcome> runReplay(const QCommandLineParser& arguments) {
    const Result<Imported> imported = readInput(arguments);
    if (!imported)
        return imported.error();
    const Result<Recording> recording = readRecordingFile(operand(arguments, 1));
    if (!recording)
        return recording.error();

    const Bodies levelBodies{imported->level.player, imported->level.balls};
    const Bodies& start = arguments.isSet("level-bodies") ? levelBodies : recording->start;
    if (start != levelBodies)
        tell(QCoreApplication::translate(
            "cli",
            "The replay uses the recording's player and balls, which differ from the level's. --level-bodies uses the level's."));
    if (const std::optional<Difference> difference =
            replayFrom(worldOf(imported->level), start, *recording)) {
        printLine(translated(difference->message));
        return Outcome::Failed;
    }
    printLine(
        note(CAROM_TEXT("core", "The run comes out the same. Steps: %1"), stepCount(recording->inputs)));
    return Outcome::Passed;
}

} // namespace

Subcommand replayCommand() {
    return {"replay",
            QCoreApplication::translate("cli", "Runs a recording again, and names the first difference."),
            {"LEVEL", "RECORDING"},
            {{"level-bodies", QCoreApplication::translate(
                                  "cli", "Start from the level's player and balls, not the recording's.")}},
            runReplay};
}

} // namespace carom::cli
