#include "cli/input_script.h"

#include "formats/base/errors.h"
#include "formats/base/recording_file.h"
#include "formats/base/settings.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <set>

namespace carom::cli {
namespace {

/// A button, and the first and last steps in which it is held.
struct Hold {
    std::string button;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

Result<Hold> holdFrom(const QString& text) {
    static const QRegularExpression form(R"(^(.+):(\d+)-(\d+)$)");
    const QRegularExpressionMatch parts = form.match(text);
    Hold hold{parts.captured(1).toStdString(), parts.captured(2).toULongLong(),
              parts.captured(3).toULongLong()};
    if (hold.first == 0 || hold.last < hold.first)
        return failure(
            ErrorCode::Invalid,
            CAROM_TEXT(
                "core",
                "--hold needs a button and its first and last step from 1 up, such as jump:10-25, not “%1”."),
            text);
    return hold;
}

Result<Vec2> moveFrom(const QString& text) {
    const std::optional<Vec2> move = pointIn(text);
    if (!move)
        return failure(ErrorCode::Invalid,
                       CAROM_TEXT("core", "--move needs two numbers such as -2.5,0, not “%1”."), text);
    if (std::optional<Error> error = checkMove(*move))
        return std::move(*error);
    return *move;
}

/// The inputs before any --hold. They may end early, or run on too long.
Result<Script> baseScriptFrom(const QCommandLineParser& arguments, std::uint64_t steps) {
    if (!arguments.isSet("inputs")) {
        const Result<Vec2> move = moveFrom(arguments.value("move"));
        return move ? Result(Script{{{steps, {*move}}}}) : move.error();
    }
    if (arguments.isSet("move"))
        return failure(
            ErrorCode::Invalid,
            CAROM_TEXT("core", "--move and --inputs both say how the player moves. Give one of them."));
    Result<Recording> recording = readRecordingFile(arguments.value("inputs"));
    return recording ? Result(Script{std::move(recording->inputs), recording->withoutEnemies})
                     : recording.error();
}

} // namespace

QList<QCommandLineOption> scriptOptions() {
    return {
        {"move", QCoreApplication::translate("cli", "The player's wanted move in each step."), "DX,DY",
         "0,0"},
        {"hold", QCoreApplication::translate("cli", "Hold a button in these steps. Repeatable."),
         "BUTTON:FIRST-LAST"},
        {"inputs",
         QCoreApplication::translate("cli",
                                     "Take each step's input from a recording, and none after its end."),
         "RECORDING"},
    };
}

Result<Script> scriptFrom(const QCommandLineParser& arguments, std::uint64_t steps) {
    const Result<Script> base = baseScriptFrom(arguments, steps);
    if (!base)
        return base.error();

    std::set<std::uint64_t> ends{steps}; // The steps after which the input may change.
    std::uint64_t end = 0;
    for (const InputScript::Run& run : base->inputs.runs())
        ends.insert(std::min(steps, end += run.steps));
    std::vector<Hold> holds;
    for (const QString& text : arguments.values("hold")) {
        const Result<Hold> hold = holdFrom(text);
        if (!hold)
            return hold.error();
        holds.push_back(*hold);
        ends.insert({std::min(steps, hold->first - 1), std::min(steps, hold->last)});
    }
    if (steps > 0)
        ends.erase(0);

    InputScript script;
    for (const std::uint64_t last : ends) {
        Input input = base->inputs.inputOf(last) ? *base->inputs.inputOf(last) : Input{};
        for (const Hold& hold : holds) {
            if (hold.first <= last && last <= hold.last &&
                std::ranges::count(input.buttons, hold.button) == 0)
                input.buttons.push_back(hold.button);
        }
        script.append(input, last - script.stepCount());
    }
    return Script{std::move(script), base->withoutEnemies};
}

} // namespace carom::cli
