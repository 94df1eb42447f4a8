#pragma once

// What the player does in a simulation.

#include <carom/recording.h>

#include <QCommandLineParser>

namespace carom::cli {

struct Script {
    InputScript inputs;
    bool withoutEnemies = false; ///< As the recording of --inputs was made.
};

/// --move, --hold and --inputs.
QList<QCommandLineOption> scriptOptions();
/// The input of each of `steps` steps, as those options ask.
Result<Script> scriptFrom(const QCommandLineParser& arguments, std::uint64_t steps);

} // namespace carom::cli
