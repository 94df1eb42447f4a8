#include "cli/console.h"
#include "cli/input.h"
#include "cli/subcommand.h"
#include "formats/errors.h"
#include "formats/files.h"

#include <carom/recording.h>

#include <QFileInfo>

#include <cmath>

namespace carom::cli {

namespace {

struct Plan {
    Recording::Input input;
    std::uint64_t every = 1;
};

std::optional<Vec2> moveFrom(const QString& text) {
    bool xRead = false;
    bool yRead = false;
    const Vec2 move{text.section(',', 0, 0).toDouble(&xRead), text.section(',', 1, 1).toDouble(&yRead)};
    if (xRead && yRead && text.count(',') == 1 && std::isfinite(move.x) && std::isfinite(move.y))
        return move;
    return {};
}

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
    const std::optional<Vec2> move = moveFrom(arguments.value("move"));
    if (!move)
        return refusal("move", CAROM_TEXT("core", "--move needs two numbers such as -2.5,0, not “%1”."));
    if (std::optional<Error> error = checkMove(*move))
        return std::move(*error);
    if (arguments.isSet("record") && QFileInfo::exists(arguments.value("record")) &&
        QFileInfo(arguments.value("record")) == QFileInfo(operand(arguments, 0)))
        return refusal("record", CAROM_TEXT("core", "--record would overwrite the level “%1”."));
    return Plan{{steps, *move}, every};
}

void writeFlagged(JsonWriter& out, std::string_view key, const std::vector<BodyIndex>& bodies) {
    if (bodies.empty())
        return;
    out.key(key).beginArray();
    for (const BodyIndex body : bodies)
        writeBody(out, body);
    out.end();
}

std::string stepLine(std::uint64_t number, const Bodies& bodies, const StepReport& report) {
    JsonWriter out;
    out.beginObject().member("step", number);
    out.member("player", bodies.player ? std::optional(bodies.player->position) : std::nullopt);
    out.key("balls").beginArray();
    for (const Ball& ball : bodies.balls)
        out.beginObject().member("position", ball.position).member("velocity", ball.velocity).end();
    out.end().key("hits").beginArray();
    for (const auto& [body, hit] : report.hits) {
        writeBody(out.beginObject().key("body"), body);
        out.member("wall", hit.wall)
            .member("t", hit.t)
            .member("point", hit.point)
            .member("normal", hit.normal)
            .end();
    }
    out.end();
    writeFlagged(out, "stuck", report.stuck);
    writeFlagged(out, "capped", report.capped);
    return out.end().take();
}

void printRun(const World& world, Bodies bodies, const Plan& plan) {
    StepReport report;
    for (std::uint64_t done = 0; done < plan.input.steps;) {
        ++done;
        const bool shown = done % plan.every == 0 || done == plan.input.steps;
        step(world, bodies, plan.input.move, shown ? &report : nullptr);
        if (shown && !print(stepLine(done, bodies, report)))
            return;
    }
}

std::optional<Error> saveRun(const World& world, const Bodies& start, const Plan& plan, const QString& path) {
    const Result<Recording> recording = record(world, start, {plan.input});
    return recording ? writeAtomically(path, recordingText(*recording)) : inFile(path, recording.error());
}

Result<Outcome> runSimulate(const QCommandLineParser& arguments) {
    const Result<Plan> plan = planFrom(arguments);
    if (!plan)
        return plan.error();
    const Result<Imported> imported = readInput(arguments);
    if (!imported)
        return imported.error();
    const World world = worldOf(imported->level);
    const Bodies start{imported->level.player, imported->level.balls};
    if (arguments.isSet("move") && !start.player)
        tell(QCoreApplication::translate("cli", "Warning: the level has no player, so --move does nothing."));
    // Recording comes first, so that a run that cannot be saved prints nothing.
    if (arguments.isSet("record")) {
        if (std::optional<Error> error = saveRun(world, start, *plan, arguments.value("record")))
            return std::move(*error);
    }
    printRun(world, start, *plan);
    return Outcome::Passed;
}

} // namespace

Subcommand simulateCommand() {
    return {
        "simulate",
        QCoreApplication::translate("cli", "Plays a level, and prints a line of JSON for each step."),
        {"LEVEL"},
        {
            {"steps", QCoreApplication::translate("cli", "Run this many steps of 1/60 s. Required."), "N"},
            {"move", QCoreApplication::translate("cli", "The player's wanted move in each step."), "DX,DY",
             "0,0"},
            {"every", QCoreApplication::translate("cli", "Print only each Kth step and the last."), "K", "1"},
            {"record", QCoreApplication::translate("cli", "Save the run as a recording."), "FILE"},
        },
        runSimulate};
}

} // namespace carom::cli
