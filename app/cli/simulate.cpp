#include "cli/console.h"
#include "cli/input_script.h"
#include "cli/level_operand.h"
#include "cli/step_line.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "formats/base/recording_file.h"

#include <carom/recording.h>
#include <carom/text.h>

namespace carom::cli {

namespace {

struct RunOptions : Script {
    std::uint64_t every = 1;
};

Result<RunOptions> planFrom(const QCommandLineParser& arguments) {
    const auto refusal = [&arguments](const char* option, const char* pattern) {
        return failure(ErrorCode::Invalid, pattern, arguments.value(option));
    };
    if (!arguments.isSet("steps"))
        return refusal("steps", CAROM_TEXT("core", "simulate needs --steps N."));
    bool whole = false;
    const std::uint64_t steps = arguments.value("steps").toULongLong(&whole);
    if (!whole)
        return refusal("steps", CAROM_TEXT("core", "--steps needs a whole number from 0 up, not “%1”."));
    const std::uint64_t every = arguments.value("every").toULongLong();
    if (every == 0)
        return refusal("every", CAROM_TEXT("core", "--every needs a whole number from 1 up, not “%1”."));
    Result<Script> inputs = scriptFrom(arguments, steps);
    if (!inputs)
        return inputs.error();
    if (arguments.isSet("record") && isSameFile(arguments.value("record"), operand(arguments, 0)))
        return refusal("record", CAROM_TEXT("core", "--record would overwrite the level “%1”."));
    return RunOptions{std::move(*inputs), every};
}

/// False if the step had none.
bool tellOfRunaway(const Game& game, const RunLevel& level) {
    const auto event = std::ranges::find(game.events(), Event::Kind::Runaway, &Event::kind);
    if (event == game.events().end())
        return false;
    tell(note(
        CAROM_TEXT(
            "core",
            "Warning: in step %1 rules set each other off without end. They were stopped at rule %2 of %3."),
        game.state().step, event->rule, level.sourceOf(*event, game.level())));
    return true;
}

void printRun(Game& game, const RunOptions& plan, const RunLevel& level) {
    bool hasRunAway = false; // It is told once, since its step may not be printed.
    for (const auto& [steps, input] : plan.inputs.runs()) {
        for (std::uint64_t i = 0; i < steps; ++i) {
            const std::size_t before = game.level();
            game.step(input);
            hasRunAway = hasRunAway || tellOfRunaway(game, level);
            const std::uint64_t done = game.state().step;
            if ((done % plan.every == 0 || done == plan.inputs.stepCount()) &&
                !print(stepLine(game, level, before)))
                return;
        }
    }
}

Result<Outcome> runSimulate(const QCommandLineParser& arguments) {
    const Result<RunOptions> plan = planFrom(arguments);
    if (!plan)
        return plan.error();
    Result<Imported> imported = readInput(arguments);
    if (!imported)
        return imported.error();
    if (std::optional<Error> error = numberThings(imported->level))
        return std::move(*error);
    Game game = gameOf(*imported);
    if (plan->withoutEnemies)
        game.removeEnemies();
    if (arguments.isSet("move") && !game.player())
        tell(QCoreApplication::translate("cli", "Warning: the level has no player, so --move does nothing."));
    // Recording comes first, so that a run that cannot be saved prints nothing.
    if (arguments.isSet("record")) {
        if (std::optional<Error> error = recordToFile(game, plan->inputs, arguments.value("record")))
            return std::move(*error);
    }
    printRun(game, *plan, RunLevel(*imported));
    return Outcome::Passed;
}

} // namespace

Subcommand simulateCommand() {
    return {
        "simulate",
        QCoreApplication::translate("cli", "Plays a level, and prints a line of JSON for each step."),
        {"LEVEL"},
        QList<QCommandLineOption>{
            {"steps", QCoreApplication::translate("cli", "Run this many steps of 1/60 s. Required."), "N"},
            {"every", QCoreApplication::translate("cli", "Print only each Kth step and the last."), "K", "1"},
            {"record", QCoreApplication::translate("cli", "Save the run as a recording."), "FILE"},
        } + scriptOptions(),
        runSimulate};
}

} // namespace carom::cli
