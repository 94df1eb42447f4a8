#pragma once

#include <carom/error.h>

#include <QCommandLineParser>
#include <QCoreApplication>

namespace carom::cli {

/// How a command that could do its work ended. One that could not returns an Error, which exits with 2.
enum class Outcome {
    Passed = 0,
    Failed = 1, ///< The level has an error, no solution or no path, or a replay differs.
};

/// To add one, write a file that describes it, declare it below, and list it in main.cpp.
struct Subcommand {
    QString name;
    QString summary;                   ///< One translated sentence.
    QStringList operands;              ///< All required. The first is the level.
    QList<QCommandLineOption> options; ///< Besides those for reading a level, which every command takes.
    Result<Outcome> (*run)(const QCommandLineParser& arguments) = nullptr;
};

Subcommand infoCommand();
Subcommand convertCommand();
Subcommand simulateCommand();
Subcommand checkCommand();
Subcommand solveCommand();
Subcommand pathCommand();
Subcommand replayCommand();

/// Counts from 0, after the command's name.
inline QString operand(const QCommandLineParser& arguments, int index) {
    return arguments.positionalArguments().at(index + 1);
}

inline QCommandLineOption jsonOption() {
    return {"json", QCoreApplication::translate("cli", "Print the result as one line of JSON.")};
}

} // namespace carom::cli
