#include "cli/console.h"
#include "cli/input_script.h"
#include "cli/level_operand.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "formats/base/recording_file.h"

#include <carom/recording.h>
#include <carom/text.h>

#include <cmath>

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

/// The earlier kinds have keys of their own in a line, or none.
void writeEvents(JsonWriter& out, const Game& game) {
    std::vector<Event> events;
    std::ranges::copy_if(game.events(), std::back_inserter(events),
                         [](const Event& event) { return event.kind >= Event::Kind::Collide; });
    std::ranges::stable_sort(events, {}, [](const Event& event) { return event.hit.t; });
    out.key("events").beginArray();
    for (const Event& event : events) {
        writeBody(out.beginObject().member("kind", nameOf(event.kind)).key("body"), event.body);
        if (event.kind == Event::Kind::Collide || event.kind == Event::Kind::Catch)
            writeBody(out.key("other"), event.other);
        if (event.kind != Event::Kind::Collide)
            out.member("name", event.name);
        out.member("t", event.hit.t).end();
    }
    out.end();
}

/// The player's, each ball's, and then each enemy's.
void writeHits(JsonWriter& out, const Game& game) {
    std::vector<Event> hits;
    std::ranges::copy_if(game.events(), std::back_inserter(hits),
                         [](const Event& event) { return event.kind == Event::Kind::Hit; });
    std::ranges::stable_sort(hits, {}, [](const Event& event) {
        return std::pair(isEnemy(event.body), std::abs(event.body + 1));
    });
    out.key("hits").beginArray();
    for (const Event& event : hits) {
        const Hit& hit = event.hit;
        writeBody(out.beginObject().key("body"), event.body);
        out.member("wall", hit.wall)
            .member("t", hit.t)
            .member("point", hit.point)
            .member("normal", hit.normal)
            .end();
    }
    out.end();
}

/// The events, and the keys for things that the level has.
void writeSituation(JsonWriter& out, const Game& game) {
    const Situation& situation = game.situation();
    writeEvents(out, game);
    if (!situation.movers.empty()) {
        out.key("movers").beginArray();
        for (const MoverState& mover : situation.movers)
            out.value(mover.progress);
        out.end();
    }
    if (!situation.enemies.empty()) {
        out.key("enemies").beginArray();
        for (const EnemyState& enemy : situation.enemies)
            out.value(enemy.position);
        out.end();
    }
    if (const std::optional<Player>& player = game.bodies().player;
        player && player->mode == PlayerMode::Platformer)
        out.member("grounded", situation.footing.grounded);
}

std::string stepLine(const Game& game) {
    const Bodies& bodies = game.bodies();
    JsonWriter out;
    out.beginObject().member("step", game.state().step);
    out.member("player", bodies.player ? std::optional(bodies.player->position) : std::nullopt);
    out.key("balls").beginArray();
    for (const Ball& ball : bodies.balls)
        out.beginObject().member("position", ball.position).member("velocity", ball.velocity).end();
    writeHits(out.end(), game);
    writeFlagged(out, "stuck", game, Event::Kind::Stuck);
    writeFlagged(out, "capped", game, Event::Kind::Capped);
    writeSituation(out, game);
    return out.end().take();
}

void printRun(Game& game, const RunOptions& plan) {
    for (const auto& [steps, input] : plan.inputs.runs()) {
        for (std::uint64_t i = 0; i < steps; ++i) {
            game.step(input);
            const std::uint64_t done = game.state().step;
            if ((done % plan.every == 0 || done == plan.inputs.stepCount()) && !print(stepLine(game)))
                return;
        }
    }
}

Result<Outcome> runSimulate(const QCommandLineParser& arguments) {
    const Result<RunOptions> plan = planFrom(arguments);
    if (!plan)
        return plan.error();
    const Result<Imported> imported = readInput(arguments);
    if (!imported)
        return imported.error();
    Game game = gameOf(imported->level);
    if (plan->withoutEnemies)
        game.removeEnemies();
    if (arguments.isSet("move") && !game.player())
        tell(QCoreApplication::translate("cli", "Warning: the level has no player, so --move does nothing."));
    // Recording comes first, so that a run that cannot be saved prints nothing.
    if (arguments.isSet("record")) {
        if (std::optional<Error> error = recordToFile(game, plan->inputs, arguments.value("record")))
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
