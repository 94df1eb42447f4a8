#include "cli/console.h"
#include "cli/level_operand.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"
#include "formats/base/recording_file.h"

namespace carom::cli {

namespace {

/// Puts the game where the recording begins, but keeps the level's character, so that a change to that shows.
void rewindWithOwnCharacter(Game& game, const Recording& recording) {
    const Campaign* campaign = game.campaign();
    std::optional<Player> character =
        campaign ? Game(*campaign, campaign->find(recording.level)).player() : game.player();
    rewindTo(game, recording);
    if (!character || !recording.start.player)
        return;
    character->position = recording.start.player->position;
    game.setBodies({character, recording.start.balls});
}

Result<Outcome> runReplay(const QCommandLineParser& arguments) {
    const Result<Imported> imported = readInput(arguments);
    if (!imported)
        return imported.error();
    const Result<Recording> recording = readRecordingFile(operand(arguments, 1));
    if (!recording)
        return recording.error();

    const Level& level = imported->level;
    Game game = gameOf(*imported);
    const bool ownBodies = arguments.isSet("level-bodies");
    if (!ownBodies)
        rewindWithOwnCharacter(game, *recording);
    if (!ownBodies && recording->earlier.empty() && !playsAlike(game.bodies(), {level.player, level.balls}))
        tell(QCoreApplication::translate(
            "cli",
            "The replay starts with the recording's places and balls, which differ from the level's. --level-bodies uses the level's."));
    if (const std::optional<Difference> difference = replayWithOwnBodies(std::move(game), *recording)) {
        printLine(translated(difference->message));
        return Outcome::Failed;
    }
    if (!recording->milestones)
        tell(QCoreApplication::translate(
            "cli",
            "This older recording holds only paths. Record it again to compare keys, doors and the finish too."));
    printLine(
        note(CAROM_TEXT("core", "The run comes out the same. Steps: %1"), recording->inputs.stepCount()));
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
