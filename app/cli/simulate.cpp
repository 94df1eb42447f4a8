#include "cli/console.h"
#include "cli/input.h"
#include "cli/input_script.h"
#include "cli/subcommand.h"
#include "formats/errors.h"
#include "formats/files.h"

#include <carom/recording.h>
#include <carom/text.h>

#include <QFileInfo>

#include <cmath>

namespace carom::cli {

namespace {

struct Plan {
    InputScript inputs;
    std::uint64_t every = 1;
};

Result<Plan> planFrom(const QCommandLineParser& arguments) {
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
    Result<InputScript> inputs = scriptFrom(arguments, steps);
    if (!inputs)
        return inputs.error();
    if (arguments.isSet("record") && QFileInfo::exists(arguments.value("record")) &&
        QFileInfo(arguments.value("record")) == QFileInfo(operand(arguments, 0)))
        return refusal("record", CAROM_TEXT("core", "--record would overwrite the level “%1”."));
    return Plan{std::move(*inputs), every};
}

/// The bodies that have an event of this kind, if there are any.
void writeFlagged(JsonWriter& out, std::string_view key, const Game& game, Event::Kind kind) {
    if (std::ranges::count(game.events(), kind, &Event::kind) == 0)
        return;
    out.key(key).beginArray();
    for (const Event& event : game.events()) {
        if (event.kind == kind)
            writeBody(out, event.body);
    }
    out.end();
}

std::string stepLine(const Game& game) {
    const Bodies& bodies = game.bodies();
    JsonWriter out;
    out.beginObject().member("step", game.state().step);
    out.member("player", bodies.player ? std::optional(bodies.player->position) : std::nullopt);
    out.key("balls").beginArray();
    for (const Ball& ball : bodies.balls)
        out.beginObject().member("position", ball.position).member("velocity", ball.velocity).end();
    out.end().key("hits").beginArray();
    for (const auto& [kind, body, id, hit] : game.events()) {
        if (kind != Event::Kind::Hit)
            continue;
        writeBody(out.beginObject().key("body"), body);
        out.member("wall", hit.wall)
            .member("t", hit.t)
            .member("point", hit.point)
            .member("normal", hit.normal)
            .end();
    }
    out.end();
    writeFlagged(out, "stuck", game, Event::Kind::Stuck);
    writeFlagged(out, "capped", game, Event::Kind::Capped);
    return out.end().take();
}

void printRun(Game& game, const Plan& plan) {
    for (const auto& [steps, input] : plan.inputs.runs()) {
        for (std::uint64_t i = 0; i < steps; ++i) {
            game.step(input);
            const std::uint64_t done = game.state().step;
            if ((done % plan.every == 0 || done == plan.inputs.stepCount()) && !print(stepLine(game)))
                return;
        }
    }
}

std::optional<Error> saveRun(const Game& game, const Plan& plan, const QString& path) {
    const Result<Recording> recording = record(game, plan.inputs);
    return recording ? writeAtomically(path, recordingText(*recording)) : inFile(path, recording.error());
}

Result<Outcome> runSimulate(const QCommandLineParser& arguments) {
    const Result<Plan> plan = planFrom(arguments);
    if (!plan)
        return plan.error();
    const Result<Imported> imported = readInput(arguments);
    if (!imported)
        return imported.error();
    Game game = gameOf(imported->level);
    if (arguments.isSet("move") && !game.player())
        tell(QCoreApplication::translate("cli", "Warning: the level has no player, so --move does nothing."));
    // Recording comes first, so that a run that cannot be saved prints nothing.
    if (arguments.isSet("record")) {
        if (std::optional<Error> error = saveRun(game, *plan, arguments.value("record")))
            return std::move(*error);
    }
    printRun(game, *plan);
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
